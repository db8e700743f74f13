/* Amazon KDP's rules for a paperback in black ink. Lengths are in points. */
#ifndef WG_EDITION_BOOK_KDP_H
#define WG_EDITION_BOOK_KDP_H

#include "core/options.h"
#include "layout/paper.h"

enum { WG_FEWEST_PAGES = 24, WG_FEWEST_FOR_SPINE_TEXT = 80, WG_LEAST_DPI = 300 };

#define WG_BLEED (0.125 * WG_INCH)
#define WG_SAFE_MARGIN (0.25 * WG_INCH)
#define WG_SPINE_MARGIN (0.0625 * WG_INCH)
#define WG_BARCODE_HEIGHT (1.2 * WG_INCH)

wg_point wg_trim_of(const wg_options *options);
double wg_least_gutter(size_t pages);
size_t wg_most_pages(const wg_options *options);
double wg_spine_width(const wg_options *options, size_t pages);

/* Of a cover, with its bleed: the front, and the whole. */
wg_point wg_front_size(const wg_options *options);
wg_point wg_wrap_size(const wg_options *options, size_t pages);

/* The fewest that a length needs. */
int wg_pixels_for(double points);

/* For the image of an option that is printed at a size, if its pixels are known. `name` tells it
 * from the option's others, or is NULL. */
void wg_warn_if_coarse(const wg_options *options, const char *option, const char *name,
                       wg_image image, wg_point size);

/* Warns if KDP prints no paperback in a language. */
void wg_warn_if_unprinted(const wg_options *options, const char *language, bool rtl);

#endif
