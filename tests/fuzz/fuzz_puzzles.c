/* Files of saved puzzles. */
#include "fuzz.h"

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    if (count_of(bytes, "\"goal\"") > count_of(bytes, "\"moves\":["))
        return; /* it would be solved, which takes seconds and is no parsing */
    wg_search *search;
    wg_scramble *scramble;
    for (size_t offset = 0; offset < size && accepted(wg_saved_read(options, bytes, size, &offset,
                                                                    &search, &scramble, &error));) {
        if (scramble || accepted(wg_search_validate(search, &error)))
            exercise_puzzle(search, scramble, options);
        wg_search_free(search);
        wg_scramble_free(scramble);
    }
}
