/* A document: its paper and style, and the marks that layout puts on its pages. */
#ifndef WG_LAYOUT_DOCUMENT_H
#define WG_LAYOUT_DOCUMENT_H

#include "core/options.h"
#include "layout/style.h"
#include "util/span.h"

#include <wordgrid/pages.h>

/* One printing of a figure. It stays one mark until it is drawn. */
typedef struct wg_showing {
    const struct wg_figure *figure;
    bool is_key;
    double cell, letter; /* their sizes */
    wg_colour highlight; /* on a cover, for a few of the answers; or else black */
} wg_showing;

typedef struct wg_qr {
    const unsigned char *modules; /* as a wg_qr_encoder gives them */
    int side;
} wg_qr;

typedef enum wg_mark_type {
    WG_WORDS,
    WG_RULE,
    WG_DASHES,
    WG_BOX,
    WG_ARROW,
    WG_SIGN,
    WG_PICTURE,
    WG_IMAGE,
    WG_ART, /* an image that covers its rectangle */
    WG_BORDER,
    WG_RAYS,
    WG_QR,
    WG_FIGURE
} wg_mark_type;

/* Across, positions count from the left margin, which in a book changes from page to page. */
typedef struct wg_mark {
    wg_mark_type type;
    double x, y, width, height; /* the top left, except for words; a line runs to the far corner */
    wg_pen pen;
    union {
        wg_lettering words;
        double radius;
        double focus; /* how far down the rays meet */
        int direction;
        int sign;         /* a circle, a triangle, a square or a diamond */
        const char *data; /* a picture's paths, or an image */
        wg_showing showing;
        wg_qr qr;
    };
} wg_mark;

typedef struct wg_page {
    size_t first_mark;
    wg_point size;
} wg_page;

typedef struct wg_document {
    wg_pool pool;
    const wg_options *options;
    wg_measure *measure;
    void *context;
    const wg_style *style;
    wg_scale scale;
    const char *title; /* or NULL */
    const char *language, *fonts[WG_FACES];
    bool rtl;      /* so it is bound on the right */
    bool is_clear; /* its pages have no ground */

    struct wg_artwork *gallery; /* once it has been looked at */

    wg_point paper;
    double inside, outside; /* margins; the same except in a book */

    /* The result of layout. Its first failure is sticky, so its steps need not check. */
    wg_pool texts;
    wg_buffer marks, pages; /* wg_mark and wg_page */
    double least_type;
    wg_short_text unprintable; /* the first sign that no font had, which was left out */
    wg_status status;
    wg_report report;
} wg_document;

/* Sets the paper and the type by the options, which must outlive the document. */
void wg_document_init(wg_document *document, const wg_options *options, wg_measure *measure,
                      void *context);
void wg_document_free(wg_document *document);

/* Chooses the fonts and the binding. It comes before any text is measured. */
void wg_document_set_language(wg_document *document, const char *language, bool rtl);

/* Gives its titles another family than the style's. */
void wg_document_set_titles(wg_document *document, const char *family);

static inline size_t wg_page_count(const wg_document *document)
{
    return document->pages.size / sizeof(wg_page);
}

static inline wg_page wg_page_at(const wg_document *document, size_t index)
{
    return ((const wg_page *)(const void *)document->pages.data)[index];
}

/* The width of text in points. */
double wg_width(wg_document *document, const char *text, wg_type type);

/* The user's text without any signs, such as emoji, that no font has. NULL stays NULL. */
const char *wg_printable(wg_document *document, const char *text);

/* In capitals, by the rules of a language. NULL stays NULL. */
const char *wg_in_capitals(wg_document *document, const char *language, const char *text);

/* A string that lasts until the next layout; "" after a failure. */
const char *wg_format(wg_document *document, const char *format, ...) WG_PRINTF(2, 3);
const char *wg_keep(wg_document *document, wg_span text);

/* Records a failure, unless there has been one. */
void wg_document_fail(wg_document *document, wg_status status, const wg_report *report);

/* The outcome of all the work so far. */
wg_status wg_document_status(const wg_document *document, wg_report *report);

/* Forgets the pages, but not the texts. */
void wg_document_rewind(wg_document *document);

#endif
