/* Keeping blocked words off a board. */
#ifndef WG_SCRAMBLE_MAKE_CLEAN_H
#define WG_SCRAMBLE_MAKE_CLEAN_H

#include "core/report.h"
#include "scramble/make/dictionary.h"
#include "scramble/puzzle.h"

/* Builds the dictionary's matcher of blocked words, once its alphabet is complete. `words` may be
 * NULL for the built-in ones. */
wg_status wg_dictionary_guard(wg_dictionary *dictionary, const wg_list *words,
                              const wg_options *options, wg_error *error);

typedef struct wg_blemishes {
    int count;
    int cell; /* in the middle of the last */
} wg_blemishes;

/* The blocked words down the columns of a board or in reading order, but for those inside a word of
 * its goal that stands there whole. */
wg_blemishes wg_find_blemishes(const wg_dictionary *dictionary, const wg_cell *board,
                               const wg_cell *goal, int size);

/* Likewise for the start of a puzzle, whose cells are its own. */
wg_blemishes wg_blemishes_of(const wg_dictionary *dictionary, const wg_scramble *puzzle);

/* The error for words that can't be kept from showing one. */
wg_status wg_refuse_blemishes(wg_report *report);

#endif
