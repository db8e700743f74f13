/* One puzzle of a document. */
#ifndef WG_EDITION_ENTRY_H
#define WG_EDITION_ENTRY_H

#include "layout/labels.h"
#include "puzzle/puzzle.h"

typedef struct wg_entry {
    wg_puzzle puzzle;
    wg_facts facts;
    wg_figure figure;
    size_t page, key_page; /* counted from 1, as of the last layout */
    bool runs_on;          /* past its page, likewise */
} wg_entry;

typedef struct wg_entries {
    wg_entry *at;
    size_t count;
} wg_entries;

/* A flow in the entry's language that has no page yet. */
static inline wg_flow wg_flow_for(wg_document *document, const wg_entry *entry)
{
    return wg_flow_in(document, entry->facts.language, entry->facts.rtl);
}

/* Its title, or else the name of its kind. */
static inline const char *wg_title_for(wg_document *document, const wg_entry *entry)
{
    return entry->facts.title
               ? entry->facts.title
               : wg_label(document, entry->facts.language, entry->puzzle.kind->title_label);
}

#endif
