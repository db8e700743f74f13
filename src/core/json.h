/* Writing JSON. */
#ifndef WG_CORE_JSON_H
#define WG_CORE_JSON_H

#include "core/alphabet.h"

/* The version of the saved-puzzle format; docs/formats.md describes it. */
enum { WG_FORMAT_VERSION = 1 };

/* Appends `before`, then the text as a JSON string that is also safe on a terminal and in HTML. */
void wg_json_string(wg_buffer *out, const char *before, const char *text);
void wg_json_number(wg_buffer *out, const char *before, uint64_t number);

/* Appends `before`, then an array of the cells' texts, with null for a wall. */
void wg_json_cells(wg_buffer *out, const char *before, const wg_alphabet *alphabet,
                   const wg_cell *cells, size_t count);

/* Opens the object of a saved puzzle. The title may be NULL. */
void wg_json_open_puzzle(wg_buffer *out, const char *kind, const char *title, const char *language,
                         uint64_t seed, uint64_t number);

#endif
