/* A word search on paper. */
#ifndef WG_SEARCH_FORMS_FIGURE_H
#define WG_SEARCH_FORMS_FIGURE_H

#include "kind/kind.h"

/* In cells: the space between a grid's letters and its frame. */
#define WG_FRAME_PADDING 0.25

/* These are the members of its kind. */
void wg_search_measure(wg_document *document, wg_figure *figure);
void wg_search_legend(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_buffer *text);

#endif
