/* Breaking text into lines. */
#ifndef WG_LAYOUT_WRAP_H
#define WG_LAYOUT_WRAP_H

#include "layout/document.h"

typedef struct wg_wrapped {
    const char **at;
    size_t count;
} wg_wrapped;

/* Breaks text at spaces, or between letters where a word is too long or a script has no spaces. */
wg_wrapped wg_wrap(wg_document *document, const char *text, wg_type type, double width);

/* Likewise, in as many lines, but of about one length and if it can be with no word alone. */
wg_wrapped wg_wrap_evenly(wg_document *document, const char *text, wg_type type, double width);

/* Whether one of several lines has only one word. */
bool wg_has_lone_word(wg_wrapped lines);

/* The width in ems of the widest part of a text that should stay on one line. Prose in a script
 * without spaces may break anywhere. */
double wg_widest_word(wg_document *document, const char *text, bool is_prose);

/* Shrinks type, though not below `least`, until the text takes at most so many lines. */
wg_type wg_shrink_to_fit(wg_document *document, const char *text, wg_type type, double least,
                         double width, size_t lines);

#endif
