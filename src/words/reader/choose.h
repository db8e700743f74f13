/* Choosing the reading of a section. */
#ifndef WG_WORDS_READER_CHOOSE_H
#define WG_WORDS_READER_CHOOSE_H

#include "words/reader/reading.h"

/* It is large, so one serves a whole file. */
typedef struct wg_chooser {
    wg_sample sample;  /* afterwards, cut as the best reading cuts it */
    wg_reading best;   /* its cost is WG_IMPOSSIBLE if the user's choices leave none */
    wg_frame frame;    /* of the best */
    char sequence[16]; /* what stands between fields, if it is nothing usual */
    int rival;         /* the value of the option read for a reading that is close, or 0 */
    bool is_no_list;   /* all its rows are settings or asides */
} wg_chooser;

void wg_choose_reading(wg_chooser *chooser, const wg_section *section);

#endif
