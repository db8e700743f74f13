/* A document: its paper and type, and the marks that layout puts on its pages. */
#ifndef WG_LAYOUT_DOCUMENT_H
#define WG_LAYOUT_DOCUMENT_H

#include "core/options.h"
#include "layout/device.h"

#include <wordgrid/pages.h>

/* One printing of a figure. It stays one mark until it is drawn. */
typedef struct wg_showing {
    const struct wg_figure *figure;
    bool is_key;
    double cell; /* the side of one */
} wg_showing;

typedef enum wg_mark_type { WG_WORDS, WG_RULE, WG_BOX, WG_ARROW, WG_FIGURE } wg_mark_type;

/* Across, positions count from the left margin, which in a book changes from page to page. */
typedef struct wg_mark {
    wg_mark_type type;
    double x, y, width; /* the top left, except for words; rules are level, and boxes square */
    union {
        wg_lettering words;
        wg_pen pen;
        int direction;
        wg_showing showing;
    };
} wg_mark;

/* The sizes of type, in points. */
typedef struct wg_scale {
    double least, small, body, list, heading, title;
    double least_letter, good_letter; /* in a grid */
} wg_scale;

typedef struct wg_document {
    wg_pool pool;
    const wg_options *options;
    wg_measure *measure;
    void *context;
    const wg_scale *scale;
    const char *title; /* or NULL */
    const char *language, *fonts;
    bool rtl; /* so it is bound on the right */

    double paper_width, paper_height;
    double inside, outside; /* margins; the same except in a book */
    double widest_inside;   /* that of the thickest book */

    /* The result of layout. Its first failure is sticky, so its steps need not check. */
    wg_pool texts;
    wg_buffer marks, page_starts; /* wg_mark, and for each page the index of its first */
    wg_status status;
    wg_report report;
} wg_document;

/* Sets the paper and the type by the options, which must outlive the document. */
void wg_document_init(wg_document *document, const wg_options *options, wg_measure *measure,
                      void *context);
void wg_document_free(wg_document *document);

/* Chooses the fonts and the binding. It comes before any text is measured. */
void wg_document_set_language(wg_document *document, const char *language, bool rtl);

static inline size_t wg_page_count(const wg_document *document)
{
    return document->page_starts.size / sizeof(size_t);
}

/* The width of text in points. */
double wg_width(wg_document *document, const char *text, wg_type type);

/* A string that lasts until the next layout; "" after a failure. */
const char *wg_format(wg_document *document, const char *format, ...) WG_PRINTF(2, 3);

/* Records a failure, unless there has been one. */
void wg_document_fail(wg_document *document, wg_status status, const wg_report *report);

/* The outcome of all the work so far. */
wg_status wg_document_status(const wg_document *document, wg_report *report);

/* Forgets the last layout. */
void wg_document_clear(wg_document *document);

#endif
