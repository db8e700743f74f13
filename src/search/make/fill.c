/* Fill blindly, scan once, and repair only the cells that were hit.
 *
 * A repair redraws a stray's last free cell until no stray passes through it. That also breaks any
 * shorter stray with the same end and a free cell, and makes no new one, so a second scan is needed
 * only when some cell had no clean letter. */
#include "search/make/fill.h"

#include "search/make/lures.h"
#include "search/scan.h"
#include "util/buffer.h"
#include "util/error.h"

enum { MOST_ROUNDS = 40, WEIGHTED_DRAWS = 8, MOST_DRAWS = 48, PLANTING_TRIES = 24 };
enum { BATCH = WG_GRID_SLACK, SMALL_ALPHABET = 64 };

/* While the grid is filled, a cell of the message counts as covered, so that nothing redraws it. */
enum { IN_MESSAGE = UINT8_MAX };

static void write_message(wg_placement *placement, const wg_plan *plan)
{
    wg_grid *grid = &placement->grid;
    for (int position = 0, length = 0; length < plan->message_length; position++) {
        int at = wg_reading_index(grid, plan->list->rtl, position);
        if (grid->cells[at] == WG_EMPTY) {
            grid->cells[at] = plan->message[length++];
            placement->cover[at] = IN_MESSAGE;
        }
    }
}

static void uncover_message(wg_placement *placement, const wg_plan *plan)
{
    for (int at = 0, left = plan->message_length; left > 0; at++)
        if (placement->cover[at] == IN_MESSAGE) {
            placement->cover[at] = 0;
            left--;
        }
}

static void write_filler(wg_placement *placement, const wg_plan *plan, wg_random *random)
{
    if (plan->recipe->filler == WG_FILLER_DECOYS)
        wg_lay_lures(placement, plan, random);
    /* Drawing for every cell and keeping what is needed beats asking first. */
    enum { BITS = 16, PER_DRAW = 64 / BITS };
    const wg_filler filler = plan->filler;
    wg_random local = *random;
    for (int at = placement->grid.stride; at < placement->grid.size - placement->grid.stride;
         at += BATCH) {
        wg_cell drawn[BATCH], *cells = placement->grid.cells + at;
        for (int i = 0; i < BATCH; i += PER_DRAW) {
            uint64_t bits = wg_random_next(&local);
            for (int k = 0; k < PER_DRAW; k++)
                drawn[i + k] = wg_filler_draw(&filler, (uint16_t)(bits >> k * BITS));
        }
        for (int i = 0; i < BATCH; i++)
            cells[i] |= drawn[i] & (wg_cell) - (cells[i] == WG_EMPTY);
    }
    *random = local;
}

/* Returns whether it found a letter that leaves no stray through the cell. */
static bool redraw(wg_placement *placement, const wg_filler *filler, int cell, wg_random *random)
{
    wg_cell spoiled = placement->grid.cells[cell];
    wg_run stray;
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        wg_cell letter = draws < WEIGHTED_DRAWS
                             ? wg_filler_draw(filler, (uint16_t)wg_random_next(random))
                             : filler->letters[wg_random_below(random, filler->count)];
        placement->grid.cells[cell] = letter;
        if (letter != spoiled && !wg_placement_stray_at(placement, cell, &stray))
            return true;
    }
    return false;
}

typedef enum repair { MENDED, UNSURE, HOPELESS } repair;

/* The longest pattern that ends at a hit and has at most so many cells; its length is 0 if none. */
static wg_run match_within(const wg_placement *placement, wg_hit hit, int most)
{
    int step = placement->steps[hit.axis];
    int length = wg_matcher_length(placement->matcher, hit.state, placement->grid.cells + hit.end,
                                   step, most);
    return (wg_run){hit.end - (length - 1) * step, length, hit.axis};
}

