/* A flow is a box on a page, in which parts are put from the top down. A trial flow only moves
 * down, so the one function that puts a part also tells its height.
 *
 * Layout is written for left to right: x counts from the side where reading starts, and the flow
 * mirrors it for right-to-left pages. */
#ifndef WG_LAYOUT_FLOW_H
#define WG_LAYOUT_FLOW_H

#include "layout/wrap.h"

/* In ems: the height of a line, with room for the marks above and below letters in any script; a
 * closer one; and the depth of the baseline below the middle of either. */
#define WG_LEADING 1.42
#define WG_CLOSE_LEADING 1.24
#define WG_BASELINE 0.36

/* Lengths that differ by less are the same. */
#define WG_NEGLIGIBLE 0.01

typedef struct wg_flow {
    wg_document *document;
    const char *language;
    bool rtl, is_trial;
    double left, width, top, bottom;
    double y;
    /* Starts and heads the page on which a full flow goes on. If it is NULL, the page is bare. */
    void (*go_on)(struct wg_flow *flow);
    const void *context; /* for that */
} wg_flow;

/* A flow from margin to margin, which has no page yet. */
wg_flow wg_flow_in(wg_document *document, const char *language, bool rtl);

/* A strip of another, from where that has got to. */
wg_flow wg_strip_of(const wg_flow *flow, double x, double width);
wg_flow wg_trial_of(const wg_flow *flow);

/* A clue or a label may be in another script than its puzzle. The lead of a text is the number of
 * its letters that run leftward, less that of the others. The same box then reads the way of most.
 */
int wg_leftward_lead(const char *text);
wg_flow wg_flow_by_lead(const wg_flow *flow, int lead);

static inline double wg_room(const wg_flow *flow)
{
    return flow->bottom - flow->y;
}

void wg_new_page(wg_flow *flow);

/* Goes on to a new page unless this one has that much room, or is still empty. */
void wg_need(wg_flow *flow, double height);

/* Lines are closer in large print, which has no room to spare. */
static inline double wg_leading(const wg_flow *flow, wg_type type)
{
    return (flow->document->options->large_print ? WG_CLOSE_LEADING : WG_LEADING) * type.size;
}

static inline wg_type wg_black(double size)
{
    return (wg_type){.size = size};
}

static inline wg_type wg_bold(double size)
{
    return (wg_type){.size = size, .bold = true};
}

/* For instructions and labels. Those who need large print need contrast too. */
static inline wg_type wg_quiet(const wg_flow *flow, double size)
{
    const wg_document *document = flow->document;
    return (wg_type){.size = size,
                     .colour = document->options->large_print ? WG_BLACK : document->style->quiet};
}

static inline wg_pen wg_hairline(wg_colour colour)
{
    return (wg_pen){.width = WG_HAIRLINE, .colour = colour, .fill = WG_NO_FILL};
}

/* These leave the flow's position alone. `middle` is that of the line. */
void wg_put(wg_flow *flow, wg_mark mark);
void wg_put_words(wg_flow *flow, const char *text, double x, double middle, wg_anchor anchor,
                  wg_type type);
void wg_put_rule(wg_flow *flow, double x, double y, double width, wg_colour colour);

/* These wrap text, which may be NULL, and move down past it. The last two centre lines of about one
 * length, and return the width of the longest, or in a trial 0. A title shrinks before it takes
 * many lines, or leaves a word alone on one. */
void wg_put_paragraph(wg_flow *flow, const char *text, wg_anchor anchor, wg_type type);
double wg_put_balanced(wg_flow *flow, const char *text, wg_type type);
double wg_put_title(wg_flow *flow, const char *text, double size);

#endif
