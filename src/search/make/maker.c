#include "search/make/maker.h"

#include "hunt/hand.h"
#include "search/make/sizing.h"
#include "search/puzzle.h"
#include "util/number.h"
#include "words/blocked.h"
#include "words/text/tidy.h"

#include <stdlib.h>

struct wg_maker {
    wg_pool pool;
    wg_recipe recipe;
    wg_audience audience;
    wg_list *source;
    size_t pick;
    wg_plan *plan; /* for all puzzles, unless each has words of its own */
};

#define WAY(direction) (1U << (direction))

static const struct {
    unsigned directions; /* for a script that runs left to right */
    int filler;
    bool crossing;
    int growth;
} levels[] = {
    [WG_LEVEL_EASY] = {WAY(WG_E) | WAY(WG_S), WG_FILLER_NATURAL, false, -1},
    [WG_LEVEL_MEDIUM] = {WAY(WG_E) | WAY(WG_S) | WAY(WG_SE) | WAY(WG_NE), WG_FILLER_NATURAL, false,
                         0},
    [WG_LEVEL_HARD] = {WG_ALL_DIRECTIONS, WG_FILLER_NATURAL, false, 1},
    [WG_LEVEL_EXPERT] = {WG_ALL_DIRECTIONS, WG_FILLER_DECOYS, true, 3},
};

static unsigned mirrored(unsigned directions)
{
    unsigned mirror = 0;
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        if (directions & WAY(direction))
            mirror |= WAY((WG_DIRECTIONS - direction) % WG_DIRECTIONS);
    return mirror;
}

unsigned wg_directions_for(const wg_options *options, bool rtl)
{
    unsigned of_level = levels[options->levels.at[0]].directions;
    return options->directions ? options->directions : rtl ? mirrored(of_level) : of_level;
}

int wg_growth_of(int level)
{
    return levels[level].growth;
}

/* Of one puzzle, on average. */
static size_t letters_of(const wg_maker *maker)
{
    const wg_list *list = maker->source;
    size_t letters = 0;
    for (size_t i = 0; i < list->count; i++)
        letters += (size_t)list->words[i].length;
    return (size_t)((uint64_t)letters * maker->pick / WG_MAX(list->count, 1));
}

/* The shortest foreign words can be avoided only where there is filler to redraw. */
static int shortest_foreign(const wg_maker *maker)
{
    const wg_recipe *recipe = &maker->recipe;
    size_t area = (size_t)recipe->size.width * (size_t)recipe->size.height;
    bool is_dense = recipe->size.tight || (area && 4 * letters_of(maker) > 3 * area);
    return is_dense || recipe->message ? WG_LONG_FOREIGN : WG_SHORT_FOREIGN;
}

bool wg_maker_has_plenty(const wg_maker *maker)
{
    enum { MANY_WORDS = 20, MUCH_FILLER = 16 };
    const wg_recipe *recipe = &maker->recipe;
    wg_size size = recipe->size;
    size_t taken = letters_of(maker) + (recipe->message ? strlen(recipe->message) : 0);
    if (maker->pick >= MANY_WORDS)
        return true;
    if (size.tight || (recipe->message && !recipe->message_is_first))
        return false;
    return !size.width ||
           (size_t)wg_shape_area(&recipe->shape, size.width, size.height) >= taken + MUCH_FILLER;
}

