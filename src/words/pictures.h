/* The built-in pictures, and their names in each language. */
#ifndef WG_WORDS_PICTURES_H
#define WG_WORDS_PICTURES_H

#include "util/span.h"

/* The name of a picture, or with an @ before the id the title of a topic; empty if there is none.
 */
wg_span wg_picture_name(const char *language, wg_span id);

/* The paths of the picture that has a word as its name, up to the end of their line; or NULL. */
const char *wg_picture_of(const char *language, wg_span word);

#endif
