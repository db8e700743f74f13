/* The small parts of a sheet. Each is put where a flow has got to, and moves it down. */
#ifndef WG_LAYOUT_PARTS_H
#define WG_LAYOUT_PARTS_H

#include "layout/flow.h"
#include "words/list.h"

/* Lines for the name and the date, beside any logo. */
void wg_put_fields(wg_flow *flow);

/* The title of a puzzle, with any rule that the style has under it. */
void wg_put_heading(wg_flow *flow, const char *text, double size);

/* The words, and an arrow for each direction that has a bit. Returns the size of its type. */
double wg_put_instruction(wg_flow *flow, const char *text, unsigned directions);

/* A word and such arrows, on the last line of a flow, which stays where it is. */
void wg_put_signpost(wg_flow *flow, const char *text, unsigned directions);

/* A line for each _ of `blanks`, which is so many ems long. Spaces part its words. */
void wg_put_blanks(wg_flow *flow, const char *label, const char *blanks, double ems);

/* A paragraph with a line round it, if it is all on one page. */
void wg_put_boxed(wg_flow *flow, const char *text, wg_type type);

/* Prose, with a line under each word of the list. */
void wg_put_passage(wg_flow *flow, const char *passage, const wg_list *words, double size);

/* Puts a line at the foot of a flow, and raises its bottom. Any text may be "". `sign` is that of a
 * level, or WG_NO_SIGN. */
enum { WG_NO_SIGN = -1 };
void wg_put_foot(wg_flow *flow, const char *start, const char *middle, const char *end, int sign);

/* The largest size of an image within a box; the box itself if the image's shape is unknown. */
wg_point wg_fit_image(wg_image image, wg_point box);

#endif
