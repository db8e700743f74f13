/* Putting things down a page, and on to the next when it is full.
 *
 * Layout is written for left to right: x counts from the margin where reading starts, and the flow
 * mirrors it for right-to-left pages. */
#ifndef WG_LAYOUT_FLOW_H
#define WG_LAYOUT_FLOW_H

#include "layout/document.h"

#define WG_BLACK 0.0
#define WG_GREY 0.35
#define WG_HAIRLINE 0.75 /* the thinnest that Amazon KDP prints */

typedef struct wg_flow {
    wg_document *document;
    const char *language;
    bool rtl;
    double width, top, bottom;
    double y;
    const char *footer; /* for each new page, or NULL; a book has its page numbers */
} wg_flow;

/* A flow that has no page yet. */
wg_flow wg_flow_in(wg_document *document, const char *language, bool rtl);
void wg_new_page(wg_flow *flow);

/* Starts a new page unless this one has that much room, or is still empty. */
void wg_need(wg_flow *flow, double height);

/* The height of a line, with room for the marks above and below letters in any script. */
static inline double wg_leading(wg_type type)
{
    return 1.45 * type.size;
}

/* These take the top of the line, and leave the flow's position alone. */
void wg_put_words(wg_flow *flow, const char *text, double x, double top, wg_anchor anchor,
                  wg_type type);
void wg_put_rule(wg_flow *flow, double x, double y, double width, double grey);

/* Adds any other mark, mirroring its position. */
void wg_put(wg_flow *flow, wg_mark mark);

typedef struct wg_lines {
    const char **at;
    size_t count;
} wg_lines;

/* Breaks text at spaces, or between letters where a word is too long or a script has no spaces. */
wg_lines wg_wrap(wg_document *document, const char *text, wg_type type, double width);

/* Shrinks type, though not below `least`, until the text takes at most so many lines. */
wg_type wg_shrink_to_fit(wg_document *document, const char *text, wg_type type, double least,
                         double width, size_t lines);

/* Wraps text to the page and moves down past it. */
void wg_put_paragraph(wg_flow *flow, const char *text, wg_anchor anchor, wg_type type);

/* The same for a title, which shrinks before it takes many lines. */
void wg_put_title(wg_flow *flow, const char *text, double size);

#endif
