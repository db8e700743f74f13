/* What commands take in: lists, blocked words, shapes and seeds. */
#include "cli/cli.h"

#include "host/batch.h"
#include "host/mask.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

wg_status cli_read_lists(cli *self, const char *path, wg_list **list)
{
    const char *words = cli_value(self, "words");
    *list = NULL;
    if (words && path)
        return WG_FAIL(self->error, WG_BAD_INPUT,
                       "there is both --words and the list \"%s\"; give one, and quote the words",
                       wg_excerpt(path).text);
    if (path)
        return wg_list_load(path, cli_value(self, "encoding"), self->options, list, self->error);
    if (!words)
        return WG_FAIL(
            self->error, WG_BAD_INPUT,
            "%s needs words; name a file, - for standard input, or use --words 'cat, dog'",
            self->command->name);
    WG_TRY(wg_list_read(self->options, "--words", words, strlen(words), list, self->error));
    wg_tell(wg_list_notes(*list));
    return WG_OK;
}

wg_status cli_parse_lists(cli *self, const char *path, const wg_buffer *text, wg_list **list)
{
    return path && !cli_value(self, "words")
               ? wg_list_parse(path, text, self->options, list, self->error)
               : cli_read_lists(self, path, list);
}

/* Every field of a block file counts: a word wrongly taken for a title would get through. */
static wg_status append_blocked(cli *self, const char *path, wg_buffer *lines)
{
    wg_options *plain = wg_options_new(wg_icu());
    wg_buffer text = {0};
    wg_list *first = NULL;
    wg_status status =
        plain ? wg_options_set(plain, "read", "words", self->error) : WG_OUT_OF_MEMORY(self->error);
    if (status == WG_OK)
        status = wg_options_set(plain, "repeats", "keep", self->error);
    if (status == WG_OK)
        status = wg_file_read_text(path, cli_value(self, "encoding"), &text, self->error);
    if (status == WG_OK && text.size)
        status = wg_list_parse(path, &text, plain, &first, self->error);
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
        if (strcmp(self->settings[i].flag->name, "block") == 0)
            status = append_blocked(self, self->settings[i].value, &lines);
    if (status == WG_OK && lines.size)
        status = wg_options_set(self->options, "block", lines.data, self->error);
    wg_buffer_free(&lines);
    return status;
}

wg_status cli_load_shape(cli *self)
{
    const char *shape = cli_value(self, "shape");
    if (!shape)
        return WG_OK;
    struct stat file;
    if (!strpbrk(shape, "./-") && (stat(shape, &file) != 0 || S_ISDIR(file.st_mode)))
        return wg_options_set(self->options, "shape", shape, self->error);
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
    self->has_fresh_seed = !cli_value(self, "seed");
    return self->has_fresh_seed ? wg_seed_afresh(self->options, &self->fresh_seed, self->error)
                                : WG_OK;
}

wg_status cli_jobs(const cli *self, int *jobs)
{
    uint64_t number = 0;
    WG_TRY(cli_number(self, "jobs", WG_MAX_JOBS, &number));
    *jobs = (int)number;
    return WG_OK;
}

wg_status cli_read_dictionary(cli *self, const char *path, wg_dictionary **dictionary)
{
    const char *file = cli_value(self, "dict");
    if (file && (path || cli_value(self, "words")))
        return WG_FAIL(self->error, WG_BAD_INPUT,
                       "there are both --dict and other words; give one");
    /* In a sentence, a word may come twice, and a comma starts no clue. */
    if (!cli_value(self, "repeats"))
        WG_TRY(wg_options_set(self->options, "repeats", "keep", self->error));
    if (cli_value(self, "words") && !cli_value(self, "read"))
        WG_TRY(wg_options_set(self->options, "read", "words", self->error));
    wg_list *words = NULL;
    if (file || path || cli_value(self, "words"))
        WG_TRY(cli_read_lists(self, file ? file : path, &words));
    else if (cli_value(self, "language") && strncasecmp(cli_value(self, "language"), "en", 2) != 0)
        return WG_FAIL(self->error, WG_BAD_INPUT,
                       "the built-in words are English; for another language, use --dict FILE");
    wg_status status = wg_dictionary_new(self->options, words, dictionary, self->error);
    wg_list_free(words);
    return status;
}

wg_status cli_prepare_dealing(cli *self, const char *path, wg_dictionary **dictionary)
{
    const char *day = cli_value(self, "daily");
    if (day && cli_value(self, "seed"))
        return WG_FAIL(self->error, WG_BAD_INPUT,
                       "the day is the seed of --daily; leave out --seed");
    if (day)
        WG_TRY(wg_options_set(self->options, "daily", *day ? day : wg_today().text, self->error));
    else
        WG_TRY(cli_choose_seed(self));
    if (path || cli_value(self, "words"))
        WG_TRY(wg_options_set(self->options, "deal", "all", self->error));
    return cli_read_dictionary(self, path, dictionary);
}

wg_status cli_read_saved(cli *self, const char *name, const wg_buffer *text, size_t *offset,
                         wg_search **search, wg_scramble **scramble)
{
    wg_status status =
        wg_saved_read(self->options, text->data, text->size, offset, search, scramble, self->error);
    if (status == WG_BAD_INPUT)
        wg_error_prefix(self->error, "%s, ", name);
    return status;
}
