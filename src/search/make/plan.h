/* What stays the same for every puzzle of one set of words. */
#ifndef WG_SEARCH_MAKE_PLAN_H
#define WG_SEARCH_MAKE_PLAN_H

#include "core/options.h"
#include "hunt/filler.h"
#include "hunt/shape.h"
#include "hunt/twists.h"
#include "search/place/letter_index.h"
#include "words/matcher.h"

/* The options, resolved. */
typedef struct wg_recipe {
    wg_size size;
    int fit;
    wg_size room;  /* that a comfortable size stays within, to share a page with its list; or 0 */
    wg_size usual; /* of the other grids of its book, or 0 */
    wg_shape shape;
    unsigned directions;
    int placement;
    bool crossing; /* seek crossings, even if they are not woven */
    int filler, effort;
    unsigned twists;
    size_t unlisted;
    uint64_t seed;
    int growth; /* of a comfortable size, in twelfths */
    const char *avoided, *message;
    bool message_is_first; /* and filler follows it */
    bool has_spare_filler; /* of another script, as the words' own can't be made clean */
    bool is_sampled;       /* so other puzzles have other words, which a size may not suit */
    wg_variant variant;
    wg_list *blocked;
} wg_recipe;

typedef struct wg_plan {
    wg_pool pool;
    const wg_recipe *recipe;
    wg_list *list;     /* its alphabet also has the letters of the filler and the message */
    uint32_t *order;   /* of placing: longest first */
    size_t long_words; /* words of two or more cells, which come first in that order */
    int letters;       /* in all the words */
    int least_cells;   /* fewer can't hold them, however they cross */
    wg_cell *message;
    int message_length;
    wg_filler filler;      /* which has no letters if the message takes every cell left over */
    wg_letter_index index; /* if the words are to be woven */
    wg_matcher matcher;
} wg_plan;

/* Plans for some words of a list, given by rising indices, or for all if `chosen` is NULL.
 * The recipe must outlive the plan. */
wg_status wg_plan_new(const wg_recipe *recipe, const wg_list *source, const uint32_t *chosen,
                      size_t count, wg_plan **plan, wg_report *report);
void wg_plan_free(wg_plan *plan);

void wg_advise_shorter_list(wg_report *report);

static inline const wg_word *wg_plan_longest(const wg_plan *plan)
{
    return &plan->list->words[plan->order[0]];
}

static inline bool wg_plan_is_even(const wg_plan *plan)
{
    return plan->recipe->placement != WG_PLACEMENT_RANDOM;
}

/* Whether a message has to take all the cells that are left over. */
static inline bool wg_plan_is_exact(const wg_plan *plan)
{
    return plan->message && !plan->recipe->message_is_first;
}

static inline bool wg_plan_allows(const wg_plan *plan, int direction)
{
    return plan->recipe->directions >> direction & 1;
}

static inline bool wg_plan_allows_axis(const wg_plan *plan, int axis)
{
    return wg_plan_allows(plan, wg_direction_of(axis, false)) ||
           wg_plan_allows(plan, wg_direction_of(axis, true));
}

#endif
