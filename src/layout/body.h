/* The body of a sheet: all that stands under its title, fitted into the rest of a flow. */
#ifndef WG_LAYOUT_BODY_H
#define WG_LAYOUT_BODY_H

#include "layout/columns.h"
#include "layout/figure.h"
#include "layout/gallery.h"

enum { WG_MOST_IN_FRIEZE = 4 };

/* From the top down. Any text may be NULL. */
typedef struct wg_content {
    const char *instruction;
    unsigned arrows;   /* a bit for each direction */
    bool is_plain;     /* the instruction says nothing that the arrows don't */
    const char *aside; /* what more there is to know of this sheet */
    bool shows_turn;   /* a small picture of a row that turns */
    const wg_figure *figure;
    wg_items items;
    const char *bank, *passage;
    const wg_list *marked; /* in the passage */
    const char *blanks_label, *blanks;
    double blank_ems;
    int workings; /* empty grids like the figure, each over a line, in place of the blanks */
    const char *note;
    wg_artwork *pictures[WG_MOST_IN_FRIEZE]; /* with a note, the first stands beside it */
    size_t picture_count;
} wg_content;

/* The largest sizes of a grid's letters and of a list, for sheets that should match. */
typedef struct wg_limits {
    double letter, list;
} wg_limits;

static inline wg_limits wg_usual_limits(const wg_document *document)
{
    return (wg_limits){document->scale.letters.most, document->scale.most_list};
}

/* Where the figure may start, and the sizes that are kept for the parts. Pages that share them have
 * their parts in the same places. */
typedef struct wg_bands {
    double top, figure, list, below;
    double list_width; /* if the list stands beside the figure, or else 0 */
} wg_bands;

typedef struct wg_fit {
    bool fits; /* if not, the figure is as large as the first page allows, and the rest runs on */
    wg_showing showing;
    wg_columns columns;
    wg_bands bands;
} wg_fit;

/* Chooses the figure's size, the list's place, its columns and its type, all together. */
wg_fit wg_fit_body(const wg_flow *flow, const wg_content *content, wg_limits limits);
void wg_put_body(wg_flow *flow, const wg_content *content, const wg_fit *fit);

/* Gives the same bands to fits whose figures have as many rows and start at the same height. One
 * that would cost the rest too much keeps its own. */
void wg_share_bands(const wg_flow *flow, wg_fit *const *fits, size_t count);

/* Fits and puts a page that has only the list, the passage and the note. */
wg_columns wg_fit_list(const wg_flow *flow, const wg_content *content, double most_size);
void wg_put_list_side(wg_flow *flow, const wg_content *content, const wg_columns *columns);

/* The most cells that a figure like the content's could have, with letters of a size, if the body
 * is to fit: with its list at a good size, or else the least. It has a side of `longest` cells, if
 * any arrangement allows that. */
wg_size wg_room_for_figure(const wg_flow *flow, const wg_content *content, double letter,
                           bool is_good, int longest);

#endif
