/* A stretch of a file that is read as one: the rows under a heading, or one array of some JSON. */
#ifndef WG_WORDS_READER_SECTION_H
#define WG_WORDS_READER_SECTION_H

#include "core/options.h"
#include "words/reader/cuts.h"

/* What is known of it before its rows are looked at. */
typedef struct wg_section {
    const wg_options *options;
    const wg_vocabulary *vocabulary;
    wg_rows rows;
    const char *separator; /* that the file or the user names, or NULL */
    uint64_t ignored;      /* a bit for each column that the file says is no part of the list */
    bool is_spreadsheet;   /* so it is likelier to have a header */
    bool has_title, has_clues, has_header;
    bool has_only_entries; /* apart from that header */
    bool may_be_empty;     /* as an introduction is */
    bool is_beside_grid;
} wg_section;

#endif
