/* Whether the text that a saved puzzle prints is what its cells spell. */
#ifndef WG_HUNT_AGREEMENT_H
#define WG_HUNT_AGREEMENT_H

#include "words/list.h"

/* It allows for any choice of accents and digraphs, and for the ways in which any release has cut
 * words into cells. `cells` are of the list's alphabet. */
wg_status wg_text_agrees(const wg_list *list, const char *text, const wg_cell *cells, int count,
                         bool *agrees, wg_error *error);

#endif
