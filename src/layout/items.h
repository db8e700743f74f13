/* A list's entries as the items that a sheet prints. */
#ifndef WG_LAYOUT_ITEMS_H
#define WG_LAYOUT_ITEMS_H

#include "layout/columns.h"
#include "words/list.h"

/* How one puzzle shows its list. */
typedef struct wg_listing {
    int form; /* a value of the option list */
    bool has_pictures;
    unsigned support; /* likewise */
    bool is_undrawn;  /* the key is a table of letters, with no lines over it */
} wg_listing;

static inline wg_listing wg_listing_of(const wg_options *options)
{
    return (wg_listing){options->list, options->pictures, options->support, false};
}

static inline bool wg_listing_has_bank(wg_listing listing)
{
    return listing.support & WG_SUPPORT_WORD_BANK &&
           (listing.form == WG_LIST_CLUES || listing.form == WG_LIST_NONE);
}

/* A word that has no clue, or no picture, is shown itself, so that it can still be found. */
bool wg_listing_hides(wg_listing listing, bool has_clue, bool has_picture);

/* Room for so many items, which are empty. */
wg_items wg_new_items(wg_document *document, size_t count);

/* The items of a list, measured. */
wg_items wg_items_of(wg_flow *flow, const wg_list *list, wg_listing listing);

#endif
