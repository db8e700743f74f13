/* The choices that options name, each ended by one with no value. */
#ifndef WG_EDITION_OPTIONS_CHOICES_H
#define WG_EDITION_OPTIONS_CHOICES_H

#include "edition/options/values.h"

extern const wg_listed_choice wg_accents_choices[], wg_hidings_choices[], wg_readings_choices[],
    wg_repeats_choices[], wg_levels_choices[], wg_fillers_choices[], wg_missings_choices[],
    wg_turns_choices[], wg_mixes_choices[], wg_placements_choices[], wg_message_fits_choices[],
    wg_deals_choices[], wg_difficulties_choices[], wg_formats_choices[], wg_keys_choices[],
    wg_supports_choices[], wg_lists_choices[], wg_cases_choices[], wg_papers_choices[],
    wg_shares_choices[], wg_parts_choices[], wg_stocks_choices[];

#endif
