/* Telling which of the old Windows encodings some bytes are in. */
#ifndef WG_WORDS_CODE_PAGES_H
#define WG_WORDS_CODE_PAGES_H

#include "core/span.h"

typedef struct wg_code_page {
    const char *name; /* as ICU knows it; NULL for Windows-1252, which the engine reads itself */
    const char *language; /* in English */
} wg_code_page;

/* For bytes that are not UTF-8. `tag` is the language that the user gave, or NULL. */
wg_code_page wg_likely_code_page(wg_span bytes, const char *tag);

#endif
