/* A whole reading of a section: it gives every field a role. */
#ifndef WG_WORDS_READER_READING_H
#define WG_WORDS_READER_READING_H

#include "words/reader/peers.h"
#include "words/reader/sample.h"

/* Which rows are set apart from the entries, and what the rest have in common. */
typedef struct wg_frame {
    int header;          /* its row, or WG_NONE */
    unsigned title_sign; /* that each title of several lists has, or 0 */
    bool takes_all_rows; /* as entries */
    int count, marked, split, after_blank, with_blank, emphasised; /* of the sure entries */
    wg_peers columns[WG_COLUMNS];
} wg_frame;

typedef struct wg_reading {
    int mode; /* the value of the option read that stands for its shape */
    wg_cut cut;
    const wg_frame *frame;

    /* The columns. Any other is left out. */
    uint64_t words;                                       /* a bit for each */
    int clue, title, chapter, settings[WG_LIST_SETTINGS]; /* or WG_NONE */
    bool cells_hold_lists;                                /* "cat, dog, hen" in one cell */

    /* What scoring works out. */
    wg_peers peers;  /* of its words */
    int first_entry; /* the rows above it are a title, a header, settings or asides */
    int title_row;   /* or WG_NONE */
    int missing_clues;
    int cost;
    uint64_t outcome; /* a hash, which is the same for readings that give the same lists */
} wg_reading;

static inline bool wg_holds_words(const wg_reading *reading, size_t column)
{
    return reading->words >> WG_MIN(column, WG_COLUMNS - 1) & 1;
}

/* Whether every field of an entry is a word. */
static inline bool wg_is_all_words(const wg_reading *reading)
{
    return reading->words == UINT64_MAX;
}

/* Whether nothing but its look tells its header from an entry. */
static inline bool wg_has_nameless_header(const wg_sample *sample, const wg_reading *reading)
{
    int header = reading->frame->header;
    if (header == WG_NONE || sample->section->has_header || reading->mode == WG_READ_COLUMNS)
        return false;
    const wg_seen_row *row = &sample->rows[header];
    for (int column = 0; column < row->width; column++)
        if (wg_filled_piece(row, column) && row->pieces[column].look.name)
            return false;
    return !row->row->is_underlined;
}

/* Whether the fields after its clue go on with it, because nobody quoted the commas. */
static inline bool wg_clue_spills(const wg_sample *sample, const wg_reading *reading,
                                  const wg_piece *next)
{
    int header = reading->frame->header;
    bool is_last = reading->clue > WG_NONE && reading->words >> reading->clue == 0 &&
                   reading->title < reading->clue &&
                   (header == WG_NONE || sample->rows[header].width <= reading->clue + 1);
    bool is_wide_comma = is_last && next->text.size && !wg_is_ascii(next->text.text - 1, 1);
    return is_last && !next->is_quoted &&
           !(reading->cut.type == WG_AT_DELIMITER && *reading->cut.characters == '\t') &&
           (next->after_space || is_wide_comma || header != WG_NONE ||
            reading->cut.type != WG_AT_DELIMITER);
}

#endif
