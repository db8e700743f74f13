/* Several small figures to a page, each with a caption above and its text below. */
#ifndef WG_EDITION_TILES_H
#define WG_EDITION_TILES_H

#include "edition/entry.h"

typedef struct wg_tiling {
    bool are_keys;
    size_t most;         /* to a page */
    const void *context; /* for these two */
    /* Heads the flow's new page, on which `first` comes first. */
    void (*head)(const void *context, wg_flow *flow, const wg_entry *first);
    const char *(*caption)(const void *context, wg_document *document, const wg_entry *entry);
} wg_tiling;

/* Puts as many to a page as stay legible. */
void wg_put_tiles(wg_document *document, wg_entries entries, const wg_tiling *tiling);

#endif
