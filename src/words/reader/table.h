/* Recognising rows as a table, with a column of words and perhaps one of clues. */
#ifndef WG_WORDS_READER_TABLE_H
#define WG_WORDS_READER_TABLE_H

#include "words/reader/names.h"
#include "words/reader/rows.h"

enum { WG_NO_COLUMN = -1 };

typedef struct wg_table {
    wg_separator separator;
    int word, clue; /* columns, from 0 */
    int columns;    /* in the header; 0 without one */
} wg_table;

typedef struct wg_table_hints {
    wg_namer namer;
    const char *separator; /* from a sep= line, or NULL */
    bool spreadsheet;      /* a file of a kind that usually has a header */
    bool has_clues;        /* the user says so */
    bool is_spelled_whole; /* like a sentence, in which a comma starts no clue */
} wg_table_hints;

/* Looks for a header among the first rows. */
bool wg_find_header(wg_rows rows, const wg_table_hints *hints, wg_table *table, size_t *row);

/* Without a header, decides from the look of the columns. */
bool wg_guess_table(wg_rows rows, const wg_table_hints *hints, wg_table *table);

/* The first row that has the form of "word: clue" or "word - clue", or NULL. */
const wg_row *wg_find_explained_row(wg_rows rows);

typedef struct wg_table_row {
    wg_field word, clue;
    wg_span unused; /* the first other field that holds anything */
} wg_table_row;

wg_table_row wg_table_read_row(const wg_table *table, wg_span row);

#endif
