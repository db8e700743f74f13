/* A file for each page. */
#include "cli/cli.h"

#include <dirent.h>
#include <stdlib.h>

typedef struct parts {
    wg_span folder, stem; /* the folder has its slash, or is empty */
    const char *extension;
} parts;

static parts parts_of(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *extension = strrchr(name, '.') ? strrchr(name, '.') : strchr(name, '\0');
    return (parts){wg_span_between(path, name), wg_span_between(name, extension), extension};
}

static size_t digits_in(size_t count)
{
    return strlen(wg_number_text(count).text);
}

wg_status cli_name_page(const char *path, size_t number, size_t count, wg_buffer *name,
                        wg_error *error)
{
    const char *extension = parts_of(path).extension;
    name->size = 0;
    wg_buffer_format(name, "%.*s-%0*zu%s", (int)(extension - path), path, (int)digits_in(count),
                     number, extension);
    return wg_buffer_finish(name, error);
}

/* A single page has no number. */
static bool is_old_page(parts own, const char *name, size_t count)
{
    if (strncmp(name, own.stem.text, own.stem.size) != 0)
        return false;
    const char *rest = name + own.stem.size;
    if (strcmp(rest, own.extension) == 0)
        return count > 1;
    size_t digits = *rest == '-' ? strspn(++rest, "0123456789") : 0;
    unsigned long long number = strtoull(rest, NULL, 10);
    return digits && strcmp(rest + digits, own.extension) == 0 &&
           (count == 1 || digits != digits_in(count) || number == 0 || number > count);
}

void cli_note_old_pages(const cli *self, const char *path, size_t count)
{
    enum { MOST_NAMED = 12 };
    parts own = parts_of(path);
    wg_buffer text = {0}, names = {0};
    struct dirent **entries = NULL;
    size_t old = 0;
    wg_buffer_format(&text, "%.*s.", (int)own.folder.size, own.folder.text);
    for (int i = 0, all = scandir(wg_buffer_text(&text), &entries, NULL, versionsort); i < all;
         free(entries[i++])) {
        text.size = 0;
        wg_buffer_format(&text, "%.*s%s", (int)own.folder.size, own.folder.text,
                         entries[i]->d_name);
        bool is_old = is_old_page(own, entries[i]->d_name, count) &&
                      !cli_is_input(self, wg_buffer_text(&text));
        if (is_old && old++ < MOST_NAMED)
            wg_buffer_format(&names, "%s%s", old > 1 ? ", " : "", wg_buffer_text(&text));
    }
    if (old)
        cli_tell(self, (wg_notice){.id = "old-pages", .severity = WG_WARNING},
                 "older files lie among the new, and are left as they were: %s%s",
                 wg_buffer_text(&names),
                 old > MOST_NAMED ? wg_phrase(" and %zu more", old - MOST_NAMED).text : "");
    free(entries);
    wg_buffer_free(&names);
    wg_buffer_free(&text);
}
