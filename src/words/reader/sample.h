/* The first rows of a section, cut one way, with the look of each piece. */
#ifndef WG_WORDS_READER_SAMPLE_H
#define WG_WORDS_READER_SAMPLE_H

#include "words/reader/look.h"
#include "words/reader/section.h"

/* Columns past the last are read as the last is. */
enum { WG_SAMPLE_ROWS = 128, WG_COLUMNS = 64, WG_NONE = -1 };

typedef struct wg_seen_piece {
    wg_piece piece;
    wg_look look;   /* of its word */
    bool is_repeat; /* of a piece above it */
} wg_seen_piece;

/* The signs by which the titles of several lists may be told. A row has one only if the next row,
 * which would be its first word, does not. */
enum {
    WG_AFTER_BLANK = 1,
    WG_UNMARKED = 2,
    WG_ENDS_IN_COLON = 4,
    WG_STRESSED = 8, /* underlined or emphasised */
    WG_IN_CAPITALS = 16,
    WG_WORDED_AS_TITLE = 32,
    WG_STANDS_ALONE = 64, /* between blank lines */
    WG_MARKED = 128,
    WG_LAST_SIGN = WG_MARKED
};

typedef struct wg_seen_row {
    const wg_row *row;
    wg_piece whole;
    wg_look look; /* of the whole */
    wg_seen_piece *pieces;
    int width;  /* up to the last piece that has text */
    int filled; /* the pieces that have a word */
    unsigned signs;
    int setting; /* a wg_list_setting if the row has that form, or WG_NONE */
    wg_span value;
    bool has_good_value;
} wg_seen_row;

typedef struct wg_sample {
    const wg_section *section;
    wg_cut cut;
    wg_seen_row rows[WG_SAMPLE_ROWS];
    wg_seen_piece pieces[WG_SAMPLE_ROWS * WG_COLUMNS];
    int count, width;
    bool is_spaced;         /* its commas have spaces after them, as in prose */
    bool items_keep_commas; /* a number or a bullet stands for one entry, as in "2. Paris, Texas" */
} wg_sample;

/* Whether a row has the form of a setting, such as "Level: easy". */
bool wg_is_setting(const wg_vocabulary *vocabulary, wg_span text, int *setting, wg_span *value);

/* Looks at the rows as wholes, and then as often as is wanted at their pieces. */
void wg_sample_rows(wg_sample *sample, const wg_section *section);
void wg_sample_cut(wg_sample *sample, wg_cut cut);

/* Looks at one row beyond the sample. It has no signs but those `wanted`. `pieces` has room for
 * WG_COLUMNS. */
wg_seen_row wg_see_row(const wg_section *section, const wg_row *row, wg_cut cut, unsigned wanted,
                       wg_seen_piece *pieces);

/* Only cuts it, which is far quicker: it has its pieces, but no looks. */
wg_seen_row wg_glance_at_row(const wg_section *section, const wg_row *row, wg_cut cut,
                             wg_seen_piece *pieces);

/* A piece that holds a word, or NULL. */
static inline const wg_seen_piece *wg_filled_piece(const wg_seen_row *row, int column)
{
    const wg_seen_piece *seen = column >= 0 && column < row->width ? &row->pieces[column] : NULL;
    return seen && seen->piece.word.size && !seen->piece.is_marker ? seen : NULL;
}

#endif