/* Breaks all the strays that end at a hit. Unless that succeeds, *stray is one of them. */
static repair mend(wg_placement *placement, const wg_plan *plan, wg_hit hit, wg_random *random,
                   wg_run *stray)
{
    int step = placement->steps[hit.axis],
        depth = wg_matcher_node(placement->matcher, hit.state)->depth;
    if (!wg_placement_is_stray(placement, (wg_run){hit.end - (depth - 1) * step, depth, hit.axis}))
        return MENDED; /* as most hits are the words themselves */
    wg_run longest = match_within(placement, hit, WG_MAX_WORD_CELLS);
    if (!longest.length || !wg_placement_is_stray(placement, longest))
        return MENDED;
    int fixed = 0;
    while (fixed < longest.length && placement->cover[hit.end - fixed * step])
        fixed++;
    wg_run beyond_repair = match_within(placement, hit, fixed);
    if (beyond_repair.length && wg_placement_is_stray(placement, beyond_repair)) {
        *stray = beyond_repair;
        return HOPELESS;
    }
    if (redraw(placement, &plan->filler, hit.end - fixed * step, random))
        return MENDED;
    for (int cell = hit.end - (fixed + 1) * step; cell >= longest.first; cell -= step)
        if (!placement->cover[cell] && redraw(placement, &plan->filler, cell, random))
            break;
    *stray = longest;
    return UNSURE;
}

static wg_status remove_strays(wg_placement *placement, const wg_plan *plan, wg_random *random,
                               wg_buffer *hits, wg_run *obstacle)
{
    for (int round = 0; round < MOST_ROUNDS; round++) {
        wg_scan(&plan->matcher, &placement->grid, hits);
        if (hits->failed)
            return WG_NO_MEMORY;
        repair worst = MENDED;
        const wg_hit *hit = (const void *)hits->data;
        for (size_t left = hits->size / sizeof *hit; left > 0; left--, hit++) {
            repair result = mend(placement, plan, *hit, random, obstacle);
            if (result == HOPELESS)
                return WG_NO_RESULT;
            worst = WG_MAX(worst, result);
        }
        if (worst == MENDED)
            return WG_OK;
    }
    return WG_NO_RESULT;
}

static void plant(wg_placement *placement, wg_cell letter, int *counts, wg_random *random)
{
    wg_run stray;
    for (int tries = 0; tries < PLANTING_TRIES && !counts[letter]; tries++) {
        int at = wg_random_between(random, 0, placement->grid.size - 1);
        wg_cell *cell = &placement->grid.cells[at], old = *cell;
        if (placement->cover[at] || old == WG_WALL || counts[old] < 2)
            continue;
        *cell = letter;
        if (wg_placement_stray_at(placement, at, &stray))
            *cell = old;
        counts[old]--;
        counts[*cell]++;
    }
}

/* The quick answer for the usual case. */
static bool has_own_letters(const wg_placement *placement, const wg_filler *filler)
{
    uint64_t missing = 0;
    for (uint32_t i = 0; i < filler->own; i++)
        missing |= (uint64_t)1 << filler->letters[i];
    for (int at = placement->grid.stride; at < placement->grid.size && missing; at++)
        missing &= ~((uint64_t)!placement->cover[at] << placement->grid.cells[at]);
    return !missing;
}

/* Chance can leave a rare letter out of the filler, and then it points straight at its word. */
static bool plant_missing_letters(wg_placement *placement, const wg_plan *plan, wg_random *random)
{
    const wg_filler *filler = &plan->filler;
    if (placement->area - placement->covered < 2 * (int)filler->own)
        return true;
    if (plan->list->alphabet.count <= SMALL_ALPHABET && has_own_letters(placement, filler))
        return true;
    int *counts = WG_NEW(&placement->pool, int, plan->list->alphabet.count);
    if (!counts)
        return false;
    const wg_cell *cells = placement->grid.cells;
    const uint8_t *cover = placement->cover;
    int size = placement->grid.size;
    for (int at = 0; at < size; at++)
        counts[cells[at]] += !cover[at];
    for (uint32_t i = 0; i < filler->own; i++)
        plant(placement, filler->letters[i], counts, random);
    return true;
}

wg_status wg_fill(wg_placement *placement, const wg_plan *plan, wg_random *random, wg_run *obstacle,
                  wg_error *error)
{
    write_message(placement, plan);
    if (placement->covered + plan->message_length < placement->area)
        write_filler(placement, plan, random);
    wg_buffer hits = {0};
    wg_buffer_reserve(&hits, (plan->list->count + 16) * sizeof(wg_hit));
    wg_status status = remove_strays(placement, plan, random, &hits, obstacle);
    wg_buffer_free(&hits);
    if (status == WG_OK && plan->filler.count && !plant_missing_letters(placement, plan, random))
        status = WG_NO_MEMORY;
    uncover_message(placement, plan);
    return status == WG_NO_MEMORY ? WG_OUT_OF_MEMORY(error) : status;
}
