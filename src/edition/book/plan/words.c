/* The lists with nothing to spare take their words first. Each of the others then takes those that
 * are least used, and among them those that fewest other lists could use. */
#include "edition/book/plan/words.h"

#include "core/random.h"
#include "edition/book/tally.h"
#include "util/number.h"

#include <stdlib.h>

enum { LONG_WORD = 12 }; /* beyond which a word of a topic would widen the grid */

typedef struct chooser {
    wg_tally used, offered; /* both empty, unless repeats are to be avoided */
    bool avoids_repeats;
} chooser;

typedef struct candidate {
    uint32_t index, demerit, offers, lot;
} candidate;

static int compare_merits(const void *left, const void *right)
{
    const candidate *a = left, *b = right;
    return a->demerit != b->demerit ? WG_COMPARE(a->demerit, b->demerit)
           : a->offers != b->offers ? WG_COMPARE(a->offers, b->offers)
           : a->lot != b->lot       ? WG_COMPARE(a->lot, b->lot)
                                    : WG_COMPARE(a->index, b->index);
}

/* To avoid repeats, a topic that is used whole may lose up to a third. */
static size_t fewest_of(const chooser *self, const wg_list *list, wg_want want)
{
    if (!want.may_choose)
        return list->count;
    if (want.count)
        return (size_t)WG_MIN(want.count, list->count);
    return list->is_topic && self->avoids_repeats ? list->count - list->count / 3 : list->count;
}

static void tally_words(const chooser *self, wg_tally *tally, const wg_list *list, size_t part)
{
    for (size_t i = 0; i < list->count && self->avoids_repeats; i++)
        wg_tally_add(tally, list->words[i].text, (uint32_t)part);
}

static wg_status choose(chooser *self, wg_list **list, wg_want want, wg_pool *pool, wg_error *error)
{
    const wg_list *whole = *list;
    candidate *all = WG_NEW(pool, candidate, whole->count);
    uint32_t *chosen = WG_NEW(pool, uint32_t, whole->count);
    if (!all || !chosen)
        return WG_OUT_OF_MEMORY(error);
    wg_random random = wg_random_stream(want.seed, wg_list_digest(whole));
    for (uint32_t i = 0; i < whole->count; i++) {
        const wg_word *word = &whole->words[i];
        int excess = whole->is_topic && want.count ? WG_MAX(word->length - LONG_WORD, 0) : 0;
        all[i] =
            (candidate){i, 2 * (uint32_t)wg_tally_count(&self->used, word->text) + (uint32_t)excess,
                        (uint32_t)wg_tally_count(&self->offered, word->text),
                        (uint32_t)wg_random_next(&random)};
    }
    qsort(all, whole->count, sizeof *all, compare_merits);
    size_t count = 0;
    for (; count < whole->count &&
           (count < fewest_of(self, whole, want) || (!want.count && !all[count].demerit));
         count++)
        chosen[count] = all[count].index;
    qsort(chosen, count, sizeof *chosen, wg_compare_indices);
    wg_list *part;
    wg_status status = wg_list_select(whole, chosen, count, &part, error);
    if (status == WG_OK)
        status = wg_list_copy_details(part, whole, error);
    *list = status == WG_OK ? part : *list;
    if (status != WG_OK)
        wg_list_free(part);
    return status;
}

wg_status wg_choose_words(wg_edition *plan, const wg_want *wants, wg_error *error)
{
    chooser self = {.avoids_repeats = plan->options->avoid_repeats};
    wg_status status = WG_OK;
    for (size_t i = 0; i < plan->part_count; i++) {
        wg_puzzle puzzle = plan->parts[i].puzzle;
        const wg_list *list =
            puzzle.own ? puzzle.kind->describe(puzzle.own).words : plan->parts[i].list;
        if (list)
            tally_words(&self,
                        fewest_of(&self, list, wants[i]) < list->count ? &self.offered : &self.used,
                        list, i);
    }
    for (size_t i = 0; i < plan->part_count && status == WG_OK; i++) {
        wg_list *whole = plan->parts[i].list;
        if (!whole || fewest_of(&self, whole, wants[i]) == whole->count)
            continue;
        status = choose(&self, &plan->parts[i].list, wants[i], &plan->pool, error);
        if (status == WG_OK) {
            tally_words(&self, &self.used, plan->parts[i].list, i);
            wg_list_free(whole); /* which the edition still has */
        }
    }
    if (self.used.pool.failed || self.offered.pool.failed)
        status = WG_OUT_OF_MEMORY(error);
    wg_tally_free(&self.used);
    wg_tally_free(&self.offered);
    return status;
}
