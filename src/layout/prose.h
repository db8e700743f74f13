/* Setting the blocks of Markdown. */
#ifndef WG_LAYOUT_PROSE_H
#define WG_LAYOUT_PROSE_H

#include "layout/flow.h"
#include "words/text/prose.h"

/* Its text, without its emphasis. */
const char *wg_text_of_block(wg_document *document, const wg_prose_block *block);

/* Puts any block, with the space above it. A picture that the book lacks is printed as its name. */
void wg_put_block(wg_flow *flow, const wg_prose_block *block, wg_type type);

/* The user's picture of that name, or else a built-in one, or NULL. */
struct wg_artwork *wg_art_of_block(const wg_flow *flow, const wg_prose_block *block);

#endif
