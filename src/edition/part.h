/* Giving out the puzzles of one part of an edition, with the options that are its own. */
#ifndef WG_EDITION_PART_H
#define WG_EDITION_PART_H

#include "edition/series.h"

wg_status wg_give_part(const wg_edition *edition, const wg_part *part, const wg_outlet *outlet,
                       wg_report *report);

#endif
