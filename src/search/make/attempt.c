#include "search/make/attempt.h"

#include "search/make/fill.h"
#include "search/place/polish.h"
#include "search/place/scatter.h"
#include "util/error.h"

#include <stdio.h>

/* Rough prices, in steps, of the work outside the packer. */
enum { STEPS_PER_WORD = 300, STEPS_PER_FILL = 5000, STEPS_PER_CELL = 200, MOST_FILLS = 400 };

/* Measures the longest straight line and the number of links, along the allowed axes. */
static int64_t measure_lines(const wg_placement *placement, const wg_plan *plan, int *longest)
{
    const wg_grid *grid = &placement->grid;
    int64_t links = 0;
    *longest = WG_MIN(placement->area, 1);
    for (int axis = 0; axis < WG_AXES; axis++) {
        if (!wg_plan_allows_axis(plan, axis))
            continue;
        const wg_compass_point *way = &wg_compass[wg_direction_of(axis, false)];
        if (placement->area == grid->width * grid->height) {
            int line =
                WG_MIN(way->down ? grid->height : INT32_MAX, way->right ? grid->width : INT32_MAX);
            *longest = WG_MAX(*longest, line);
            links += (int64_t)(grid->height - way->down) * (grid->width - (way->right != 0));
            continue;
        }
        for (int first = 0, step = placement->steps[axis]; first < step; first++)
            for (int at = first, line = 0; at < grid->size; at += step) {
                line = grid->cells[at] == WG_WALL ? 0 : line + 1;
                links += line > 1;
                *longest = WG_MAX(*longest, line);
            }
    }
    return links;
}

static bool is_provably_impossible(wg_attempt *attempt, const wg_placement *placement,
                                   const wg_plan *plan)
{
    int64_t links = measure_lines(placement, plan, &attempt->longest_line);
    attempt->setback = WG_WORD_TOO_LONG;
    if (wg_plan_longest(plan)->length > attempt->longest_line)
        return true;
    attempt->setback = WG_TOO_MANY_LETTERS;
    return plan->least_cells > placement->area ||
           plan->letters - (int64_t)plan->list->count > links;
}

static void remember_stray(wg_attempt *attempt, const wg_placement *placement, wg_run stray)
{
    uint32_t state = 0;
    for (int i = 0; i < stray.length; i++)
        state =
            wg_matcher_step(placement->matcher, state,
                            placement->grid.cells[stray.first + i * placement->steps[stray.axis]]);
    const wg_node *match =
        &placement->matcher->nodes[wg_matcher_node(placement->matcher, state)->match];
    const wg_pattern *pattern = &placement->matcher->patterns[match->first_pattern];
    if (state & WG_MATCHED && !pattern->blocked)
        snprintf(attempt->stray, sizeof attempt->stray, "%s",
                 wg_excerpt(placement->list->words[pattern->word].text).text);
}

/* Takes up the filler, the one-cell words, and a word in the obstacle or else any word.
 * Returns how many words of several cells that leaves to place. */
static size_t shake(wg_placement *placement, const wg_plan *plan, wg_run obstacle,
                    wg_random *random)
{
    wg_placement_erase_filler(placement);
    for (size_t rank = plan->long_words; rank < plan->list->count; rank++)
        if (placement->spots[plan->order[rank]].start)
            wg_placement_lift(placement, plan->order[rank]);
    if (plan->long_words == 0)
        return 0;
    int cell = obstacle.first + wg_random_between(random, 0, WG_MAX(obstacle.length - 1, 0)) *
                                    placement->steps[obstacle.axis];
    uint32_t word =
        obstacle.length ? wg_placement_word_at(placement, cell, WG_NO_WORD) : WG_NO_WORD;
    bool is_in_message = word == WG_NO_WORD && obstacle.length > 1 && plan->message;
    if (word == WG_NO_WORD)
        word = plan->order[wg_random_below(random, (uint32_t)plan->long_words)];
    wg_placement_lift(placement, word);
    /* A message that spells a stray by itself, as CLASS does, needs a word to run through it. */
    return !(is_in_message && wg_scatter_over(placement, plan, word, cell, random));
}

static void start_over(wg_placement *placement, const wg_plan *plan)
{
    for (size_t rank = 0; rank < plan->long_words; rank++)
        if (placement->spots[plan->order[rank]].start)
            wg_placement_lift(placement, plan->order[rank]);
}

