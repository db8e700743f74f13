/* Word lists, in each way of reading and under several languages' rules. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    static const char *const readings[] = {"auto", "auto", "words", "clues", "lines"};
    static const char *const languages[] = {NULL, NULL, "de", "nl", "tr", "el", "ja"};
    MUST(wg_options_set(options, "read", readings[size % 5], &error));
    if (languages[size % 7])
        MUST(wg_options_set(options, "language", languages[size % 7], &error));
    wg_list *lists;
    if (accepted(wg_list_read(options, "list", bytes, size, &lists, &error)))
        exercise_lists(lists, options);
    wg_list_free(lists);
}
