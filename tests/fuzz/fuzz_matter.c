/* A book's own pages. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    wg_list *list;
    MUST(wg_options_set(options, "book", "yes", &error));
    MUST(wg_options_set(options, "no-block", "yes", &error));
    MUST(wg_options_set(options, "trim", size % 3 ? "5x8" : "8.5x11", &error));
    MUST(wg_list_read(options, "list", "ox", 2, &list, &error));
    MUST(wg_options_set(options, "art", "a.png=data:image/png;base64,AAAA", &error));
    if (accepted(wg_options_set(options, size % 2 ? "front" : "back", bytes, &error)) &&
        accepted(wg_options_set(options, "blurb", bytes, &error)))
        exercise_edition(list, NULL, options);
    wg_list_free(list);
}
