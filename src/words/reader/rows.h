/* Splitting tidy text into rows, and rows into fields, with CSV's quotes. */
#ifndef WG_WORDS_READER_ROWS_H
#define WG_WORDS_READER_ROWS_H

#include "core/span.h"

#define WG_COMMAS ",،，、､"
#define WG_SEMICOLONS ";؛；"
#define WG_SEPARATORS "\t|" WG_COMMAS WG_SEMICOLONS

/* A line that is not blank, or several that quotes hold together. */
typedef struct wg_row {
    wg_span text;
    size_t line;
    bool after_blank;
    bool was_marked; /* it had a number or a bullet */
} wg_row;

typedef struct wg_rows {
    wg_row *at;
    size_t count;
} wg_rows;

/* Removes the next row from the text, and advances *line. False at the end. */
bool wg_next_row(wg_span *text, size_t *line, wg_row *row);

static inline wg_rows wg_rows_after(wg_rows rows, size_t skipped)
{
    return (wg_rows){rows.at + skipped, rows.count - skipped};
}

/* What stands between fields: one of the characters, or else the whole sequence. */
typedef struct wg_separator {
    const char *any_of, *sequence;
} wg_separator;

typedef struct wg_field {
    wg_span text; /* trimmed, and without its quotes */
    bool quoted;  /* so "" stands for " */
    bool after_space;
} wg_field;

/* Start from {text, separator}. */
typedef struct wg_fields {
    wg_span rest;
    wg_separator separator;
    bool done;
} wg_fields;

bool wg_next_field(wg_fields *fields, wg_field *field);

/* The number of fields that are not empty. */
size_t wg_count_fields(wg_span row, wg_separator separator);

/* Appends a field as one line, with single spaces. */
void wg_field_write(wg_field field, wg_buffer *out);

#endif
