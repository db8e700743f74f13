/* Cells as a person reads them: through an accent, and through a cell of two letters. */
#ifndef WG_WORDS_LETTERS_LIKENESS_H
#define WG_WORDS_LETTERS_LIKENESS_H

#include "words/list.h"

typedef struct wg_likeness {
    wg_cell *like;       /* by cell: the first that reads the same, as E does for É */
    wg_cell *next_alike; /* by cell: another with the same first, or WG_EMPTY */
    struct wg_sighting *sightings;
    uint32_t *first_sighting; /* by plain letter */
} wg_likeness;

/* For the alphabet of `words`, which must be complete, and the plain letters of `blocked`. A cell
 * that is a word by itself is like no other, or it would keep them all out of the filler. */
wg_status wg_likeness_build(wg_likeness *likeness, wg_pool *pool, const wg_list *words,
                            const wg_list *blocked, wg_error *error);

/* Makes all the vowels read alike, as blanks do. */
void wg_likeness_merge_vowels(wg_likeness *likeness, const wg_list *words);

typedef void wg_spelling_taker(void *context, const wg_cell *cells, int length);

/* Gives each run of cells in which a blocked word can be read, as S H I TH has one. The cells are
 * the first of their like. */
void wg_each_spelling(const wg_likeness *likeness, const wg_word *blocked, wg_spelling_taker *take,
                      void *context);

#endif
