/* An Unscrambler on paper. */
#ifndef WG_SCRAMBLE_FORMS_FIGURE_H
#define WG_SCRAMBLE_FORMS_FIGURE_H

#include "kind/kind.h"
#include "scramble/puzzle.h"

#include <wordgrid/search.h>

/* In cells: the space for the numbers of the rows and columns. */
#define WG_NUMBER_MARGIN 0.9

/* Rows count from 1, and columns from A. After Z come AA and AB. */
wg_short_text wg_name_of_line(bool is_column, int line);

/* As a wg_direction on the page. */
int wg_direction_of_move(const wg_scramble *puzzle, wg_move move);

/* Whether it is a key that shows the board after each move. */
bool wg_shows_steps(const wg_figure *figure);

/* These are the members of its kind. */
void wg_scramble_measure(wg_document *document, wg_figure *figure);
void wg_scramble_fill(wg_flow *flow, const wg_figure *figure, wg_listing listing,
                      wg_content *content);
void wg_scramble_legend(wg_flow *flow, const wg_figure *figure, wg_listing listing,
                        wg_buffer *text);

#endif
