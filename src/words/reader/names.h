/* The words by which people name columns and lists, in the languages that we know. */
#ifndef WG_WORDS_READER_NAMES_H
#define WG_WORDS_READER_NAMES_H

#include "core/span.h"

/* If `scratch` has failed, the answers are not to be trusted. */
typedef struct wg_namer {
    const wg_text_services *services;
    wg_buffer *scratch;
} wg_namer;

typedef enum wg_column_name {
    WG_NO_NAME,
    WG_NAMES_WORDS,
    WG_NAMES_CLUES,
    WG_NAMES_OTHER /* "No.", "Notes" */
} wg_column_name;

wg_column_name wg_name_of_column(const wg_namer *namer, wg_span field);

/* Whether it says that it is a list: "Week 3", "Spelling words". */
bool wg_sounds_like_title(const wg_namer *namer, wg_span text);

#endif
