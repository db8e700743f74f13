/* A puzzle of any kind. */
#ifndef WORDGRID_PUZZLE_H
#define WORDGRID_PUZZLE_H

#include <wordgrid/scramble.h>
#include <wordgrid/search.h>

typedef struct wg_puzzle wg_puzzle;

/* Whether a file holds saved puzzles, as opposed to a list, a grid or another program's JSON. */
WG_API bool wg_is_saved_puzzle(const void *bytes, size_t size);

/* Reads the puzzle that starts at *offset in JSON of one or more, and moves *offset to the next, or
 * to `size` after the last. It checks the form; wg_puzzle_validate checks that it is sound.
 * Options: title (replaces the puzzle's), accents, effort (to solve a board that has no moves). */
WG_API wg_status wg_puzzle_read(const wg_options *options, const char *text, size_t size,
                                size_t *offset, wg_puzzle **puzzle, wg_error *error);
WG_API void wg_puzzle_free(wg_puzzle *puzzle);

/* Its value of the option kind: "search", "trail" or "scramble". A later release may add others. */
WG_API const char *wg_puzzle_kind(const wg_puzzle *puzzle);

/* The title, or NULL. */
WG_API const char *wg_puzzle_title(const wg_puzzle *puzzle);

/* Whether it is read from right to left. */
WG_API bool wg_puzzle_is_rtl(const wg_puzzle *puzzle);

/* The puzzle in its own type, or NULL if it is of another kind. It lives as long as the puzzle. */
WG_API const wg_hunt *wg_puzzle_hunt(const wg_puzzle *puzzle);
WG_API const wg_search *wg_puzzle_search(const wg_puzzle *puzzle);
WG_API const wg_scramble *wg_puzzle_scramble(const wg_puzzle *puzzle);

/* What it keeps of an option for printing, such as "list" or "pictures"; or NULL. */
WG_API const char *wg_puzzle_look(const wg_puzzle *puzzle, const char *name);

/* Refuses a puzzle that breaks the rules of its kind, and names the first fault. */
WG_API wg_status wg_puzzle_validate(const wg_puzzle *puzzle, wg_error *error);

/* Appends its faults against the guarantee, as wg_findings_write_faults does, and counts them.
 * Options: format, block, no-block. */
WG_API wg_status wg_puzzle_audit(const wg_puzzle *puzzle, const wg_options *options, wg_buffer *out,
                                 size_t *faults, wg_error *error);

/* Appends it as text, or as a line that holds its JSON or its share code.
 * Options: format, key, list, case, numbered. */
WG_API wg_status wg_puzzle_write(const wg_puzzle *puzzle, const wg_options *options, wg_buffer *out,
                                 wg_error *error);

/* Appends a code of letters and digits that holds the whole puzzle. */
WG_API wg_status wg_puzzle_write_code(const wg_puzzle *puzzle, wg_buffer *out, wg_error *error);

#endif
