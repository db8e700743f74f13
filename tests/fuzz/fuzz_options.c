/* Options, as a line "name=value" each, and the sheet that comes of them. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    char *text = strndup(bytes, size), *rest = text;
    for (char *value; (value = strsep(&rest, "\n"));) {
        const char *name = strsep(&value, "=");
        accepted(wg_options_set(options, name, value ? value : "", &error));
    }
    free(text);
    /* The parsers of these have run; what they ask for could take minutes. */
    MUST(wg_options_set(options, "size", "auto", &error));
    MUST(wg_options_set(options, "effort", "1", &error));
    MUST(wg_options_set(options, "no-block", "yes", &error));
    wg_list *list;
    wg_maker *maker = NULL;
    wg_search *puzzle = NULL;
    if (accepted(wg_list_read(options, "list", "ox\tPulls", 8, &list, &error)) &&
        accepted(wg_maker_new(list, options, &maker, &error)) &&
        accepted(wg_maker_make(maker, 1, &puzzle, &error))) {
        MUST(wg_search_validate(puzzle, &error));
        wg_buffer json = {0};
        wg_puzzle *saved;
        MUST(wg_options_set(options, "format", "json", &error));
        MUST(wg_search_write(puzzle, options, &json, &error));
        MUST(wg_puzzle_read(options, json.data, json.size, &(size_t){0}, &saved, &error));
        exercise_puzzle(saved, options);
        wg_puzzle_free(saved);
        wg_buffer_free(&json);
    }
    wg_search_free(puzzle);
    wg_maker_free(maker);
    wg_list_free(list);
}
