/* Between a puzzle's looks and the options. What the user gives wins. */
#ifndef WG_EDITION_OPTIONS_LOOKS_H
#define WG_EDITION_OPTIONS_LOOKS_H

#include "core/options.h"
#include "puzzle/looks.h"
#include "words/list.h"

/* Where the looks of some puzzles come from, apart from the options. Any may be NULL. */
typedef struct wg_look_sources {
    const wg_looks *saved;
    const wg_list *list;
    const char *mark; /* a level */
    bool is_first;    /* of a document */
} wg_look_sources;

wg_status wg_gather_looks(const wg_options *options, wg_look_sources sources, wg_looks **looks,
                          wg_error *error);

/* Sets those options that have not been given to the looks that are kept so widely, or more. */
wg_status wg_adopt_looks(wg_options *options, const wg_looks *looks, wg_keeping least,
                         wg_error *error);

#endif
