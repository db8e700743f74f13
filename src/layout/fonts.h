/* Which fonts text is set in, and how wide it is likely to be. */
#ifndef WG_LAYOUT_FONTS_H
#define WG_LAYOUT_FONTS_H

#include "util/pool.h"
#include "util/span.h"

/* The families to try in turn, with commas between: `own`, which may be NULL, then a style's, and
 * then some for every script and sign. */
const char *wg_font_list(wg_pool *pool, const char *own, const char *family, const char *language);

/* The width in ems of text in Noto Sans, or a little more. It is the same on every machine, so the
 * size of a grid can depend on it. */
double wg_estimate_width(wg_span text, bool bold);

#endif
