/* A document: its puzzles, and the marks that layout puts on its pages. */
#ifndef WG_PAGE_DOCUMENT_H
#define WG_PAGE_DOCUMENT_H

#include "core/options.h"
#include "page/device.h"
#include "scramble/puzzle.h"
#include "search/puzzle.h"

/* A grid or a board. It stays one mark until it is drawn. */
typedef struct wg_figure {
    const struct wg_entry *entry;
    bool is_key;
    double cell; /* the side of one */
} wg_figure;

typedef enum wg_mark_type { WG_WORDS, WG_RULE, WG_BOX, WG_ARROW, WG_FIGURE } wg_mark_type;

/* Across, positions count from the left margin, which in a book changes from page to page. */
typedef struct wg_mark {
    wg_mark_type type;
    double x, y, width; /* the top left, except for words; rules are level, and boxes square */
    union {
        wg_lettering words;
        wg_pen pen;
        int direction;
        wg_figure figure;
    };
} wg_mark;

/* One puzzle. */
typedef struct wg_entry {
    wg_search *search; /* or else */
    wg_scramble *scramble;
    const char *title, *language;
    bool rtl;
    uint64_t number;
    const char **letters;  /* by cell, in the case to print */
    double widest_letter;  /* in ems */
    size_t page, key_page; /* counted from 1, as of the last layout */
    bool runs_on;          /* past its page, likewise */
} wg_entry;

/* Keeps a letter at its least size when a writer rounds that. */
#define WG_SIZE_MARGIN 0.05

/* The sizes of type, in points. */
typedef struct wg_scale {
    double least, small, body, list, heading, title;
    double least_letter, good_letter; /* in a grid */
} wg_scale;

struct wg_pages {
    wg_pool pool;
    wg_options *options; /* a copy */
    wg_measure *measure;
    void *context;
    const char *fonts;
    const wg_scale *scale;
    wg_entry *entries;
    size_t entry_count;
    bool has_many_titles;

    double paper_width, paper_height;
    double inside, outside; /* margins; the same except in a book */
    double widest_inside;   /* that of the thickest book */

    /* The result of layout. Its first failure is sticky, so its steps need not check. */
    wg_pool texts;
    const char *notes;
    wg_buffer marks, page_starts; /* wg_mark, and for each page the index of its first */
    wg_status status;
    wg_error error;
};

static inline double wg_text_width_of(const wg_pages *pages)
{
    return pages->paper_width - pages->inside - pages->outside;
}

/* The width of text in points. */
double wg_width(wg_pages *pages, const char *text, wg_type type);

/* A string that lasts until the next layout; "" after a failure. */
const char *wg_format(wg_pages *pages, const char *format, ...) WG_PRINTF(2, 3);

/* Records a failure, unless there has been one. */
void wg_pages_fail(wg_pages *pages, wg_status status, const wg_error *error);

/* Forgets the last layout. */
void wg_pages_clear(wg_pages *pages);

/* notes.c: sets the notes of a finished layout. */
void wg_take_notes(wg_pages *pages);

/* sheets.c and book.c */
void wg_lay_out_sheets(wg_pages *pages);
void wg_lay_out_book(wg_pages *pages);
wg_status wg_choose_trim(wg_pages *pages, wg_error *error);

#endif
