#include "search/maker.h"

#include "search/puzzle.h"
#include "search/sizing.h"
#include "words/blocked.h"
#include "words/tidy.h"

#include <stdlib.h>

struct wg_maker {
    wg_pool pool;
    wg_recipe recipe;
    wg_audience audience;
    uint64_t seed;
    wg_plan *plan;   /* for all puzzles, or else */
    wg_list *source; /* each has its own, for words picked from here */
    size_t pick;
};

#define WAY(direction) (1U << (direction))

static const struct {
    unsigned directions; /* for a script that runs left to right */
    int filler;
    bool crossing;
} levels[] = {
    [WG_LEVEL_EASY] = {WAY(WG_E) | WAY(WG_S), WG_FILLER_NATURAL, false},
    [WG_LEVEL_MEDIUM] = {WAY(WG_E) | WAY(WG_S) | WAY(WG_SE) | WAY(WG_NE), WG_FILLER_NATURAL, false},
    [WG_LEVEL_HARD] = {WG_ALL_DIRECTIONS, WG_FILLER_NATURAL, false},
    [WG_LEVEL_EXPERT] = {WG_ALL_DIRECTIONS, WG_FILLER_DECOYS, true},
};

static unsigned mirrored(unsigned directions)
{
    unsigned mirror = 0;
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        if (directions & WAY(direction))
            mirror |= WAY((WG_DIRECTIONS - direction) % WG_DIRECTIONS);
    return mirror;
}

static wg_status refuse_pick(size_t pick, size_t count, wg_report *report)
{
    wg_report_way(report, (wg_way){.flagged = wg_phrase("use --pick %zu", count).text,
                                   .fix = {wg_phrase("Use all %zu", count).text, "pick",
                                           wg_number_text(count).text}});
    return WG_REFUSE(report, "too-few-words", WG_BAD_INPUT,
                     "can't pick %zu words from a list of %zu", pick, count);
}

static wg_status prepare(wg_maker *maker, const wg_list *list, const wg_options *options,
                         wg_report *report)
{
    unsigned of_level = levels[options->level].directions;
    if (list->rtl)
        of_level = mirrored(of_level);
    maker->audience = options->audience;
    maker->seed = options->seed;
    maker->pick = (size_t)options->pick;
    maker->recipe = (wg_recipe){
        .size = options->size,
        .fit = options->fit ? options->fit : WG_MAX_GRID,
        .directions = options->directions ? options->directions : of_level,
        .even = options->placement == WG_PLACEMENT_EVEN,
        .crossing = levels[options->level].crossing,
        .filler = options->filler ? options->filler : levels[options->level].filler,
        .effort = options->effort,
        .message = wg_tidy_line(&maker->pool, options->message),
    };
    if (maker->pool.failed)
        return WG_OUT_OF_MEMORY(&report->error);
    WG_TRY(wg_shape_from(&maker->recipe.shape, &maker->pool, options, &report->error));
    WG_TRY(wg_blocked_new(list, options, &maker->recipe.blocked, &report->error));
    if (maker->pick > list->count)
        return refuse_pick(maker->pick, list->count, report);
    if (maker->pick == 0 || maker->pick == list->count)
        return wg_plan_new(&maker->recipe, list, NULL, list->count, &maker->plan, report);
    maker->source = wg_list_retain(list);
    return WG_OK;
}

wg_status wg_maker_prepare(const wg_list *list, const wg_options *options, wg_maker **maker,
                           wg_report *report)
{
    *maker = wg_pool_new_owner(sizeof **maker);
    wg_status status =
        *maker ? prepare(*maker, list, options, report) : WG_OUT_OF_MEMORY(&report->error);
    if (status != WG_OK) {
        wg_maker_free(*maker);
        *maker = NULL;
    }
    return status;
}

void wg_maker_free(wg_maker *maker)
{
    if (maker) {
        wg_plan_free(maker->plan);
        wg_list_free(maker->source);
        wg_list_free(maker->recipe.blocked);
        wg_pool_free(&maker->pool);
    }
}

/* Plans for a fair sample of the words, in the list's order (Knuth's selection sampling). */
static wg_status plan_sample(const wg_maker *maker, wg_random *random, wg_plan **plan,
                             wg_report *report)
{
    uint32_t *chosen = calloc(maker->pick, sizeof *chosen);
    if (!chosen)
        return WG_OUT_OF_MEMORY(&report->error);
    for (uint32_t word = 0, count = 0; count < maker->pick; word++)
        if (wg_random_below(random, (uint32_t)maker->source->count - word) < maker->pick - count)
            chosen[count++] = word;
    wg_status status =
        wg_plan_new(&maker->recipe, maker->source, chosen, maker->pick, plan, report);
    free(chosen);
    return status;
}

static wg_search *puzzle_from(const wg_plan *plan, const wg_placement *placement, uint64_t seed,
                              uint64_t number)
{
    return wg_search_copy(&(wg_search){.list = plan->list,
                                       .grid = placement->grid,
                                       .spots = placement->spots,
                                       .directions = plan->recipe->directions,
                                       .seed = seed,
                                       .number = number,
                                       .message_text = plan->recipe->message,
                                       .message = plan->message,
                                       .message_length = plan->message_length});
}

wg_status wg_maker_run(const wg_maker *maker, uint64_t number, wg_search **puzzle,
                       wg_report *report)
{
    wg_random random = wg_random_stream(maker->seed, number);
    wg_plan *own = NULL;
    wg_placement *placement = NULL;
    wg_status status = maker->plan ? WG_OK : plan_sample(maker, &random, &own, report);
    const wg_plan *plan = maker->plan ? maker->plan : own;
    if (status == WG_OK)
        status = wg_place_words(plan, random, &placement, report);
    *puzzle = status == WG_OK ? puzzle_from(plan, placement, maker->seed, number) : NULL;
    if (status == WG_OK && !*puzzle)
        status = WG_OUT_OF_MEMORY(&report->error);
    wg_placement_free(placement);
    wg_plan_free(own);
    return status;
}

wg_status wg_maker_new(const wg_list *list, const wg_options *options, wg_maker **maker,
                       wg_error *error)
{
    wg_report report = {0};
    wg_status status = wg_maker_prepare(list, options, maker, &report);
    return wg_report_end(&report, status, options->audience, error);
}

wg_status wg_maker_make(const wg_maker *maker, uint64_t number, wg_search **puzzle, wg_error *error)
{
    wg_report report = {0};
    wg_status status = wg_maker_run(maker, number, puzzle, &report);
    return wg_report_end(&report, status, maker->audience, error);
}
