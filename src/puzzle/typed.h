/* Between a puzzle of any kind and the types of the two that the public API names. */
#ifndef WG_PUZZLE_TYPED_H
#define WG_PUZZLE_TYPED_H

#include "puzzle/puzzle.h"

/* These borrow the puzzle. */
wg_puzzle wg_puzzle_of_search(const wg_search *search);
wg_puzzle wg_puzzle_of_scramble(const wg_scramble *scramble);

/* Moves what the puzzle holds into the pointer of its type, and sets the other to NULL. */
void wg_puzzle_unwrap(wg_puzzle *puzzle, wg_search **search, wg_scramble **scramble);

#endif
