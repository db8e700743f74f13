/* An Unscrambler on paper. */
#ifndef WG_SCRAMBLE_FORMS_FIGURE_H
#define WG_SCRAMBLE_FORMS_FIGURE_H

#include "kind/kind.h"

/* In cells: the space for the numbers of the rows and columns. */
#define WG_NUMBER_MARGIN 0.9

/* These are the members of its kind. */
void wg_scramble_measure(wg_document *document, wg_figure *figure);
void wg_scramble_fill(wg_flow *flow, const wg_figure *figure, wg_listing listing,
                      wg_content *content);
void wg_scramble_legend(wg_flow *flow, const wg_figure *figure, wg_listing listing,
                        wg_buffer *text);

#endif
