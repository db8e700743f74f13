#include "search/make/sizing.h"

#include <stdlib.h>

enum {
    LEAST_COMFORTABLE_SIDE = 8,
    COMFORTABLE_PERCENT = 55,
    LARGEST_NATIVE_MASK = 64,
    TWELFTHS = 12
};

typedef struct sizer {
    const wg_plan *plan;
    wg_random random; /* every attempt starts from a copy, so asking for its size repeats it */
    int64_t steps;
    wg_report *report;
} sizer;

/* One unit of effort. A few words have few arrangements, and are soon exhausted. */
static int64_t full_steps(const wg_plan *plan)
{
    int64_t words = (int64_t)WG_MIN(plan->list->count, 100) + 2;
    return WG_MIN(WG_STEPS_PER_EFFORT, 40000 * words * words * words);
}

/* Enough for a size that is not hard. */
static int64_t quick_steps(const wg_plan *plan)
{
    return WG_MIN(full_steps(plan) / 8, WG_STEPS_PER_EFFORT / 128) +
           12000 * (int64_t)plan->long_words;
}

static wg_status run(sizer *self, wg_attempt *attempt, int64_t steps)
{
    wg_random random = self->random;
    attempt->steps = steps;
    wg_status status = wg_attempt_run(attempt, self->plan, &random, &self->report->error);
    self->steps -= steps - attempt->steps;
    return status;
}

/* A square, or for a mask a rectangle of its proportions with this longer side. */
static wg_attempt of_side(const wg_plan *plan, int side)
{
    const wg_shape *mask = &plan->recipe->shape;
    int longer = WG_MAX(mask->width, mask->height);
    if (longer == 0)
        return (wg_attempt){.width = side, .height = side};
    return (wg_attempt){.width = WG_MAX(1, (side * mask->width + longer / 2) / longer),
                        .height = WG_MAX(1, (side * mask->height + longer / 2) / longer)};
}

static int side_of(const wg_attempt *attempt)
{
    return WG_MAX(attempt->width, attempt->height);
}

static int larger(int side)
{
    return side == WG_MAX_GRID ? side + 1 : WG_MIN(side + 1 + side / 16, WG_MAX_GRID);
}

static int side_for_area(const wg_plan *plan, int64_t area)
{
    int side = WG_MIN(wg_square_side((size_t)area), WG_MAX_GRID);
    for (; side < WG_MAX_GRID; side = larger(side)) {
        wg_attempt size = of_side(plan, side);
        if (wg_shape_area(&plan->recipe->shape, size.width, size.height) >= area)
            break;
    }
    return side;
}

int wg_comfortable_area(int letters, int growth)
{
    int scale = TWELFTHS + growth;
    return (int)((int64_t)letters * 100 / COMFORTABLE_PERCENT * scale * scale /
                 (TWELFTHS * TWELFTHS));
}

static int comfortable_side(const wg_plan *plan)
{
    const wg_shape *shape = &plan->recipe->shape;
    int native = WG_MAX(shape->width, shape->height);
    if (native && native <= LARGEST_NATIVE_MASK)
        return native;
    int side =
        WG_MAX(side_for_area(plan, wg_comfortable_area(plan->letters, 0) + plan->message_length),
               wg_plan_longest(plan)->length + 1);
    if (wg_shape_is_plain(shape))
        side = WG_MAX(side, LEAST_COMFORTABLE_SIDE);
    side += plan->recipe->growth * WG_MAX(1, (side + TWELFTHS / 3) / TWELFTHS);
    side = WG_MIN(wg_shape_good_side(shape, side), WG_MAX_GRID);
    int fit = plan->recipe->fit;
    return fit * fit >= plan->letters * 3 / 4 ? WG_MIN(side, fit) : side;
}

