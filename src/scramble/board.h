/* A square of cells with its own alphabet. */
#ifndef WG_SCRAMBLE_BOARD_H
#define WG_SCRAMBLE_BOARD_H

#include "scramble/move.h"
#include "util/json.h"

#include <string.h>

/* Every alphabet of the Unscrambler starts with the blank. */
enum { WG_BLANK = WG_FIRST_LETTER, WG_MAX_BOARD_CELLS = WG_MAX_BOARD * WG_MAX_BOARD };

/* The dealing rule starts a word only where this many cells are free. */
enum { WG_ROOM_FOR_A_WORD = 3, WG_USUAL_SCRAMBLES = 3 };

/* In a board's text, it parts two cells that would otherwise read as one, as क् and ष would. */
#define WG_NON_JOINER "\u200C"

struct wg_board {
    wg_pool pool;
    wg_alphabet alphabet;
    int size;
    wg_cell *cells; /* in reading order */
    int restored;   /* blanks that were added to the text that it was read from */
};

/* Starts an alphabet that has only the blank. */
wg_status wg_board_alphabet_init(wg_alphabet *alphabet, wg_pool *pool, wg_error *error);

/* A board of cells from another alphabet, of which it takes the letters that it needs. */
wg_status wg_board_new(int size, const wg_alphabet *alphabet, const wg_cell *cells,
                       wg_board **board, wg_error *error);

/* A copy in which every letter keeps its cell. */
wg_status wg_board_copy(const wg_board *source, wg_board **board, wg_error *error);

/* The error for a board whose text was too short. */
wg_status wg_board_refuse_length(const wg_board *board, const char *what, wg_error *error);

void wg_board_write_json(const wg_board *board, wg_json *json, const char *key);

wg_status wg_board_check_size(int size, wg_error *error);

/* Letters between blanks, in reading order. */
typedef struct wg_run {
    int start, length;
} wg_run;

/* Steps from {0} to the first, and on. False after the last. */
bool wg_next_run(const wg_board *board, wg_run *run);
size_t wg_count_runs(const wg_board *board);

/* Whether a run of one board spells that of another, whose letters have the same cells. */
static inline bool wg_runs_match(const wg_board *board, wg_run run, const wg_board *other,
                                 wg_run its)
{
    return run.length == its.length && memcmp(board->cells + run.start, other->cells + its.start,
                                              (size_t)run.length * sizeof(wg_cell)) == 0;
}

static inline size_t wg_board_bytes(int size)
{
    return (size_t)size * (size_t)size * sizeof(wg_cell);
}

#endif
