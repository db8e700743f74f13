/* What the front, the spine and the back have in common. They are laid out for a book that is bound
 * on the left, and the flow mirrors them for any other. */
#ifndef WG_EDITION_BOOK_COVER_PANEL_H
#define WG_EDITION_BOOK_COVER_PANEL_H

#include "edition/book/cover/design.h"
#include "edition/sheets/entry.h"

/* Shares of a panel's width. */
#define WG_COVER_GAP 0.035
#define WG_COVER_LINE 0.047

typedef struct wg_cover {
    wg_document *document;
    wg_entries entries;
    const wg_design *design;
    wg_palette palette;
    wg_flow whole;
    wg_point trim;
    double spine;
    const char *title, *subtitle, *author;
} wg_cover;

/* Within the margins of the panel whose trim starts there. */
wg_flow wg_panel_at(const wg_cover *cover, double x);

/* Bold, and a share of a panel's width in size. */
wg_type wg_cover_type(const wg_cover *cover, double share, wg_colour colour, wg_face face);

void wg_put_patch(wg_flow *flow, wg_point corner, wg_point size, double radius, wg_colour colour);

/* Text, which may be NULL, as large as fits a height without breaking a word. */
void wg_put_display(wg_flow *flow, const char *text, wg_type type, wg_anchor anchor, double height);

/* An entry with the size of grid that most have; and if the book has one, not the same as `other`.
 */
const wg_entry *wg_typical_entry(const wg_cover *cover, const wg_entry *other);

#endif
