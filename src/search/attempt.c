#include "search/attempt.h"

#include "core/error.h"
#include "search/fill.h"
#include "search/scatter.h"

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
    uint32_t word = WG_NO_WORD;
    if (obstacle.length) {
        int offset =
            wg_random_between(random, 0, obstacle.length - 1) * placement->steps[obstacle.axis];
        word = wg_placement_word_at(placement, obstacle.first + offset, WG_NO_WORD);
    }
    if (word == WG_NO_WORD)
        word = plan->order[wg_random_below(random, (uint32_t)plan->long_words)];
    wg_placement_lift(placement, word);
    return 1;
}

static void start_over(wg_placement *placement, const wg_plan *plan)
{
    for (size_t rank = 0; rank < plan->long_words; rank++)
        if (placement->spots[plan->order[rank]].start)
            wg_placement_lift(placement, plan->order[rank]);
}

static wg_status arrange(wg_attempt *attempt, wg_placement *placement, const wg_plan *plan,
                         wg_random *random, wg_error *error)
{
    enum { FILLS_PER_FRESH_START = 8, FEW_LETTERS = 200 };
    /* A few words seldom form a stray among themselves. It is quicker to let the scan catch that
     * and start again than to check each word as it is placed. */
    int hasty_fills = plan->letters < FEW_LETTERS && 3 * plan->letters < 2 * placement->area;
    size_t left = 0;
    for (int fills = 0; fills < MOST_FILLS && (fills == 0 || attempt->steps > 0); fills++) {
        if (fills % FILLS_PER_FRESH_START == 0 || fills == hasty_fills) {
            start_over(placement, plan);
            left = wg_scatter(placement, plan, fills >= hasty_fills, random);
            attempt->steps -= STEPS_PER_WORD * (int64_t)plan->long_words;
        }
        if (left || !wg_leaves_right_room(placement, plan)) {
            wg_status status =
                wg_pack(placement, plan, random, &attempt->steps, &attempt->shortfall, error);
            if (fills == 0)
                attempt->setback = attempt->shortfall.left ? WG_WORDS_LEFT_OVER : WG_WRONG_ROOM;
            WG_TRY(status);
        }
        wg_run obstacle = {0};
        wg_status status = wg_scatter_singles(placement, plan, random)
                               ? wg_fill(placement, plan, random, &obstacle, error)
                               : WG_NO_RESULT;
        if (status != WG_NO_RESULT)
            return status;
        attempt->setback = WG_STRAYS_REMAIN;
        attempt->steps -=
            STEPS_PER_FILL + (plan->message ? 10 : STEPS_PER_CELL) * (int64_t)placement->area;
        remember_stray(attempt, placement, obstacle);
        left = shake(placement, plan, obstacle, random);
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
    attempt->shortfall = wg_no_progress;
    wg_status status = is_provably_impossible(attempt, placement, plan)
                           ? WG_NO_RESULT
                           : arrange(attempt, placement, plan, random, error);
    attempt->placement = status == WG_OK ? placement : NULL;
    if (status != WG_OK)
        wg_placement_free(placement);
    return status;
}
