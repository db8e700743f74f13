/* The pictures of a book: the user's, which the option art names, and the built-in ones. */
#ifndef WG_LAYOUT_GALLERY_H
#define WG_LAYOUT_GALLERY_H

#include "layout/flow.h"
#include "words/list.h"

typedef struct wg_artwork {
    wg_span name, data;
    wg_image image;   /* once it has been opened. A built-in one has its paths as its URI. */
    wg_point largest; /* that it has been printed */
    struct wg_artwork *next;
} wg_artwork;

/* The user's first picture, or NULL. The rest follow it. */
wg_artwork *wg_gallery_of(wg_document *document);

/* The one whose file has a name, or else differs from it only by its folder, its ending or its
 * case. NULL if there is none, or no name. */
wg_artwork *wg_art_named(wg_document *document, const char *name);

/* The picture of a word, or NULL. */
wg_artwork *wg_art_of_word(wg_document *document, const char *language, const wg_word *word);

/* Opening takes time, so it waits until the picture is printed. A damaged one fails the layout. */
wg_image wg_open_art(wg_document *document, wg_artwork *art);

/* As large as fits a box, in its middle. It may be NULL. */
void wg_put_art(wg_flow *flow, wg_artwork *art, wg_point corner, wg_point box);

/* Some in a row, each at most so high. It moves down past them. */
void wg_put_row_of_art(wg_flow *flow, wg_artwork *const *all, size_t count, double height);

#endif
