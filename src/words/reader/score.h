/* The cost of a reading, which is that of its rows and of its shape. */
#ifndef WG_WORDS_READER_SCORE_H
#define WG_WORDS_READER_SCORE_H

#include "words/reader/reading.h"

/* Sets what scoring works out. `tongues` remembers, for one cut, which columns are in English.
 * Start it at 0. */
void wg_score(const wg_sample *sample, wg_reading *reading, uint8_t tongues[WG_COLUMNS]);

#endif
