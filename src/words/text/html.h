/* The HTML that is left in cells and flash cards, and that Markdown turns into. */
#ifndef WG_WORDS_TEXT_HTML_H
#define WG_WORDS_TEXT_HTML_H

#include "util/span.h"

typedef struct wg_markup {
    bool is_there, is_end;
    wg_span tag;        /* its name, or empty */
    uint32_t character; /* that it stands for, or 0 */
} wg_markup;

/* Removes a tag of formatting, an entity, or the sound of a flash card, if the text opens with one.
 */
wg_markup wg_skip_markup(wg_span *text);

/* Whether a text has such markup beyond doubt. */
bool wg_has_markup(wg_span text);

/* Whether a name is one of some, which have spaces between. */
bool wg_is_among(wg_span name, const char *names);

#endif
