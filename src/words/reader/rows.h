/* Splitting tidy text into rows, with CSV's quotes. */
#ifndef WG_WORDS_READER_ROWS_H
#define WG_WORDS_READER_ROWS_H

#include "words/reader/look.h"

#define WG_COMMAS ",،，、､"
#define WG_SEMICOLONS ";؛；"
#define WG_SEPARATORS "\t|" WG_COMMAS WG_SEMICOLONS

/* A line that is not blank, or several that quotes hold together. */
typedef struct wg_row {
    wg_span text;
    size_t marker; /* the size of the number or bullet that opens it, with the gap after that */
    size_t line;
    bool after_blank, is_indented;
    bool is_stressed; /* underlined or emphasised */
    bool is_divided;  /* into cells, by the cut of its section */
    uint8_t role;     /* a wg_role; WG_ROLE_WORD for any entry */
    wg_look look;     /* of all but its marker */
} wg_row;

typedef struct wg_rows {
    wg_row *at;
    size_t count;
} wg_rows;

/* Removes the next row from the text, and advances *line. False at the end. */
bool wg_next_row(wg_span *text, size_t *line, wg_row *row);

/* Whether it is only drawing, such as "=====" or "|---|---|". */
bool wg_is_rule(wg_span row);

/* If the text opens with a quoted field, the size of that. A quotation mark that closes nowhere, or
 * not at the end of a field, is ordinary text. */
size_t wg_quoted_size(wg_span text);

/* Removes the letters and digits that open the text, as far as their first bytes show them to be
 * such. Most of a file is made of those. Returns whether there were any. */
bool wg_skip_plain(wg_span *text);

#endif
