/* The state of an Unscrambler being played. */
#ifndef WG_SCRAMBLE_PLAY_GAME_H
#define WG_SCRAMBLE_PLAY_GAME_H

#include "scramble/play/history.h"
#include "scramble/puzzle.h"

struct wg_scramble_game {
    wg_pool pool;
    wg_scramble *puzzle;
    wg_board *board; /* the player's position, or while the solution is watched, that */
    wg_history history;
    wg_route way_out; /* from the goal to the player's position, so that it changes at its end */
    bool way_is_searched, gives_hints, helped;
    bool shows_hint; /* which is the last move of the way out, undone */
    bool is_won, is_watched, was_watched;
    size_t secrets; /* the words of a mystery, or 0 */
    bool *known;    /* for each: it has been spelled or given */
    wg_run given;   /* by the last hint, until the next action */
    bool owes_move; /* since a hint gave a word */
    size_t step;    /* the moves of the solution that have been shown */
};

/* mystery.c: notes the words that the board spells. */
void wg_note_spelled(wg_scramble_game *game);

/* Gives a word that is not known, if there is one and the last hint was a move. */
bool wg_give_word(wg_scramble_game *game);

/* Sets the board to where the history leaves it. */
void wg_scramble_game_replay(wg_scramble_game *game);

#endif
