/* A hunt is any puzzle of words hidden in a grid: a word search or a trail. These calls serve both.
 *
 * In a trail, the words wind. Every one that an edition hands out is
 * - complete: every word has a route of its own cells, and no two steps cross;
 * - unique: no route that its rule for turns allows spells a listed word anywhere else;
 * - clean: nor a blocked word of four letters or more, and no straight line spells any.
 * A route that lies wholly inside one placed word doesn't count.
 */
#ifndef WORDGRID_HUNT_H
#define WORDGRID_HUNT_H

#include <wordgrid/words.h>

/* From wg_puzzle_hunt. */
typedef struct wg_hunt wg_hunt;

/* Counted from 0 at the top left. */
typedef struct wg_position {
    int row, col;
} wg_position;

/* Some cells in a row, such as those of a word. */
typedef struct wg_track {
    size_t count;
    wg_position at[WG_MAX_WORD_CELLS];
} wg_track;

WG_API int wg_hunt_width(const wg_hunt *hunt);
WG_API int wg_hunt_height(const wg_hunt *hunt);

/* The letter at a position; NULL outside the grid or its shape. */
WG_API const char *wg_hunt_cell(const wg_hunt *hunt, int row, int col);

/* The hidden words. The list lives as long as the puzzle. */
WG_API const wg_list *wg_hunt_words(const wg_hunt *hunt);

/* Where one of those words is. */
WG_API wg_track wg_hunt_track(const wg_hunt *hunt, size_t word);

/* What the leftover cells spell, as it was typed; or NULL. */
WG_API const char *wg_hunt_message(const wg_hunt *hunt);

/* Whether its words turn, so that a player has to give every cell of one. */
WG_API bool wg_hunt_winds(const wg_hunt *hunt);

/* A hunt being played, from wg_game_hunt. */
typedef struct wg_hunt_game wg_hunt_game;

/* It lives as long as the game. */
WG_API const wg_hunt *wg_hunt_game_puzzle(const wg_hunt_game *game);

/* As wg_hunt_cell, but a missing vowel is "_" until a word that has it is found. */
WG_API const char *wg_hunt_game_cell(const wg_hunt_game *game, int row, int col);

typedef enum wg_verdict {
    WG_FOUND,
    WG_FOUND_BEFORE,
    WG_INSIDE_ANOTHER, /* it spells a word, as RAIN in RAINBOW, whose own place is elsewhere */
    WG_NOT_A_WORD,
    WG_NOT_A_LINE /* or no route that a trail allows */
} wg_verdict;

/* Judges some cells, from either end. If the words don't wind, only the first and the last count.
 * With the first three verdicts, *word says which it is. */
WG_API wg_verdict wg_hunt_game_trace(wg_hunt_game *game, const wg_track *track, size_t *word);
WG_API bool wg_hunt_game_found(const wg_hunt_game *game, size_t word);

/* Gives away more of the first word that is still hidden, and says which that is. False if the game
 * is won, or its puzzle forbids hints. */
WG_API bool wg_hunt_game_hint(wg_hunt_game *game, size_t *word);

/* The cells of a word that the player may see: all if it is found, or else those of hints. The
 * first hint in a trail gives them all, but in reading order: then *is_in_order is false. */
WG_API wg_track wg_hunt_game_seen(const wg_hunt_game *game, size_t word, bool *is_in_order);

#endif
