/* Cells. A cell is one letter as a reader sees it (É, IJ, क्ष), held as a small index into the
 * alphabet of its list or puzzle. */
#ifndef WG_CORE_ALPHABET_H
#define WG_CORE_ALPHABET_H

#include "util/map.h"

typedef uint16_t wg_cell;

enum {
    WG_EMPTY, /* nothing has been written here; also "no such letter" */
    WG_WALL,  /* outside the grid or its shape */
    WG_FIRST_LETTER,
    WG_MAX_LETTER_BYTES = 63
};

typedef struct wg_letter {
    const char *text;
    uint8_t size;
    uint8_t columns; /* on a terminal */
} wg_letter;

/* Start from wg_alphabet_init. */
typedef struct wg_alphabet {
    wg_pool *pool;
    wg_letter *letters; /* by cell, from WG_EMPTY on */
    size_t count;
    wg_map index;
    wg_cell ascii[128];
} wg_alphabet;

/* Returns false without memory. */
bool wg_alphabet_init(wg_alphabet *alphabet, wg_pool *pool);

/* The cell of a letter, or WG_EMPTY. */
wg_cell wg_alphabet_find(const wg_alphabet *alphabet, const char *text, size_t size);

/* The cell of a letter, which is added if it is new. */
wg_status wg_alphabet_add(wg_alphabet *alphabet, const char *text, size_t size, size_t columns,
                          wg_cell *cell, wg_error *error);

/* Likewise for a cell of another alphabet. */
wg_status wg_alphabet_import(wg_alphabet *alphabet, const wg_alphabet *other, wg_cell foreign,
                             wg_cell *cell, wg_error *error);

/* Gives a new alphabet all the letters of another, as the same cells. */
wg_status wg_alphabet_copy(wg_alphabet *alphabet, const wg_alphabet *other, wg_error *error);

/* Appends the text of some cells. */
void wg_alphabet_spell(const wg_alphabet *alphabet, const wg_cell *cells, size_t count,
                       wg_buffer *out);

#endif
