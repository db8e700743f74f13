/* What the sheet of a word search holds. */
#ifndef WG_SEARCH_FORMS_SHEET_H
#define WG_SEARCH_FORMS_SHEET_H

#include "kind/kind.h"

/* These are the members of its kind. */
void wg_search_fill(wg_flow *flow, const wg_figure *figure, wg_listing listing,
                    wg_content *content);
void wg_search_expect(wg_flow *flow, const wg_list *list, const wg_options *options,
                      wg_content *content);

#endif
