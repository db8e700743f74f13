/* Lists in JSON. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    wg_list *lists = NULL;
    MUST(wg_options_set(options, "explain", size % 2 ? "yes" : "no", &error));
    if (strchr("[{", *bytes) &&
        accepted(wg_list_read(options, "list.json", bytes, size, &lists, &error)))
        exercise_lists(lists, options);
    wg_list_free(lists);
}
