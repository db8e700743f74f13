/* Unscrambler boards as plain strings of bytes, apart from the engine. */
#ifndef TESTS_BOARDS_H
#define TESTS_BOARDS_H

#include "support/support.h"

typedef struct plain_board {
    char text[WG_MAX_BOARD * WG_MAX_BOARD + 1];
} plain_board;

plain_board plain_of(const wg_board *board);
void plain_rotate(char *text, int size, wg_move move);
wg_board *board_of(const char *text);
wg_dictionary *dictionary_of(const char *words); /* NULL: the built-in one */

/* Fails unless the moves of a solution lead from the board to its goal. Returns their number. */
size_t replay(const char *board, const wg_solutions *solutions, size_t index);

#endif
