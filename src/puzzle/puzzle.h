/* A puzzle or a game of any kind: the kind, and the thing itself in the kind's own type. */
#ifndef WG_PUZZLE_PUZZLE_H
#define WG_PUZZLE_PUZZLE_H

#include "kind/kind.h"
#include "puzzle/looks.h"

#include <wordgrid/game.h>

/* Within the engine it is passed by value. */
struct wg_puzzle {
    const wg_kind *kind;
    void *own;       /* NULL if there is no puzzle */
    wg_looks *looks; /* or NULL */
};

struct wg_game {
    wg_pool pool;
    wg_puzzle puzzle; /* whose `own` is borrowed from the game */
    void *own;
    const char **letters; /* by cell, in the case that was chosen; or NULL */
    /* By word: what the list shows before it is found, and after. */
    wg_game_entry *hidden, *open;
    size_t count;
    bool gives_hints, gives_words;
};

/* Frees what the puzzle holds, if anything. */
void wg_puzzle_release(wg_puzzle puzzle);

/* Builds a puzzle from JSON that a host has parsed. */
wg_status wg_puzzle_load(const wg_options *options, wg_value root, wg_puzzle **puzzle,
                         wg_error *error);

/* Reads the puzzle at the start of a code, and leaves the reader after it. The caller frees the
 * reader's pool, whatever the outcome. */
wg_status wg_puzzle_decode(wg_code_reader *reader, const char *code, wg_puzzle *puzzle,
                           wg_error *error);

#endif
