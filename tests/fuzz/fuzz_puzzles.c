/* Files of saved puzzles. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    if (memmem(bytes, size, "goal", 4) && !memmem(bytes, size, "\"moves\":[", 9))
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