/* Finds the first size from `side` up that is not hard. */
static wg_status grow(sizer *self, int side, wg_attempt *attempt)
{
    enum { MOST_UNFILLABLE = 4 }; /* more room doesn't help with that */
    wg_status status = WG_NO_RESULT;
    for (int unfillable = 0;
         side <= WG_MAX_GRID && status == WG_NO_RESULT && unfillable < MOST_UNFILLABLE;
         side = larger(side)) {
        *attempt = of_side(self->plan, side);
        status = run(self, attempt, quick_steps(self->plan));
        unfillable += attempt->setback == WG_STRAYS_REMAIN ||
                      (attempt->setback == WG_WRONG_ROOM && attempt->shortfall.spare > 0);
    }
    return status;
}

/* A comfortable size, made snugger or oblong if it would be larger than its room. */
static wg_status within_room(sizer *self, wg_attempt *attempt)
{
    const wg_plan *plan = self->plan;
    const wg_shape *shape = &plan->recipe->shape;
    wg_size room = plan->recipe->room;
    int side = comfortable_side(plan), longest = wg_plan_longest(plan)->length;
    wg_attempt usual = of_side(plan, WG_MAX(side, longest));
    if (!room.width || (usual.width <= room.width && usual.height <= room.height))
        return grow(self, side, attempt);
    if (!wg_shape_is_plain(shape))
        return grow(self, shape->sums ? side : WG_MIN(room.width, room.height), attempt);
    int area = wg_comfortable_area(plan->letters, plan->recipe->growth) + plan->message_length;
    int width = WG_MIN(room.width, WG_MAX(longest, (area - 1) / WG_MIN(side, room.height) + 1));
    int height = WG_MIN(room.height, WG_MAX(longest > width ? longest : WG_MIN(side, width),
                                            (area - 1) / width + 1));
    *attempt = (wg_attempt){.width = width, .height = height};
    wg_status status = run(self, attempt, quick_steps(plan));
    if (status == WG_NO_RESULT) {
        *attempt = (wg_attempt){.width = room.width, .height = room.height};
        status = run(self, attempt, 4 * quick_steps(plan));
    }
    return status == WG_NO_RESULT ? grow(self, side, attempt) : status;
}

/* The size of the book's other grids, made longer one way if a word needs that. Words that it can't
 * hold get a size of their own. */
static wg_status like_the_others(sizer *self, wg_attempt *attempt)
{
    const wg_plan *plan = self->plan;
    wg_size size = plan->recipe->usual, room = plan->recipe->room;
    int longest = wg_plan_longest(plan)->length;
    if (longest > WG_MAX(size.width, size.height))
        *(longest <= room.width ? &size.width : &size.height) = longest;
    bool is_legible =
        longest <= WG_MAX(WG_MAX(room.width, room.height),
                          WG_MAX(plan->recipe->usual.width, plan->recipe->usual.height));
    *attempt = (wg_attempt){.width = size.width, .height = size.height};
    wg_status status =
        plan->recipe->usual.width && is_legible && wg_shape_is_plain(&plan->recipe->shape)
            ? run(self, attempt, 4 * quick_steps(plan))
            : WG_NO_RESULT;
    return status == WG_NO_RESULT ? within_room(self, attempt) : status;
}

/* Replaces the best attempt if a side works. */
static wg_status improve(sizer *self, int side, int64_t steps, wg_attempt *best)
{
    wg_attempt attempt = of_side(self->plan, side);
    WG_TRY(run(self, &attempt, steps));
    wg_placement_free(best->placement);
    *best = attempt;
    return WG_OK;
}

/* Halves its way through the easy sizes, then spends all that is left on one size at a time. */
static wg_status shrink(sizer *self, wg_attempt *best)
{
    wg_status status = WG_OK;
    for (int hard = side_for_area(self->plan, self->plan->letters / 2) - 1;
         side_of(best) - hard > 1 && self->steps > 0 && status != WG_NO_MEMORY;) {
        int side = (hard + side_of(best)) / 2;
        status = improve(self, side, quick_steps(self->plan), best);
        hard = status == WG_OK ? hard : side;
    }
    if (status != WG_NO_MEMORY)
        status = WG_OK;
    while (status == WG_OK && side_of(best) > 1 && self->steps > 0)
        status = improve(self, side_of(best) - 1, self->steps, best);
    return status == WG_NO_MEMORY ? status : WG_OK;
}

