/* Which of a list's words a puzzle has, and which of those it doesn't list. */
#ifndef WG_HUNT_HAND_H
#define WG_HUNT_HAND_H

#include "core/options.h"
#include "words/list.h"

/* The rising indices of `pick` words among `count`, for puzzle `number`; or NULL without memory.
 * The caller frees them. */
uint32_t *wg_deal_hand(size_t count, size_t pick, uint64_t seed, uint64_t number);

/* As wg_list_select, but so many of the words go to the end, unlisted. */
wg_status wg_select_for_hunt(const wg_list *source, const uint32_t *chosen, size_t count,
                             size_t unlisted, uint64_t seed, wg_list **list, wg_error *error);

/* Refuses a pick, or missing vowels, that the list can't give. */
wg_status wg_check_list_for_hunt(const wg_list *list, const wg_options *options, wg_report *report);

enum { WG_MOST_NAMED = 12 };

/* Some of the words, in quotes, for a message. */
wg_sentence wg_name_words(const wg_list *list, const uint32_t *words, size_t count);

/* For a grid whose vowels are missing. Of two words that only those tell apart, a topic loses one,
 * and any other list is refused. */
wg_status wg_list_without_twins(const wg_list *source, wg_list **list, wg_report *report);

#endif
