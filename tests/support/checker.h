/* The guarantee, checked in the plainest way: by comparing strings at every cell in every
 * direction. It shares nothing with the engine. */
#ifndef TESTS_CHECKER_H
#define TESTS_CHECKER_H

#include "support/support.h"

extern const int down[8], right[8];

/* Whether a word of a list can be read from a cell in a direction. */
bool reads_at(const wg_search *puzzle, const wg_list *words, size_t word, int row, int col,
              int direction);

/* What is wrong with the puzzle, or NULL. `blocked` may be NULL. */
const char *fault_of(const wg_search *puzzle, const wg_list *blocked);

#define assert_sound(puzzle, blocked)                                                              \
    do {                                                                                           \
        const char *fault = fault_of(puzzle, blocked);                                             \
        if (fault)                                                                                 \
            fail_msg("%s", fault);                                                                 \
    } while (0)

/* The letters that no word uses, row by row. The caller frees them. */
char *leftover_of(const wg_search *puzzle, bool leftward);

/* The built-in blocked words of a language. */
wg_list *blocked_words(const char *language);

#endif