typedef struct candidate {
    int width, height;
    int64_t demerit;
} candidate;

enum { CANDIDATES = 8, PAST_ITS_ROOM = 100 };

/* With a message, a size fixes how many letters the words must share. Ranks it by how far that is
 * from what comes easily, and by how far it is from square. Negative: out of the question. */
static int64_t demerit_of(const wg_plan *plan, int width, int height)
{
    int64_t shared = (int64_t)plan->letters + plan->message_length -
                     wg_shape_area(&plan->recipe->shape, width, height);
    int percent = (int)(100 * shared / plan->letters);
    if (shared < 0 || (shared && plan->recipe->placement == WG_PLACEMENT_APART) || percent > 35 ||
        WG_MAX(width, height) < wg_plan_longest(plan)->length)
        return -1;
    int ideal = plan->recipe->size.tight                        ? 16
                : plan->recipe->placement == WG_PLACEMENT_WOVEN ? 9
                                                                : 6;
    int excess = abs(width - height) * 100 / WG_MAX(width, height);
    if (plan->recipe->shape.sums)
        excess = 0;
    wg_size room = plan->recipe->room;
    if (room.width && (width > room.width || height > room.height))
        excess += PAST_ITS_ROOM;
    return (int64_t)abs(percent - ideal) * (percent > ideal ? 2 : 1) + excess + (height > width);
}

/* A short list may fill only a strip, which is better than no puzzle. An outline would be bent out
 * of shape. */
static bool is_too_narrow(const wg_plan *plan, int width, int height)
{
    const wg_shape *shape = &plan->recipe->shape;
    enum { SPARE = 3 }; /* cells beyond the longest word */
    int needed =
        wg_shape_is_plain(shape) && width > height ? wg_plan_longest(plan)->length + SPARE : 0;
    return !shape->sums &&
           WG_MAX(width, height) > wg_most_length(WG_MIN(width, height), needed) + 1;
}

static size_t rank_candidates(const wg_plan *plan, candidate best[CANDIDATES + 1])
{
    enum { REACH = 8 };
    int side = side_for_area(plan, (int64_t)plan->letters * 94 / 100 + plan->message_length);
    wg_attempt centre = of_side(plan, side);
    int reach = wg_shape_is_plain(&plan->recipe->shape) ? REACH + side / 8 : REACH / 2;
    size_t count = 0;
    for (int width = WG_MAX(1, centre.width - reach); width <= centre.width + reach; width++)
        for (int height = WG_MAX(1, centre.height - reach); height <= centre.height + reach;
             height++) {
            if (WG_MAX(width, height) > WG_MAX_GRID || is_too_narrow(plan, width, height))
                continue;
            candidate next = {width, height, demerit_of(plan, width, height)};
            if (next.demerit < 0)
                continue;
            size_t at = count;
            for (; at > 0 && best[at - 1].demerit > next.demerit; at--)
                best[at] = best[at - 1];
            best[at] = next;
            count = WG_MIN(count + 1, CANDIDATES);
        }
    return count;
}

/* Tries the least grid that holds the words and the message with no sharing, and then larger ones
 * until the words go in. */
static wg_status measure_message(sizer *self, wg_attempt *attempt)
{
    const wg_plan *plan = self->plan;
    int cells = plan->letters + plan->message_length, longest = wg_plan_longest(plan)->length;
    int side = side_for_area(plan, cells);
    bool is_strip = wg_shape_is_plain(&plan->recipe->shape) && side < longest;
    if (is_strip)
        side = WG_MAX((cells + longest - 1) / longest, (longest + 2) / 3);
    wg_status status = WG_NO_RESULT;
    attempt->setback = WG_WORDS_LEFT_OVER;
    for (; side <= WG_MAX_GRID && status == WG_NO_RESULT && attempt->setback < WG_WRONG_ROOM;
         side += 1 + side / 64) {
        *attempt = of_side(plan, side);
        attempt->width = is_strip ? WG_MAX(side, longest) : attempt->width;
        status = run(self, attempt, quick_steps(plan));
    }
    return status;
}

