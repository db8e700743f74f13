/* The puzzles of one part of an edition, with the options that are its own. */
#ifndef WG_EDITION_PART_H
#define WG_EDITION_PART_H

#include "edition/options/looks.h"
#include "edition/series.h"

wg_status wg_give_part(const wg_edition *edition, const wg_part *part, const wg_outlet *outlet,
                       wg_report *report);

/* Takes a part's puzzles of one level, before they are made. It may change the options. */
typedef wg_status wg_visitor(void *context, const wg_part *part, wg_options *own,
                             wg_look_sources sources, wg_report *report);

/* For a part that is a series to make. */
wg_status wg_visit_levels(const wg_edition *edition, const wg_part *part, wg_visitor *visit,
                          void *context, wg_report *report);

#endif
