/* Saved puzzles, share codes and saved games, in the type of each kind. puzzle.h has the same for
 * a puzzle of any kind. */
#ifndef WORDGRID_SAVED_H
#define WORDGRID_SAVED_H

#include <wordgrid/scramble.h>
#include <wordgrid/search.h>

/* As wg_puzzle_read. One of *search and *scramble is the puzzle and the other is NULL. */
WG_API wg_status wg_saved_read(const wg_options *options, const char *text, size_t size,
                               size_t *offset, wg_search **search, wg_scramble **scramble,
                               wg_error *error);

/* Append a code of letters and digits that holds the whole puzzle. */
WG_API wg_status wg_search_write_code(const wg_search *puzzle, wg_buffer *out, wg_error *error);
WG_API wg_status wg_scramble_write_code(const wg_scramble *puzzle, wg_buffer *out, wg_error *error);

/* Reads a code, in any case. One of *search and *scramble is the puzzle and the other is NULL. */
WG_API wg_status wg_code_read(const wg_options *options, const char *code, wg_search **search,
                              wg_scramble **scramble, wg_error *error);

/* Append a code that holds a game: its puzzle, and all that the player has done. */
WG_API wg_status wg_search_game_save(const wg_search_game *game, wg_buffer *out, wg_error *error);
WG_API wg_status wg_scramble_game_save(const wg_scramble_game *game, wg_buffer *out,
                                       wg_error *error);

/* Takes up such a game, or starts one from a puzzle's code. One of *search and *scramble is the
 * game and the other is NULL. */
WG_API wg_status wg_game_restore(const wg_options *options, const char *code,
                                 wg_search_game **search, wg_scramble_game **scramble,
                                 wg_error *error);

#endif
