/* Share codes: a stream of bits in Crockford's base 32, which survives being read aloud, retyped in
 * any case, and put in a link. docs/formats.md has the layout. */
#ifndef WG_KIND_CODE_H
#define WG_KIND_CODE_H

#include "core/alphabet.h"
#include "util/span.h"

typedef struct wg_code_writer {
    wg_buffer *out;
    size_t start;
    uint32_t pending;
    int pending_bits;
} wg_code_writer;

/* A code opens with a letter for its kind and a digit for its version. `extras` are pairs of
 * name=value, each ended by a semicolon, which only version 2 has room for. Without any, the code
 * is of version 1. */
wg_code_writer wg_code_begin(wg_buffer *out, char letter, const char *extras);
void wg_code_put(wg_code_writer *writer, uint32_t value, int bits);

/* Small numbers take few bits. */
void wg_code_put_number(wg_code_writer *writer, uint32_t number);

/* NULL is written as "". */
void wg_code_put_text(wg_code_writer *writer, const char *text);

/* Writes the letters that the cells use, and then the cells. */
void wg_code_put_cells(wg_code_writer *writer, const wg_alphabet *alphabet, const wg_cell *cells,
                       size_t count);

/* Adds the check digits. */
wg_status wg_code_end(wg_code_writer *writer, wg_error *error);

/* Reading past the end, or anything else amiss, sets `damaged` and gives zeros. */
typedef struct wg_code_reader {
    wg_pool pool;
    const wg_text_services *services;
    char letter;
    const char *extras;
    const uint8_t *digits;
    size_t bit, bit_count;
    bool damaged;
} wg_code_reader;

/* Finds the code in a text, and checks its version. The caller frees the pool, whatever the
 * outcome. */
wg_status wg_code_open(wg_code_reader *reader, const char *text, wg_error *error);

/* The value of one of its extras, in the pool, or NULL. */
const char *wg_code_extra(wg_code_reader *reader, const char *name);

uint32_t wg_code_get(wg_code_reader *reader, int bits);
uint32_t wg_code_get_number(wg_code_reader *reader, uint32_t most);

/* Tidy text on one line, in the pool; NULL if it is empty. */
const char *wg_code_get_text(wg_code_reader *reader);
void wg_code_get_cells(wg_code_reader *reader, wg_alphabet *alphabet, wg_cell *cells, size_t count);

/* The outcome of all the reading so far. */
wg_status wg_code_status(const wg_code_reader *reader, wg_error *error);

/* The bits that it takes to tell so many things apart. */
static inline int wg_bits_for(size_t count)
{
    int bits = 0;
    while ((size_t)1 << bits < count)
        bits++;
    return bits;
}

#endif
