/* Files of saved puzzles. */
#include "fuzz.h"

#include <jansson.h>

/* A board with no moves is solved, which takes seconds and is no parsing. */
static bool would_be_solved(const char *bytes, size_t size)
{
    const char *start = memchr(bytes, '{', size);
    json_t *puzzle =
        start ? json_loadb(start, size - (size_t)(start - bytes), JSON_DISABLE_EOF_CHECK, NULL)
              : NULL;
    json_t *moves = json_object_get(puzzle, "moves");
    bool lacks_moves = json_object_get(puzzle, "goal") && (!moves || json_is_null(moves));
    json_decref(puzzle);
    return lacks_moves;
}

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    wg_puzzle *puzzle;
    for (size_t offset = 0; offset < size && !would_be_solved(bytes + offset, size - offset);) {
        if (!accepted(wg_puzzle_read(options, bytes, size, &offset, &puzzle, &error)))
            return;
        if (accepted(wg_puzzle_validate(puzzle, &error)))
            exercise_puzzle(puzzle, options);
        wg_puzzle_free(puzzle);
    }
}
