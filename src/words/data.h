/* The files of data/, which the build compiles in. */
#ifndef WG_WORDS_DATA_H
#define WG_WORDS_DATA_H

#include "util/span.h"

typedef struct wg_data_file {
    const char *name; /* "dictionary.txt", "blocked/en.txt"; NULL ends the table */
    const char *text;
} wg_data_file;

extern const wg_data_file wg_data_files[];

/* The text of folder/name.txt, or NULL. */
const char *wg_data(const char *folder, const char *name);

/* Likewise, but "zh-TW" falls back on "zh". */
const char *wg_data_of_language(const char *folder, const char *tag);

enum { WG_LONGEST_IN_DICTIONARY = 5 };

/* Whether the built-in dictionary has the word, in any case. It is slow. */
bool wg_is_english(wg_span word);

/* Counts a word if its language can be told: it is short enough for that dictionary, or has an
 * accent. */
void wg_tally_english(wg_span word, int *english, int *tried);

#endif
