/* One puzzle of a document. */
#ifndef WG_EDITION_SHEETS_ENTRY_H
#define WG_EDITION_SHEETS_ENTRY_H

#include "layout/labels.h"
#include "puzzle/puzzle.h"

typedef struct wg_entry {
    wg_puzzle puzzle;
    wg_facts facts;
    wg_figure figure;
    wg_listing listing;

    /* As of the last layout */
    wg_content content;
    wg_fit fit;
    wg_qr qr;
    size_t place;          /* in a book, from 1; or 0 if it is yet to be made */
    size_t page, key_page; /* counted from 1 */
    const char *signpost;  /* what stands before its arrows, if they are at the foot; or NULL */
    double body_top;       /* of a book's pages, under the tallest of their headings */
    bool faces_its_list;
    bool runs_on;      /* past its page */
    size_t more_pages; /* that a sheet then takes */
    int too_big_for;   /* the size of type that its letters can't reach, or 0 */
} wg_entry;

typedef struct wg_entries {
    wg_entry *at;
    size_t count;
} wg_entries;

/* What a layout did that the user didn't ask for. */
typedef struct wg_outcome {
    int per_page, keys_per_page; /* if they are fewer than was asked, or else 0 */
    bool has_small_keys;         /* in large print */
    struct {
        size_t saved_pages;
        int points;
    } four_keys;        /* what that many to a page would do */
    size_t overflowing; /* puzzles of a book that one page can't hold with their lists */
    const wg_entry *first_overflowing;
    bool turned_facing; /* all the puzzles, because of those */
} wg_outcome;

/* A flow in the entry's language that has no page yet. */
wg_flow wg_flow_for(wg_document *document, const wg_entry *entry);

/* Its title, or else the name of its kind. */
const char *wg_title_for(wg_document *document, const wg_entry *entry);

/* One of its looks as text to print, or NULL. */
const char *wg_entry_text(wg_document *document, const wg_entry *entry, const char *look);

/* The sign of its level, or WG_NO_SIGN. */
int wg_sign_of(const wg_entry *entry);

/* What any kind has on its sheet; and all of that entry's, in its `content`. */
wg_content wg_bare_content(wg_document *document, const wg_entry *entry);
void wg_fill_content(wg_document *document, wg_entry *entry);

/* Fails the layout unless a figure's letters are legible. */
void wg_require_legible(wg_document *document, wg_entry *entry, wg_showing showing, double least);

/* Describes that failure. */
wg_status wg_refuse_too_big(const wg_entry *entry, wg_report *report);

#endif
