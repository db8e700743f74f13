/* The columns of a section, each described once and by shares, so that neither the length of a list
 * nor the order of its rows changes what they are taken for. */
#ifndef WG_WORDS_READER_COLUMNS_H
#define WG_WORDS_READER_COLUMNS_H

#include "words/reader/section.h"

typedef enum wg_content {
    WG_NOTHING,
    WG_NUMBERS,
    WG_SUMS,
    WG_DETAILS,    /* codes, addresses, yes and no, parts of speech */
    WG_SOUNDS,     /* pronunciations */
    WG_CATEGORIES, /* a few texts, over and over */
    WG_TEXTS
} wg_content;

/* Each count is of its cells. */
typedef struct wg_column {
    wg_content content;
    wg_script script;
    bool is_uniform;    /* nearly all its cells have that content and that script */
    int filled, tokens; /* the second is their sum */
    int marked, prose, questions, capitalised, collectives, series, items;
} wg_column;

typedef struct wg_table {
    int rows, width;
    wg_column columns[WG_COLUMNS];
} wg_table;

/* Describes the entries from a row on. */
void wg_describe_columns(const wg_section *section, const wg_row *first, wg_table *table);

/* Of the column's short words: 1 if nearly all are English, -1 if few are, and 0 if it can't be
 * told. */
int wg_englishness(const wg_section *section, int column);

/* Cuts a row, and gives the number of its cells up to the last that has text. */
int wg_cells_of(const wg_section *section, const wg_row *row, wg_piece cells[WG_COLUMNS]);

#endif
