/* Word lists, in each way of reading and under several languages' rules. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    static const char *const readings[] = {"auto",  "auto",    "auto", "auto",   "words",  "clues",
                                           "lines", "columns", "rows", "groups", "passage"};
    static const char *const languages[] = {NULL, NULL, "de", "nl", "tr", "el", "ja"};
    MUST(wg_options_set(options, "read", readings[size % 11], &error));
    if (languages[size % 7])
        MUST(wg_options_set(options, "language", languages[size % 7], &error));
    if (size % 3 == 0)
        MUST(wg_options_set(options, size % 2 ? "explain" : "roles",
                            size % 2 ? "yes" : "column 2=word\nline a=title", &error));
    wg_list *lists;
    if (accepted(wg_list_read(options, "list", bytes, size, &lists, &error)))
        exercise_lists(lists, options);
    wg_list_free(lists);
    wg_buffer entries = {0};
    if (size % 5 == 0 && accepted(wg_write_entries(options, "list", bytes, size, &entries, &error)))
        require_json(&entries);
    wg_buffer_free(&entries);
}
