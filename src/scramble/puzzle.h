/* An Unscrambler puzzle. */
#ifndef WG_SCRAMBLE_PUZZLE_H
#define WG_SCRAMBLE_PUZZLE_H

#include "kind/saved.h"
#include "scramble/solve/solve.h"
#include "words/letters/language.h"

struct wg_scramble {
    wg_pool pool;
    wg_board *goal, *start; /* a letter has the same cell in both */
    wg_route route;         /* from the start to the goal; its length is par */
    const wg_language *language;
    bool rtl;          /* by the script of its letters, whatever the language */
    bool is_mystery;   /* its words are not shown, as it has no other answer within par */
    const char *title; /* or NULL */
    uint64_t seed, number;
    int daily; /* its date as the number YYYYMMDD, or 0 */
};

/* A puzzle whose start is still its goal. */
wg_status wg_scramble_new(int size, const wg_alphabet *alphabet, const wg_cell *goal,
                          wg_scramble **puzzle, wg_error *error);
wg_status wg_scramble_copy(const wg_scramble *puzzle, wg_scramble **copy, wg_error *error);

/* Builds a puzzle from the JSON that wg_scramble_write gives. */
wg_status wg_scramble_load(const wg_options *options, wg_value root, wg_scramble **puzzle,
                           wg_error *error);

/* Sets the start to the goal with the route undone. */
void wg_scramble_rewind(wg_scramble *puzzle);

/* Frees the puzzle and sets it to NULL, unless the status is WG_OK and all its memory came. */
wg_status wg_scramble_hand_over(wg_scramble **puzzle, wg_status status, wg_error *error);

static inline wg_trip wg_scramble_trip(const wg_scramble *puzzle)
{
    return (wg_trip){puzzle->goal->size, puzzle->start->cells, puzzle->goal->cells};
}

/* As the row of a kind has them. */
void wg_scramble_write_json(const void *scramble, const char *extras, wg_json *json);
void wg_scramble_write_text(const void *scramble, const wg_options *options, const char *extras,
                            wg_buffer *out);

#endif
