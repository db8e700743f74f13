/* What one row costs in each role that a reading could give it. */
#ifndef WG_WORDS_READER_ROW_COSTS_H
#define WG_WORDS_READER_ROW_COSTS_H

#include "words/reader/reading.h"

typedef struct wg_row_role {
    wg_role role; /* WG_ROLE_WORD for an entry */
    int cost;
} wg_row_role;

/* Tallies the rows that are surely entries. The caller has set the frame's first three members,
 * and left the rest zero. */
void wg_frame_fill(wg_frame *frame, const wg_sample *sample);

/* The cheapest role of a row above the first entry, other than the title; and of any later row. */
wg_row_role wg_role_above(const wg_reading *reading, const wg_seen_row *row);
wg_row_role wg_role_among(const wg_sample *sample, const wg_reading *reading,
                          const wg_seen_row *row);

/* As the one title of the section. */
int wg_title_cost(const wg_sample *sample, const wg_reading *reading, const wg_seen_row *row);

int wg_header_cost(const wg_sample *sample, const wg_reading *reading);

#endif