/* Finds a size that the words and the message fill exactly. Failing that, leaves an attempt that
 * says how far off the message is. */
static wg_status fit_message(sizer *self, bool thorough, wg_attempt *attempt)
{
    const wg_plan *plan = self->plan;
    const wg_shape *mask = &plan->recipe->shape;
    if (mask->sums && WG_MAX(mask->width, mask->height) <= LARGEST_NATIVE_MASK) {
        *attempt = (wg_attempt){.width = mask->width, .height = mask->height};
        return run(self, attempt, self->steps);
    }
    candidate candidates[CANDIDATES + 1];
    size_t count = rank_candidates(plan, candidates);
    size_t first = plan->recipe->variant.ease ? (size_t)plan->recipe->variant.draw + 1 : 0;
    for (int pass = 0; pass <= thorough; pass++)
        for (size_t i = 0; i < count; i++) {
            candidate next = candidates[(first + i) % count];
            *attempt = (wg_attempt){.width = next.width, .height = next.height};
            int64_t share = self->steps / (int64_t)(count - i);
            wg_status status = run(self, attempt, pass ? share : quick_steps(plan));
            if (status != WG_NO_RESULT)
                return status;
        }
    if (count && attempt->setback == WG_STRAYS_REMAIN)
        return WG_NO_RESULT;
    return measure_message(self, attempt);
}

static wg_status at_given_size(sizer *self, wg_attempt *attempt)
{
    const wg_plan *plan = self->plan;
    *attempt = (wg_attempt){.width = plan->recipe->size.width, .height = plan->recipe->size.height};
    int64_t steps = self->steps;
    if (wg_plan_is_exact(
            plan)) { /* where it can't be exact, search only to tell how far off it is */
        int area = wg_shape_area(&plan->recipe->shape, attempt->width, attempt->height);
        if (area > plan->letters + plan->message_length ||
            area < plan->least_cells + plan->message_length)
            steps = quick_steps(plan);
    }
    return run(self, attempt, steps);
}

static void explain_with_remedy(sizer *self, const wg_attempt *failed)
{
    const wg_plan *plan = self->plan;
    wg_attempt remedy = {0};
    int side = WG_MAX(WG_MIN(failed->width, failed->height) + 1, wg_plan_longest(plan)->length);
    side = WG_MAX(side, side_for_area(plan, (int64_t)plan->letters * 3 / 4));
    if (wg_plan_is_exact(plan))
        fit_message(self, false, &remedy);
    else if (failed->setback != WG_STRAYS_REMAIN)
        grow(self, side, &remedy);
    wg_explain(plan, failed, remedy.placement ? &remedy : NULL, self->report);
    wg_placement_free(remedy.placement);
}

wg_status wg_place_words(const wg_plan *plan, wg_random random, wg_placement **placement,
                         wg_setback *setback, wg_report *report)
{
    const wg_size *size = &plan->recipe->size;
    sizer self = {plan, random, full_steps(plan) * plan->recipe->effort, report};
    wg_attempt attempt = {0};
    wg_status status = size->width              ? at_given_size(&self, &attempt)
                       : wg_plan_is_exact(plan) ? fit_message(&self, true, &attempt)
                       : size->tight            ? grow(&self, comfortable_side(plan), &attempt)
                                                : like_the_others(&self, &attempt);
    if (status == WG_OK && size->tight && !wg_plan_is_exact(plan))
        status = shrink(&self, &attempt);
    else if (status == WG_NO_RESULT && size->width)
        explain_with_remedy(&self, &attempt);
    else if (status == WG_NO_RESULT)
        wg_explain(plan, &attempt, NULL, report);
    *setback = attempt.setback;
    *placement = status == WG_OK ? attempt.placement : NULL;
    if (status != WG_OK)
        wg_placement_free(attempt.placement);
    return status;
}
