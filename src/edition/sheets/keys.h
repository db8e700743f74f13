/* Answer keys, the same number on every page, each with a caption above and its legend below. */
#ifndef WG_EDITION_SHEETS_KEYS_H
#define WG_EDITION_SHEETS_KEYS_H

#include "edition/sheets/entry.h"

typedef struct wg_keys {
    wg_entries entries;
    int usual_most;      /* to a page, unless the user chooses */
    const void *context; /* for these two */
    /* Starts and heads a page, which may be a trial. */
    void (*start_page)(const void *context, wg_flow *flow);
    const char *(*caption)(const void *context, wg_document *document, const wg_entry *entry);
} wg_keys;

void wg_put_keys(wg_document *document, const wg_keys *keys, wg_outcome *outcome);

/* The most rows of a key that shares a page with one other. */
int wg_rows_of_shared_key(const wg_flow *page, double border);

#endif
