/* Sizes of paper, in points. */
#ifndef WG_LAYOUT_PAPER_H
#define WG_LAYOUT_PAPER_H

#include "layout/draw/device.h"

#define WG_INCH 72.0

/* For a value of the option paper. */
wg_point wg_paper_size(int paper);

/* Reads a book's size in inches, such as "5.25x8", if Amazon KDP prints it. */
bool wg_parse_trim(const char *text, wg_point *size);

#endif
