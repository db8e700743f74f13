#include "edition/book/plan/plan.h"

#include "core/random.h"
#include "edition/book/plan/words.h"
#include "edition/options/options.h"
#include "edition/part.h"
#include "edition/sheets/room.h"
#include "puzzle/kinds.h"

typedef struct planner {
    wg_edition *plan;
    wg_want *wants;                /* by part */
    wg_demand *demands[WG_LEVELS]; /* in the plan's pool */
    size_t counts[WG_LEVELS];
    const wg_kind *kind; /* of the parts that have a size to agree on */
} planner;

/* Any other fault is the part's own. */
static wg_status visit_all(planner *self, wg_visitor *visit, wg_error *error)
{
    const wg_edition *plan = self->plan;
    for (const wg_part *part = plan->parts; part < plan->parts + plan->part_count; part++)
        if (part->list && wg_visit_levels(plan, part, visit, self, &(wg_report){0}) == WG_NO_MEMORY)
            return WG_OUT_OF_MEMORY(error);
    return WG_OK;
}

/* A message has to suit its words, so a list that has one keeps them all to try. */
static wg_status note_want(void *context, const wg_part *part, wg_options *own,
                           wg_look_sources sources, wg_report *report)
{
    (void)sources, (void)report;
    const planner *self = context;
    wg_want *want = &self->wants[part - self->plan->parts];
    want->seed =
        own->seed ^ wg_mix(part->redraws); /* without those, so that one changes no other */
    want->may_choose = wg_kind_at((size_t)own->kind)->usual_size && !own->message &&
                       self->plan->options->first == 1;
    want->count +=
        own->picks.count ? (uint64_t)own->picks.at[0] * WG_MIN(own->count, WG_MAX_WORDS) : 0;
    return WG_OK;
}

static wg_status note_demand(void *context, const wg_part *part, wg_options *own,
                             wg_look_sources sources, wg_report *report)
{
    planner *self = context;
    const wg_kind *kind = wg_kind_at((size_t)own->kind);
    const wg_list *list = part->list;
    if (!kind->usual_size || own->size.width || own->size.tight || own->shape || own->mask)
        return WG_OK;
    wg_looks *looks = NULL;
    sources.is_first = false;
    wg_status status = wg_gather_looks(own, sources, &looks, &report->error);
    if (status == WG_OK)
        status = wg_find_room(own, kind, list, looks, report);
    wg_looks_free(looks);
    WG_TRY(status);
    int level = own->levels.at[0];
    wg_demand *all =
        wg_pool_grow(&self->plan->pool, self->demands[level], self->counts[level], sizeof *all);
    if (!all)
        return WG_OUT_OF_MEMORY(&report->error);
    size_t pick = own->picks.count ? WG_MIN((size_t)own->picks.at[0], list->count) : list->count;
    (self->demands[level] = all)[self->counts[level]++] = (wg_demand){list, pick, own->room};
    self->kind = kind;
    return WG_OK;
}

static wg_status keep_ahead(void *part, const wg_puzzle *puzzle, wg_report *report)
{
    wg_puzzle *ahead = &((wg_part *)part)->ahead;
    *ahead =
        (wg_puzzle){puzzle->kind, puzzle->kind->copy(puzzle->own), wg_looks_retain(puzzle->looks)};
    return ahead->own ? WG_OK : WG_OUT_OF_MEMORY(&report->error);
}

/* One that fails is made again in its turn, to tell of that. */
static wg_status make_ahead(void *context, uint64_t index, wg_buffer *out, wg_error *error)
{
    (void)out, (void)error;
    const wg_edition *plan = context;
    wg_part *part = &plan->parts[index];
    if (part->list)
        wg_give_part(plan, part, &(wg_outlet){.take = keep_ahead, .context = part},
                     &(wg_report){0});
    return WG_OK;
}

static wg_status ignore(void *context, const void *bytes, size_t size, wg_error *error)
{
    (void)context, (void)bytes, (void)size, (void)error;
    return WG_OK;
}

/* With one puzzle to a list, the runner's threads would have nothing to share, so they share the
 * lists. */
static wg_status make_all_ahead(const wg_edition *plan, wg_error *error)
{
    wg_edition serial = *plan;
    serial.runner = NULL;
    if (!plan->runner || plan->options->count > 1 || plan->options->first > 1 ||
        plan->part_count > WG_MAX_PRINTED)
        return WG_OK;
    return plan->runner(plan->runner_context,
                        &(wg_work){plan->part_count, &serial, make_ahead, ignore}, error);
}

static wg_status settle(planner *self, wg_error *error)
{
    wg_edition *plan = self->plan;
    WG_TRY(visit_all(self, note_want, error));
    WG_TRY(wg_choose_words(plan, self->wants, error));
    WG_TRY(visit_all(self, note_demand, error));
    wg_size size = {0};
    for (int level = 0; level < WG_LEVELS; level++)
        if (self->counts[level])
            plan->usual[level] = size =
                self->kind->usual_size(self->demands[level], self->counts[level], level, size);
    return make_all_ahead(plan, error);
}

wg_status wg_plan_book(const wg_edition *edition, wg_edition *plan, wg_error *error)
{
    wg_options unheard = wg_options_borrow(edition->options);
    unheard.audience = (wg_audience){0};
    *plan = *edition;
    plan->pool = (wg_pool){0};
    plan->parts = WG_NEW(&plan->pool, wg_part, edition->part_count);
    planner self = {plan, .wants = WG_NEW(&plan->pool, wg_want, edition->part_count)};
    plan->part_count = plan->pool.failed ? 0 : edition->part_count;
    for (size_t i = 0; i < plan->part_count; i++) {
        plan->parts[i] = edition->parts[i];
        if (plan->parts[i].list)
            wg_list_retain(plan->parts[i].list);
    }
    plan->options = &unheard;
    wg_status status = plan->pool.failed ? WG_OUT_OF_MEMORY(error) : settle(&self, error);
    plan->options = edition->options;
    return status;
}

void wg_free_book_plan(wg_edition *plan)
{
    for (size_t i = 0; i < plan->part_count; i++) {
        wg_list_free(plan->parts[i].list);
        wg_puzzle_release(plan->parts[i].ahead);
    }
    wg_pool_free(&plan->pool);
}
