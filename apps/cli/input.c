/* What commands take in: lists, blocked words, shapes and seeds. */
#include "cli/cli.h"

#include "host/batch.h"
#include "host/print/album.h"
#include "host/print/images.h"
#include "host/print/mask.h"

#include <string.h>
#include <sys/stat.h>

wg_source cli_source(const cli *self, const char *path)
{
    return (wg_source){path, cli_value(self, "encoding"), cli_value(self, "sheet")};
}

bool cli_has_own_words(const cli *self)
{
    return cli_value(self, "words") || cli_value(self, "topic");
}

static wg_status read_topics(cli *self, wg_list **list)
{
    wg_buffer names = {0};
    for (size_t i = 0; i < self->setting_count; i++)
        if (strcmp(self->settings[i].flag.name, "topic") == 0)
            wg_buffer_format(&names, "%s%s", names.size ? "," : "", self->settings[i].value);
    wg_status status = wg_buffer_finish(&names, self->error);
    if (status == WG_OK)
        status = wg_list_of_topics(self->options, names.data, list, self->error);
    wg_buffer_free(&names);
    return status;
}

wg_status cli_parse_lists(cli *self, const char *path, const wg_buffer *bytes, wg_list **list)
{
    const char *words = cli_value(self, "words");
    *list = NULL;
    if (cli_value(self, "topic") && (path || words))
        return WG_COMPLAIN(self->error, WG_BAD_INPUT,
                           "there are both --topic and other words; give one");
    if (cli_value(self, "topic"))
        return read_topics(self, list);
    if (cli_value(self, "clue-language"))
        return WG_COMPLAIN(self->error, WG_BAD_INPUT,
                           "--clue-language is for a picture topic; name one with --topic");
    if (words && path)
        return WG_COMPLAIN(
            self->error, WG_BAD_INPUT,
            "there is both --words and the list \"%s\"; give one, and quote the words",
            wg_excerpt(path).text);
    if (path)
        return wg_source_lists(cli_source(self, path), bytes, self->options, list, self->error);
    if (!words)
        return WG_COMPLAIN(
            self->error, WG_BAD_INPUT,
            "%s needs words; name a file, - for standard input, or use --words 'cat, "
            "dog' or --topic fruit",
            self->command->name);
    return wg_list_read(self->options, "--words", words, strlen(words), list, self->error);
}

wg_status cli_read_lists(cli *self, const char *path, wg_list **list)
{
    return cli_parse_lists(self, path, NULL, list);
}

/* Every field of a block file counts: a word wrongly taken for a title would get through. */
static wg_status append_blocked(cli *self, const char *path, wg_buffer *lines)
{
    wg_options *plain = wg_options_new(wg_icu());
    wg_buffer text = {0};
    wg_list *first = NULL;
    if (!plain)
        return WG_OUT_OF_MEMORY(self->error);
    wg_options_listen(plain, cli_hear, self->voice);
    wg_status status = wg_options_set(plain, "read", "words", self->error);
    if (status == WG_OK)
        status = wg_options_set(plain, "repeats", "keep", self->error);
    if (status == WG_OK)
        status = wg_file_read(path, &text, self->error);
    if (status == WG_OK && text.size)
        status = wg_source_lists((wg_source){path, cli_value(self, "encoding"), "all"}, &text,
                                 plain, &first, self->error);
    for (const wg_list *list = first; list; list = wg_list_next(list))
        for (size_t i = 0; i < wg_list_count(list); i++)
            wg_buffer_format(lines, "%s\n", wg_list_text(list, i));
    wg_list_free(first);
    wg_buffer_free(&text);
    wg_options_free(plain);
    return status == WG_OK ? wg_buffer_finish(lines, self->error) : status;
}

wg_status cli_load_blocked(cli *self)
{
    wg_buffer lines = {0};
    wg_status status = WG_OK;
    for (size_t i = 0; i < self->setting_count && status == WG_OK; i++)
        if (strcmp(self->settings[i].flag.name, "block") == 0)
            status = append_blocked(self, self->settings[i].value, &lines);
    if (status == WG_OK && lines.size)
        status = wg_options_set(self->options, "block", lines.data, self->error);
    wg_buffer_free(&lines);
    return status;
}

static wg_status refuse_shape(cli *self, const char *shape)
{
    wg_buffer names = {0};
    wg_choice choice;
    for (size_t i = 0; (choice = wg_option_choice(wg_option_named("shape"), i)).value; i++)
        wg_buffer_format(&names, "%s, ", choice.value);
    wg_status status = WG_COMPLAIN(self->error, WG_BAD_INPUT,
                                   "--shape can't be \"%s\"; it takes %sor the file of a mask",
                                   wg_excerpt(shape).text, wg_buffer_text(&names));
    wg_buffer_free(&names);
    return status;
}

static wg_status load_shape(cli *self)
{
    const char *shape = cli_value(self, "shape");
    if (!shape)
        return WG_OK;
    struct stat file;
    if (!strpbrk(shape, "./-") && (stat(shape, &file) != 0 || S_ISDIR(file.st_mode)))
        return wg_options_set(self->options, "shape", shape, NULL) == WG_OK
                   ? WG_OK
                   : refuse_shape(self, shape);
    wg_buffer bytes = {0}, mask = {0};
    wg_status status = wg_file_read(shape, &bytes, self->error);
    if (status == WG_OK)
        status = wg_mask_from_file(wg_file_name(shape), &bytes, &mask, self->error);
    if (status == WG_OK)
        status = wg_options_set(self->options, "mask", mask.data, self->error);
    wg_buffer_free(&bytes);
    wg_buffer_free(&mask);
    return status;
}

wg_status cli_choose_seed(cli *self)
{
    const char *day = cli_value(self, "daily");
    if (day)
        return wg_options_set(self->options, "daily", *day ? day : wg_today().text, self->error);
    self->has_fresh_seed = !cli_value(self, "seed");
    return self->has_fresh_seed ? wg_seed_afresh(self->options, &self->fresh_seed, self->error)
                                : WG_OK;
}

static wg_status load_pictures(cli *self)
{
    const char *folder = cli_value(self, "pictures-from");
    if (!folder)
        return WG_OK;
    WG_TRY(wg_use_pictures_in(self->options, folder, self->error));
    for (wg_span rest = wg_span_of(self->options->own_pictures), line;
         (line = wg_span_token(&rest, "\n")).size;) {
        wg_span_cut(&line, "=");
        g_autofree char *path = g_strndup(line.text, line.size);
        WG_TRY(cli_protect(self, path));
    }
    return WG_OK;
}

wg_status cli_prepare_searches(cli *self)
{
    WG_TRY(load_pictures(self));
    WG_TRY(cli_load_blocked(self));
    WG_TRY(load_shape(self));
    return cli_choose_seed(self);
}

wg_status cli_jobs(const cli *self, int *jobs)
{
    uint64_t number = 0;
    WG_TRY(cli_number(self, "jobs", WG_MAX_JOBS, &number));
    *jobs = (int)number;
    return WG_OK;
}

wg_status cli_read_saved(cli *self, const char *name, const wg_buffer *text, size_t *offset,
                         wg_puzzle **puzzle)
{
    wg_status status =
        wg_puzzle_read(self->options, text->data, text->size, offset, puzzle, self->error);
    if (status == WG_BAD_INPUT)
        wg_error_prefix(self->error, "%s, ", name);
    return status;
}
