/* Which pictures go where in a book. Those of a book for children are to colour in. */
#ifndef WG_EDITION_BOOK_PICTURES_H
#define WG_EDITION_BOOK_PICTURES_H

#include "edition/sheets/entry.h"

/* Fills an array with the pictures of the entries' words, taken from each entry in turn, and then
 * with others, which `turn` varies. */
void wg_gather_pictures(wg_document *document, wg_entries entries, size_t turn, wg_artwork **all,
                        size_t count);

/* Gives an entry's content the user's picture for its title, or else some for children. */
void wg_choose_pictures(wg_document *document, wg_entry *entry);

/* For children, puts a row of them at the foot of a flow, and raises its bottom. */
void wg_put_frieze(wg_flow *flow, wg_entries entries);

#endif
