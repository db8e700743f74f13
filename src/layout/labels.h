/* The fixed words of a page. They are the messages whose ids begin with "label.". */
#ifndef WG_LAYOUT_LABELS_H
#define WG_LAYOUT_LABELS_H

#include "layout/document.h"

/* The user's text for a label, or else the catalogue's. `language` is that of the puzzle, which the
 * option label-language overrides.  */
const char *wg_label(wg_document *document, const char *language, const char *id);

/* Likewise, for one that has a number. In the user's text, # stands for that. */
const char *wg_label_with(wg_document *document, const char *language, const char *id,
                          uint64_t number);

/* One sentence after another. The wide signs of Chinese and Japanese need no space after them. */
const char *wg_joined(wg_document *document, const char *first, const char *second);

/* Likewise, a label and what follows it. */
const char *wg_label_before(wg_document *document, const char *language, const char *id,
                            const char *text);

/* The user's line in place of a puzzle's instructions, or "". */
const char *wg_own_instruction(wg_document *document);

bool wg_has_translated_labels(const wg_document *document, const char *language);

/* A name is an id without "label.". With "-1" after it, it is the text for the number 1. */
bool wg_is_label(wg_span name);

/* Appends the names of all the labels, with commas between. */
void wg_write_label_names(wg_buffer *out);

#endif
