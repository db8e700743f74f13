/* What the reader tells the user of its choices. */
#ifndef WG_WORDS_READER_NOTES_H
#define WG_WORDS_READER_NOTES_H

#include "words/reader/choose.h"
#include "words/reader/draft.h"

/* If another reading was close, says what was taken, and how to get the other. */
void wg_note_guess(wg_draft *draft, const wg_chooser *chooser);

/* Says in one line what the whole file's reading left out, if anything. */
void wg_note_left_out(const wg_draft *draft);

/* Explains why the user's choices leave no reading of a sample. */
wg_status wg_refuse_choices(wg_draft *draft, const wg_sample *sample);

/* Adds the way of setting the option read to `mode`. */
void wg_offer_reading(wg_report *report, int mode);

#endif
