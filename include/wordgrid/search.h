/* Word searches.
 *
 * Every puzzle that a maker hands out is
 * - complete: every word is placed, and two words share at most one cell;
 * - unique: no listed word can be read anywhere else, in any of the eight directions;
 * - clean: nor can any blocked word.
 * An occurrence that lies wholly inside one placed word, as RAIN does in RAINBOW, doesn't count.
 */
#ifndef WORDGRID_SEARCH_H
#define WORDGRID_SEARCH_H

#include <wordgrid/hunt.h>

typedef enum wg_direction { WG_N, WG_NE, WG_E, WG_SE, WG_S, WG_SW, WG_W, WG_NW } wg_direction;

/* Where a word starts, counted from 0 at the top left, and which way it runs. */
typedef struct wg_place {
    int row, col;
    wg_direction direction;
} wg_place;

/* The values of the option shape besides its default, "square", from 0; NULL after the last. */
WG_API const char *wg_shape_name(size_t index);

typedef struct wg_maker wg_maker;
typedef struct wg_search wg_search;

/* Prepares to make puzzles of one list. Options: seed, size, effort, level, directions,
 * placement, filler, pick, message, shape, mask, block, no-block, and fit: a side that the size
 * "auto" stays within if the words allow. */
WG_API wg_status wg_maker_new(const wg_list *list, const wg_options *options, wg_maker **maker,
                              wg_error *error);
WG_API void wg_maker_free(wg_maker *maker);

/* Makes puzzle `number` of the seed's series: the same one on every platform, whatever was made
 * before. The programs count from 1; JSON holds a number exactly up to 2^53. If the words won't
 * fit, WG_NO_RESULT names them and suggests a size. */
WG_API wg_status wg_maker_make(const wg_maker *maker, uint64_t number, wg_search **puzzle,
                               wg_error *error);
WG_API void wg_search_free(wg_search *puzzle);

WG_API int wg_search_width(const wg_search *puzzle);
WG_API int wg_search_height(const wg_search *puzzle);

/* The letter at a position; NULL outside the grid or its shape. */
WG_API const char *wg_search_cell(const wg_search *puzzle, int row, int col);

/* The hidden words. The list lives as long as the puzzle. */
WG_API const wg_list *wg_search_words(const wg_search *puzzle);

/* Where one of those words is, and where its cell number `index` is. */
WG_API wg_place wg_search_place(const wg_search *puzzle, size_t word, size_t index);

/* What the leftover cells spell, as it was typed; or NULL. */
WG_API const char *wg_search_message(const wg_search *puzzle);

/* As wg_puzzle_write, for a puzzle that comes from a maker. */
WG_API wg_status wg_search_write(const wg_search *puzzle, const wg_options *options, wg_buffer *out,
                                 wg_error *error);

/* A word search being played, from wg_game_search. */
typedef struct wg_search_game wg_search_game;

/* It lives as long as the game. */
WG_API const wg_search *wg_search_game_puzzle(const wg_search_game *game);

/* Judges the cells from one end to the other, in either order. With the first three verdicts,
 * *word says which it is. */
WG_API wg_verdict wg_search_game_pick(wg_search_game *game, int row, int col, int end_row,
                                      int end_col, size_t *word);
WG_API bool wg_search_game_found(const wg_search_game *game, size_t word);

/* Gives the first word that is still hidden, and returns how many of its cells to show: one more
 * with each hint about it. 0 if the game is won, or its puzzle forbids hints. */
WG_API size_t wg_search_game_hint(wg_search_game *game, size_t *word);

/* How many of a word's first cells hints have shown. */
WG_API size_t wg_search_game_shown(const wg_search_game *game, size_t word);

/* Where some words are in a grid, and how the grid stands against the guarantee. */
typedef struct wg_findings wg_findings;

/* Searches anyone's grid: rows of letters in any case, with or without spaces or commas, or in
 * JSON. If `words` is NULL, they stand above or below it. `name` stands for the file in messages.
 * Options: those of wg_list_read, block, no-block. */
WG_API wg_status wg_find_in_text(const wg_options *options, const char *name, const void *bytes,
                                 size_t size, const wg_list *words, wg_findings **findings,
                                 wg_error *error);

/* Searches the next puzzle of the same text, or gives NULL if there is none. Call it only once for
 * any findings. */
WG_API wg_status wg_find_next(const wg_options *options, wg_findings *previous, wg_findings **next,
                              wg_error *error);

/* Searches a puzzle for `words`, or if that is NULL for its own, and then checks its key too.
 * Options: block, no-block. */
WG_API wg_status wg_find_in_search(const wg_options *options, const wg_search *puzzle,
                                   const wg_list *words, wg_findings **findings, wg_error *error);
WG_API void wg_findings_free(wg_findings *findings);

/* Refuses a puzzle whose words, key or message don't match its grid, and names the first fault.
 * Blocked words are no fault here: it may have been made without them. */
WG_API wg_status wg_search_validate(const wg_search *puzzle, wg_error *error);

/* The words that were sought. The list lives as long as the findings. */
WG_API const wg_list *wg_findings_words(const wg_findings *findings);

/* The occurrences of a word, in the order of their starts. A palindrome counts once. */
WG_API size_t wg_findings_count(const wg_findings *findings, size_t word);
WG_API wg_place wg_findings_place(const wg_findings *findings, size_t word, size_t index);

/* The cells that an occurrence takes. */
WG_API size_t wg_findings_length(const wg_findings *findings, size_t word, size_t index);

/* The grid that was searched: the letter at a position, "" in a gap, or NULL outside. */
WG_API const char *wg_findings_cell(const wg_findings *findings, int row, int col);

/* The number of faults: missing, stray and blocked words, and errors in a puzzle's key. */
WG_API size_t wg_findings_faults(const wg_findings *findings);

/* Append the occurrences and the leftover letters, or the faults. Options: format. */
WG_API wg_status wg_findings_write(const wg_findings *findings, const wg_options *options,
                                   wg_buffer *out, wg_error *error);
WG_API wg_status wg_findings_write_faults(const wg_findings *findings, const wg_options *options,
                                          wg_buffer *out, wg_error *error);

#endif
