/* Numbering and bullets. */
#ifndef WG_WORDS_READER_MARKERS_H
#define WG_WORDS_READER_MARKERS_H

#include "words/reader/rows.h"

/* The text without a marker that can't be part of a word: "1.", "(a)", "•". */
wg_span wg_skip_marker(wg_span text);

/* Sets the rows' markers. Doubtful ones ("12 ", "E. ", "-") count only where the rows around them
 * agree, which spares "101 Dalmatians", "E. coli" and "-ing". */
void wg_find_markers(wg_rows rows);

/* The number of a marker, or 0. */
uint32_t wg_marker_number(wg_span text);

/* Finds the space before the next marker, as in "cat 2. dog 3. hen". */
bool wg_find_marker(wg_span text, wg_span *separator);

#endif