static wg_status prepare(wg_maker *maker, const wg_list *list, const wg_options *options,
                         wg_report *report)
{
    WG_TRY(wg_check_list_for_hunt(list, options, report));
    if (options->filler == WG_FILLER_NONE)
        return WG_FAIL_OPTION(&report->error, WG_BAD_INPUT, "filler", "wont-fit.needs-filler");
    maker->audience = options->audience;

    if (options->missing)
        WG_TRY(wg_list_without_twins(list, &maker->source, report));
    else
        maker->source = wg_list_retain(list);
    list = maker->source;
    maker->pick =
        options->picks.count ? WG_MIN((size_t)options->picks.at[0], list->count) : list->count;
    maker->recipe = (wg_recipe){
        .size = options->size,
        .fit = options->fit ? options->fit : WG_MAX_GRID,
        .directions = wg_directions_for(options, list->rtl),
        .room = options->room,
        .usual = options->usual,
        .placement = options->placement,
        .message_is_first = options->message_fit == WG_MESSAGE_FIRST,
        .crossing =
            levels[options->levels.at[0]].crossing && options->placement != WG_PLACEMENT_APART,
        .filler = options->filler ? options->filler : levels[options->levels.at[0]].filler,
        .effort = options->effort,
        .twists = wg_twists_for(options),
        .unlisted = (size_t)options->bonus,
        .seed = options->seed,
        .growth = levels[options->levels.at[0]].growth,
        .avoided = wg_tidy_line(&maker->pool, options->avoid),
        .is_sampled = maker->pick < list->count,
        .message = wg_tidy_line(&maker->pool, options->message),
    };
    if (maker->pool.failed)
        return WG_OUT_OF_MEMORY(&report->error);
    WG_TRY(wg_shape_from(&maker->recipe.shape, &maker->pool, options, &report->error));
    WG_TRY(wg_blocked_new(list, options, shortest_foreign(maker), &maker->recipe.blocked,
                          &report->error));

    return maker->pick < list->count
               ? WG_OK
               : wg_plan_new(&maker->recipe, list, NULL, list->count, &maker->plan, report);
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

static wg_status plan_sample(const wg_maker *maker, const wg_recipe *recipe, uint64_t number,
                             wg_plan **plan, wg_report *report)
{
    uint32_t *hand = wg_deal_hand(maker->source->count, maker->pick, recipe->seed, number);
    wg_status status = hand ? wg_plan_new(recipe, maker->source, hand, maker->pick, plan, report)
                            : WG_OUT_OF_MEMORY(&report->error);
    free(hand);
    return status;
}

static wg_search *puzzle_from(const wg_plan *plan, const wg_placement *placement, uint64_t number)
{
    return wg_hunt_copy(
        &(wg_hunt){.lie = &wg_straight_lie,
                   .list = plan->list,
                   .grid = placement->grid,
                   .places = placement->spots,
                   .rule = plan->recipe->directions,
                   .twists = plan->recipe->twists,
                   .seed = plan->recipe->seed,
                   .number = number,
                   .message_text = plan->recipe->message,
                   .message = plan->message,
                   .message_length = plan->message_length,
                   .message_is_first = plan->recipe->message_is_first && plan->message});
}

static wg_status follow_recipe(const wg_maker *maker, const wg_recipe *recipe, uint64_t number,
                               wg_search **puzzle, wg_setback *setback, wg_report *report)
{
    wg_random random = wg_random_stream(recipe->seed ^ wg_mix(recipe->variant.draw), number);
    wg_plan *own = NULL;
    wg_placement *placement = NULL;
    const wg_plan *plan = recipe == &maker->recipe ? maker->plan : NULL;
    wg_status status = plan ? WG_OK
                       : maker->plan
                           ? wg_plan_new(recipe, maker->source, NULL, maker->pick, &own, report)
                           : plan_sample(maker, recipe, number, &own, report);
    plan = plan ? plan : own;
    if (status == WG_OK)
        status = wg_place_words(plan, random, &placement, setback, report);
    *puzzle = status == WG_OK ? puzzle_from(plan, placement, number) : NULL;
    if (status == WG_OK && !*puzzle)
        status = WG_OUT_OF_MEMORY(&report->error);
    wg_placement_free(placement);
    wg_plan_free(own);
    return status;
}

/* Tries another recipe, whose own failure is not worth telling. */
static wg_status try_instead(const wg_maker *maker, const wg_recipe *recipe, uint64_t number,
                             wg_search **puzzle, wg_report *report)
{
    wg_report untold = {0};
    wg_status status = follow_recipe(maker, recipe, number, puzzle, &(wg_setback){0}, &untold);
    return status == WG_NO_MEMORY ? WG_OUT_OF_MEMORY(&report->error)
           : status == WG_OK      ? WG_OK
                                  : WG_NO_RESULT;
}

/* It is only offered, unless the words were picked for the user, who then can't suit a message to
 * them. */
static wg_status put_message_first(const wg_maker *maker, wg_recipe recipe, uint64_t number,
                                   wg_search **puzzle, wg_report *report)
{
    recipe.message_is_first = true;
    WG_TRY(try_instead(maker, &recipe, number, puzzle, report));
    if (recipe.is_sampled && !recipe.size.width)
        return WG_OK;
    wg_search_free(*puzzle);
    *puzzle = NULL;
    wg_report first = {0};
    wg_report_fix(&first, "message-fit", "first", "way.message-first");
    wg_report_put_first(report, &first);
    return WG_NO_RESULT;
}

/* The first ease tries other sizes that a message fills exactly. The next brings filler. */
static wg_recipe varied(wg_recipe recipe, wg_variant variant)
{
    recipe.variant = variant;
    if (variant.ease > 1 && !recipe.size.width) {
        recipe.size.tight = false;
        recipe.message_is_first = true;
    }
    return recipe;
}

wg_status wg_maker_run(const wg_maker *maker, uint64_t number, wg_variant variant,
                       wg_search **puzzle, wg_report *report)
{
    wg_recipe recipe = varied(maker->recipe, variant);
    wg_setback setback = WG_WORD_TOO_LONG;
    wg_status status = follow_recipe(maker, variant.ease || variant.draw ? &recipe : &maker->recipe,
                                     number, puzzle, &setback, report);
    if (status != WG_NO_RESULT || setback < WG_WORDS_LEFT_OVER)
        return status;
    if (recipe.message && !recipe.message_is_first)
        return put_message_first(maker, recipe, number, puzzle, report);
    if (recipe.filler == WG_FILLER_OWN)
        return status;
    recipe.has_spare_filler = true;
    recipe.filler = WG_FILLER_NATURAL;
    return setback >= WG_WRONG_ROOM ? try_instead(maker, &recipe, number, puzzle, report) : status;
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
    wg_status status = wg_maker_run(maker, number, (wg_variant){0}, puzzle, &report);
    return wg_report_end(&report, status, maker->audience, error);
}
