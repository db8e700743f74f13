/* Boards for those who bring no words: each has a built-in topic, or a proverb. */
#ifndef WG_SCRAMBLE_MAKE_THEME_H
#define WG_SCRAMBLE_MAKE_THEME_H

#include "scramble/make/deal.h"

/* As wg_deal. The boards of a set take the themes in turn, as the days do. */
wg_status wg_deal_theme(const wg_options *options, uint64_t number, wg_variant variant,
                        wg_scramble **puzzle, wg_report *report);

#endif
