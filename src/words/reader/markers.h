/* Numbering and bullets. */
#ifndef WG_WORDS_READER_MARKERS_H
#define WG_WORDS_READER_MARKERS_H

#include "words/reader/rows.h"

/* The text without a marker that can't be part of a word: "1.", "(a)", "•". */
wg_span wg_skip_marker(wg_span text);

/* Removes the rows' markers. Doubtful ones ("12 ", "E. ", "-") go only where the rows around them
 * agree, which spares "101 Dalmatians", "E. coli" and "-ing". Returns whether plain numbers went.
 */
bool wg_strip_markers(wg_rows rows);

/* Removes and returns the text before the next marker, as in "cat 2. dog 3. hen". */
wg_span wg_cut_at_marker(wg_span *text);

#endif
