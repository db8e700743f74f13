/* The shapes that a sample could have within a frame: which columns hold what. */
#ifndef WG_WORDS_READER_SHAPES_H
#define WG_WORDS_READER_SHAPES_H

#include "words/reader/reading.h"

typedef void wg_judge(void *context, wg_reading *reading);

/* Passes on each that the user's choices allow. */
void wg_propose_shapes(const wg_sample *sample, const wg_frame *frame, wg_judge *judge,
                       void *context);

#endif