typedef struct arranger {
    wg_attempt *attempt;
    wg_weaver weaver;
    size_t left; /* words of several cells that are not placed */
    int fills;
} arranger;

/* Places all the words of several cells, afresh or from where they are. Weaving never costs a
 * puzzle: after a few failures, looks no longer count. */
static wg_status place_words(arranger *self, bool is_afresh, wg_error *error)
{
    enum { MOST_FILLS_FOR_LOOKS = 40 };
    wg_attempt *attempt = self->attempt;
    wg_weaver *weaver = &self->weaver;
    wg_placement *placement = weaver->placement;
    const wg_plan *plan = weaver->plan;
    bool minds_looks = is_afresh && weaver->threads && self->fills < MOST_FILLS_FOR_LOOKS;
    bool needs_packing =
        10 * plan->letters > 9 * placement->area; /* which starts best from scatter */
    bool is_woven = minds_looks && !placement->is_apart && plan->filler.count && !needs_packing;
    if (is_afresh) {
        start_over(placement, plan);
        self->left = is_woven ? wg_weave(weaver)
                              : wg_scatter(placement, plan, weaver->careful, weaver->random);
        attempt->steps -= STEPS_PER_WORD * (int64_t)plan->long_words;
    }
    if (self->left || !wg_leaves_right_room(placement, plan)) {
        wg_status status =
            wg_pack(placement, plan, weaver->random, &attempt->steps, &attempt->shortfall, error);
        if (self->fills == 0)
            attempt->setback = attempt->shortfall.left ? WG_WORDS_LEFT_OVER : WG_WRONG_ROOM;
        WG_TRY(status);
        is_woven = false;
    }
    if (minds_looks)
        wg_polish(weaver, is_woven);
    return WG_OK;
}

static wg_status arrange(wg_attempt *attempt, wg_placement *placement, const wg_plan *plan,
                         wg_random *random, wg_error *error)
{
    enum { FILLS_PER_FRESH_START = 8, FEW_LETTERS = 200 };
    /* A few words seldom form a stray among themselves. It is quicker to let the scan catch that
     * and start again than to check each word as it is placed. */
    int hasty_fills = plan->letters < FEW_LETTERS && 3 * plan->letters < 2 * placement->area;
    arranger self = {.attempt = attempt,
                     .weaver = {.placement = placement, .plan = plan, .random = random}};
    if (plan->recipe->placement <= WG_PLACEMENT_APART && !wg_weaver_init(&self.weaver))
        return WG_OUT_OF_MEMORY(error);
    for (; self.fills < MOST_FILLS && (self.fills == 0 || attempt->steps > 0); self.fills++) {
        self.weaver.careful = self.fills >= hasty_fills;
        WG_TRY(place_words(
            &self, self.fills % FILLS_PER_FRESH_START == 0 || self.fills == hasty_fills, error));
        wg_run obstacle = {0};
        wg_status status = wg_scatter_singles(placement, plan, random)
                               ? wg_fill(placement, plan, random, &obstacle, error)
                               : WG_NO_RESULT;
        if (status != WG_NO_RESULT)
            return status;
        attempt->setback = WG_STRAYS_REMAIN;
        attempt->steps -= STEPS_PER_FILL +
                          (wg_plan_is_exact(plan) ? 10 : STEPS_PER_CELL) * (int64_t)placement->area;
        remember_stray(attempt, placement, obstacle);
        self.left = shake(placement, plan, obstacle, random);
    }
    return WG_NO_RESULT;
}

wg_status wg_attempt_run(wg_attempt *attempt, const wg_plan *plan, wg_random *random,
                         wg_error *error)
{
    wg_placement *placement =
        wg_placement_new(plan->list, &plan->matcher, attempt->width, attempt->height);
    if (!placement)
        return WG_OUT_OF_MEMORY(error);
    attempt->area = placement->area = wg_shape_carve(&plan->recipe->shape, &placement->grid);
    placement->is_apart = plan->recipe->placement == WG_PLACEMENT_APART;
    attempt->shortfall = wg_no_progress;
    wg_status status = is_provably_impossible(attempt, placement, plan)
                           ? WG_NO_RESULT
                           : arrange(attempt, placement, plan, random, error);
    attempt->placement = status == WG_OK ? placement : NULL;
    if (status != WG_OK)
        wg_placement_free(placement);
    return status;
}
