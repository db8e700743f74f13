/* The members of the straight lie that show its words to people. */
#ifndef WG_SEARCH_FORMS_SHOW_H
#define WG_SEARCH_FORMS_SHOW_H

#include "hunt/hunt.h"

void wg_instruct_search(const wg_flow *flow, const wg_hunt *hunt, wg_content *content);
wg_sentence wg_explain_search(const wg_hunt *hunt, const char *language);
void wg_tell_spot(const wg_hunt *hunt, size_t word, wg_buffer *out);
void wg_draw_ring(const wg_placed_grid *on, const wg_hunt *hunt, size_t word, wg_colour fill);

#endif
