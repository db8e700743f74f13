#include "host/save.h"

#include "host/host.h"
#include "host/output.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SAVE_VERSION = 1 };

static void start_afresh(wg_save *save)
{
    json_decref(save->root);
    save->root = json_pack("{s:s, s:i, s:s, s:{}}", "format", "wordgrid", "version", SAVE_VERSION,
                           "kind", "save", "bests");
}

static bool is_count(json_int_t number)
{
    return number >= 0 && number <= INT32_MAX;
}

static bool is_sound(json_t *root)
{
    const char *format, *kind, *game;
    json_int_t version, seconds = 0, moves;
    json_t *bests;
    if (json_unpack(root, "{s:s, s:I, s:s, s:o, s?s, s?I}", "format", &format, "version", &version,
                    "kind", &kind, "bests", &bests, "game", &game, "seconds", &seconds) != 0 ||
        strcmp(format, "wordgrid") != 0 || strcmp(kind, "save") != 0 || version != SAVE_VERSION ||
        !json_is_object(bests) || !is_count(seconds))
        return false;
    for (void *at = json_object_iter(bests); at; at = json_object_iter_next(bests, at))
        if (json_unpack(json_object_iter_value(at), "{s:I, s:I}", "seconds", &seconds, "moves",
                        &moves) != 0 ||
            !is_count(seconds) || !is_count(moves))
            return false;
    return true;
}

wg_status wg_save_parse(wg_save *save, const char *bytes, size_t size, wg_error *error)
{
    json_t *root = json_loadb(bytes, size, 0, NULL);
    if (!is_sound(root)) {
        json_decref(root);
        return WG_FAIL(error, WG_BAD_INPUT, "the save is damaged");
    }
    json_decref(save->root);
    save->root = root;
    return WG_OK;
}

wg_status wg_save_open(wg_save *save, wg_error *error)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    bool has_state = state && *state == '/';
    start_afresh(save);
    if (!has_state && !home)
        return WG_FAIL(error, WG_IO_ERROR, "neither XDG_STATE_HOME nor HOME is set");
    wg_buffer_format(&save->path, "%s%s/wordgrid/save.json", has_state ? state : home,
                     has_state ? "" : "/.local/state");
    WG_TRY(wg_buffer_finish(&save->path, error));
    if (access(save->path.data, F_OK) != 0)
        return WG_OK;
    wg_buffer bytes = {0};
    wg_status status = wg_file_read(save->path.data, &bytes, error);
    if (status == WG_OK)
        status = wg_save_parse(save, bytes.data, bytes.size, error);
    wg_buffer_free(&bytes);
    if (status == WG_IO_ERROR || status == WG_NO_MEMORY)
        save->path.size = 0; /* what can't be read must not be replaced */
    return status;
}

void wg_save_close(wg_save *save)
{
    json_decref(save->root);
    wg_buffer_free(&save->path);
}

void wg_save_set_aside(wg_save *save, wg_error *error)
{
    wg_buffer name = {0};
    int number = 0;
    do {
        name.size = 0;
        wg_buffer_format(&name, "%s.damaged-%d", save->path.data, ++number);
    } while (access(wg_buffer_text(&name), F_OK) == 0);
    if (rename(save->path.data, wg_buffer_text(&name)) == 0) {
        wg_error_set(error, WG_BAD_INPUT, "The save was damaged or too new, and is set aside as %s",
                     name.data);
    } else {
        wg_error_set(error, WG_IO_ERROR,
                     "The save is damaged and can't be set aside (%s), so nothing will be saved",
                     strerror(errno));
        save->path.size = 0;
    }
    wg_buffer_free(&name);
    start_afresh(save);
}

const char *wg_save_game(const wg_save *save, int64_t *seconds)
{
    *seconds = json_integer_value(json_object_get(save->root, "seconds"));
    return json_string_value(json_object_get(save->root, "game"));
}

static void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700); /* any failure shows when the file is opened */
    }
}

wg_status wg_save_write(wg_save *save, const char *game, int64_t seconds, wg_error *error)
{
    json_object_del(save->root, "game");
    if ((game && json_object_set_new(save->root, "game", json_string(game)) != 0) ||
        json_object_set_new(save->root, "seconds", json_integer(seconds)) != 0)
        return WG_OUT_OF_MEMORY(error);
    if (save->path.size == 0)
        return WG_OK;
    char *text = json_dumps(save->root, JSON_INDENT(1));
    if (!text)
        return WG_OUT_OF_MEMORY(error);
    make_folders(save->path.data);
    wg_output output = {0};
    wg_status status = wg_output_open(&output, save->path.data, error);
    if (status == WG_OK)
        status = wg_output_write(&output, text, strlen(text), error);
    free(text);
    return wg_output_finish(&output, status, error);
}

bool wg_save_best(const wg_save *save, const char *category, wg_best *best)
{
    const json_t *entry = json_object_get(json_object_get(save->root, "bests"), category);
    *best = (wg_best){json_integer_value(json_object_get(entry, "seconds")),
                      json_integer_value(json_object_get(entry, "moves"))};
    return entry != NULL;
}

bool wg_save_offer_best(wg_save *save, const char *category, wg_best result)
{
    wg_best old;
    if (wg_save_best(save, category, &old) &&
        (old.moves != result.moves ? old.moves < result.moves : old.seconds <= result.seconds))
        return false;
    return json_object_set_new(json_object_get(save->root, "bests"), category,
                               json_pack("{s:I, s:I}", "seconds", (json_int_t)result.seconds,
                                         "moves", (json_int_t)result.moves)) == 0;
}
