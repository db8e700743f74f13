/* A list's own settings, and the sheets or the book that come of them. */
#include "fuzz.h"

/* They are parsed all the same, but what they ask for could take minutes. */
static bool is_slow(const wg_list *lists, const char *text)
{
    size_t words = 0, digits = 0;
    for (; lists; lists = wg_list_next(lists))
        words += wg_list_count(lists);
    for (const char *at = text; *at && digits < 3; at++)
        digits = *at >= '0' && *at <= '9' ? digits + 1 : 0;
    return words > 8 || digits == 3 || strcasestr(text, "tight");
}

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    wg_list *lists;
    MUST(wg_options_set(options, "book", size % 2 ? "yes" : "no", &error));
    MUST(wg_options_set(options, "no-block", "yes", &error));
    MUST(wg_options_set(options, "scrambles", "1", &error));
    if (accepted(wg_list_read(options, "list", bytes, size, &lists, &error)) &&
        !is_slow(lists, bytes))
        exercise_edition(lists, NULL, options);
    wg_list_free(lists);
}
