/* An edition: from lists and options to numbered puzzles, as text or as pages. The command line and
 * the browser page both work through it, so the same input gives the same result in each. */
#ifndef WORDGRID_EDITION_H
#define WORDGRID_EDITION_H

#include <wordgrid/pages.h>

typedef struct wg_edition wg_edition;

/* Starts an empty edition. Its grids are sized for its paper, whether or not it is printed.
 * Options: kind, count, first, and all those for making, writing and printing. */
WG_API wg_status wg_edition_new(const wg_options *options, wg_edition **edition, wg_error *error);
WG_API void wg_edition_free(wg_edition *edition);

/* Adds `count` puzzles of one list, numbered from `first`; if the same list comes again, it
 * gets a seed of its own. The list's settings hold wherever the options give none. An Unscrambler
 * that draws its words at random draws on the lists after it too, or for NULL on the built-in
 * words. In a book, a list goes to the end of its chapter. */
WG_API wg_status wg_edition_add_list(wg_edition *edition, const wg_list *list, wg_error *error);

/* Gives the list that was added last other puzzles, and changes no others. Each number of `times`
 * gives different ones, and 0 the usual. */
WG_API void wg_edition_redraw(wg_edition *edition, uint64_t times);

/* Sets an option for the list that was added last, and for no other. It wins over the edition's
 * options and over the list's settings. A seed holds however often the list has come before.
 * Options: those for making a puzzle, but not kind or count. */
WG_API wg_status wg_edition_set(wg_edition *edition, const char *name, const char *value,
                                wg_error *error);

/* As wg_edition_add_list, for all the lists of a file. */
WG_API wg_status wg_edition_add_lists(wg_edition *edition, const wg_list *first, wg_error *error);

/* Adds a finished puzzle, if it is sound. */
WG_API wg_status wg_edition_add_puzzle(wg_edition *edition, const wg_puzzle *puzzle,
                                       wg_error *error);

/* The number of puzzles that it will give. */
WG_API uint64_t wg_edition_count(const wg_edition *edition);

/* Each of the three calls below makes the puzzles anew, and stops at the first failure. */

/* Takes the next puzzle, which lasts until it returns. */
typedef wg_status wg_taker(void *context, const wg_puzzle *puzzle, wg_error *error);

WG_API wg_status wg_edition_make(const wg_edition *edition, wg_taker *take, void *context,
                                 wg_error *error);

/* Takes the next bytes of some output. */
typedef wg_status wg_sink(void *context, const void *bytes, size_t size, wg_error *error);

/* Writes them in the format of the options. Memory stays bounded, however many there are. */
WG_API wg_status wg_edition_write(const wg_edition *edition, wg_sink *sink, void *context,
                                  wg_error *error);

/* Lays them out as sheets or as a book. If `measure` is NULL, widths are estimated. If a grid would
 * be too small to read, WG_NO_RESULT says what would fit. */
WG_API wg_status wg_edition_print(const wg_edition *edition, wg_measure *measure, void *context,
                                  wg_pages **pages, wg_error *error);

/* Items, counted from 0, that can be made on any threads and in any order. */
typedef struct wg_work {
    uint64_t count;
    void *context; /* for these two */
    wg_status (*make)(void *context, uint64_t index, wg_buffer *out, wg_error *error);
    wg_sink *use; /* for the bytes of the items, in their order, on the caller's thread */
} wg_work;

/* Makes and uses all the items, or those before the first that fails, whose error it returns. No
 * call of `make` may be running when it returns. */
typedef wg_status wg_runner(void *context, const wg_work *work, wg_error *error);

/* Lets the edition use the caller's threads. Without a runner, it makes one puzzle at a time. */
WG_API void wg_edition_use_runner(wg_edition *edition, wg_runner *runner, void *context);

/* Hears how many of the puzzles are done, after each list. Any status but WG_OK stops the work. */
typedef wg_status wg_watcher(void *context, uint64_t done, uint64_t count, wg_error *error);

WG_API void wg_edition_use_watcher(wg_edition *edition, wg_watcher *watcher, void *context);

#endif
