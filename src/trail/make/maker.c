/* A trail is made in rounds. Each has another outline, or other words if they are chosen, and may
 * try more letters than the last. The late ones scatter holes, which keep letters apart. */
#include "trail/make/maker.h"

#include "hunt/hand.h"
#include "hunt/twists.h"
#include "trail/make/choose.h"
#include "trail/make/lay.h"
#include "trail/make/outline.h"
#include "trail/make/recipe.h"
#include "util/number.h"

#include <stdlib.h>

enum {
    ROUNDS = 16,
    FULL_ROUNDS = 6,
    TRIES_PER_CELL = 150,
    FEWEST_PER_CELL = 12,
    LARGE = 250, /* letters */

    MOST_SKIPPED = 4,
    FULLEST_PERCENT = 75,
    MOST_HOLES_PERCENT = 25,
    MOST_BLAMED = 3
};

typedef struct attempt {
    wg_pool pool;
    const wg_trail_recipe *recipe;
    int number;
    wg_random *random;
    bool *shunned; /* of the source: the words that spoiled earlier rounds */
    wg_list *list;
    uint32_t span;
    int letters, longest;
    wg_size size;
    wg_hunt *trail;
    bool is_hopeless; /* so that another round would fare no better */
} attempt;

static int lateness(const attempt *self)
{
    return WG_MAX(self->number + 1 - FULL_ROUNDS, 0);
}

/* Words that are much alike, such as a set of rhymes, can't fill a grid. So the later rounds take
 * fewer: in a smaller grid, or with cells left out of the one that was asked for. */
static int cells_to_fill(attempt *self)
{

    const wg_trail_recipe *recipe = self->recipe;
    int area = wg_shape_area(&recipe->shape, self->size.width, self->size.height),
        late = lateness(self);
    if (recipe->options.size.width || !wg_shape_is_plain(&recipe->shape))
        return area - area * MOST_HOLES_PERCENT * late / (ROUNDS - FULL_ROUNDS) / 200 * 2;
    self->size = late ? wg_rectangle_near(area - area * late / ROUNDS) : self->size;
    return self->size.width * self->size.height;
}

static size_t choose_words(attempt *self, uint64_t number, uint32_t *chosen)
{
    const wg_trail_recipe *recipe = self->recipe;
    const wg_list *source = recipe->source;
    if (recipe->chooses)
        return wg_choose_to_fill(source, cells_to_fill(self),
                                 self->number < FULL_ROUNDS ? recipe->pick : 0, recipe->span,
                                 self->shunned, self->random, chosen);
    size_t count = recipe->pick ? recipe->pick : source->count;
    uint32_t *hand = wg_deal_hand(source->count, count,
                                  recipe->options.seed + (uint64_t)self->number / 2, number);
    bool lacks_span = recipe->span != WG_NO_SPAN;
    for (size_t i = 0; hand && i < count; i++)
        lacks_span &= (chosen[i] = hand[i]) != recipe->span;
    if (lacks_span)
        chosen[count - 1] = recipe->span;
    count = hand ? count : SIZE_MAX;
    free(hand);
    return count;
}

static wg_status take_words(attempt *self, uint64_t number, wg_error *error)
{
    const wg_trail_recipe *recipe = self->recipe;
    const wg_list *source = recipe->source;
    uint32_t *chosen = WG_NEW(&self->pool, uint32_t, source->count);
    size_t count = chosen ? choose_words(self, number, chosen) : SIZE_MAX;
    if (count == SIZE_MAX)
        return WG_OUT_OF_MEMORY(error);
    chosen[0] *= count > 0; /* if no word fits, the first shows why */
    WG_TRY(wg_select_for_hunt(source, chosen, WG_MAX(count, 1), (size_t)recipe->options.bonus,
                              recipe->options.seed, &self->list, error));
    self->span = WG_NO_SPAN;
    for (uint32_t i = 0; i < self->list->count; i++) {
        const wg_word *word = &self->list->words[i];
        self->letters += word->length;
        self->longest = WG_MAX(self->longest, word->length);
        if (recipe->span != WG_NO_SPAN && strcmp(word->text, source->words[recipe->span].text) == 0)
            self->span = i;
    }
    return WG_OK;
}

static wg_size choose_size(const attempt *self)
{
    const wg_trail_recipe *recipe = self->recipe;
    int percent =
        recipe->has_filler
            ? FULLEST_PERCENT - 15 * (recipe->options.turns == WG_TURNS_ONE) - 3 * self->number
            : 100 - MOST_HOLES_PERCENT * lateness(self) / (ROUNDS - FULL_ROUNDS);
    wg_needs needs = {&recipe->shape, (int)((int64_t)self->letters * 100 / percent),
                      recipe->options.turns == WG_TURNS_ONE ? self->longest + 2 : 0,
                      self->span == WG_NO_SPAN ? 0 : self->list->words[self->span].length,
                      recipe->options.room};
    return self->size.width ? self->size
                            : wg_choose_outline(needs, recipe->has_filler ? 0 : self->number / 2);
}

static void shun(attempt *self, const wg_word *word)
{
    const wg_list *source = self->recipe->source;
    for (size_t i = 0; i < source->count; i++)
        self->shunned[i] |= strcmp(source->words[i].text, word->text) == 0;
}

/* Names the words that were hardest to lay. Later rounds do without the worst, if they can. */
static wg_sentence blame(attempt *self, uint32_t *troubles)
{
    const wg_list *list = self->list;
    uint32_t worst[MOST_BLAMED] = {0}, most = 0;
    size_t count = 0;
    for (; count < WG_MIN(list->count, MOST_BLAMED); count++) {
        for (uint32_t word = 0; word < list->count; word++)
            worst[count] = troubles[word] > troubles[worst[count]] ? word : worst[count];
        if (count && 2 * troubles[worst[count]] <= most)
            break;
        most = WG_MAX(most, troubles[worst[count]]);
        troubles[worst[count]] = 0;
    }
    shun(self, &list->words[worst[0]]);
    return wg_name_words(list, worst, count);
}

static wg_status refuse_size(attempt *self, int area, wg_report *report)
{
    const wg_trail_recipe *recipe = self->recipe;
    int width = self->size.width, height = self->size.height;
    self->is_hopeless = !recipe->pick || !width;
    if (!width) {
        wg_report_way(report, "way.split-list");
        wg_report_way(report, "way.pick");
        return WG_REFUSE(report, WG_NO_RESULT, "wont-fit.any-grid letters=%d limit=%d",
                         self->letters, WG_MOST_TRAIL_SIDE);
    }
    wg_report_fix(report, "size", "auto", "way.size-for-words");
    if (area > self->letters) {
        wg_report_fix(report, "filler", "natural", "way.add-filler");
        return WG_FAIL_OPTION(&report->error, WG_NO_RESULT, "size",
                              "wont-fit.unfilled letters=%d cells=%d width=%d height=%d",
                              self->letters, area, width, height);
    }
    uint32_t *all = wg_deal_hand(self->list->count, self->list->count, 0, 1);
    if (!all)
        return WG_OUT_OF_MEMORY(&report->error);
    wg_sentence words = wg_name_words(self->list, all, self->list->count);
    free(all);
    wg_report_way(report, "way.pick");
    return WG_FAIL_OPTION(&report->error, WG_NO_RESULT, "size",
                          "wont-fit.area words=%s letters=%d cells=%d width=%d height=%d",
                          words.text, self->letters, area, width, height);
}

static wg_status draw_outline(attempt *self, wg_report *report)
{
    const wg_trail_recipe *recipe = self->recipe;
    self->size = choose_size(self);
    if (!self->size.width)
        return refuse_size(self, 0, report);
    if (!(self->trail =
              wg_hunt_new(&wg_winding_lie, self->list, self->size.width, self->size.height)))
        return WG_OUT_OF_MEMORY(&report->error);
    int area = wg_shape_carve(&recipe->shape, &self->trail->grid),
        holes = recipe->has_filler ? 0 : area - self->letters;
    if (area < self->letters || (recipe->size.width && 100 * holes > MOST_HOLES_PERCENT * area))
        return refuse_size(self, area, report);
    if (lateness(self))
        wg_scatter_holes(&self->trail->grid, holes);
    else
        wg_leave_out(&self->trail->grid, holes, !wg_shape_is_plain(&recipe->shape));
    return WG_OK;
}

/* A try takes time in step with the grid, and a large grid that can be filled at all is filled
 * early. So such a grid gets fewer tries for each cell, and fewer rounds. */
static int64_t tries_for(int letters)
{
    return WG_MAX(TRIES_PER_CELL * WG_MIN(letters, LARGE), FEWEST_PER_CELL * letters);
}

static int round_after(int number, int letters)
{
    int next = number + 1 + WG_MIN(letters / (2 * LARGE), MOST_SKIPPED);
    return number + 1 < ROUNDS ? WG_MIN(next, ROUNDS - 1) : ROUNDS;
}

static wg_status play_round(attempt *self, uint64_t number, wg_report *report)
{
    const wg_trail_recipe *recipe = self->recipe;
    const wg_options *options = &recipe->options;
    wg_error *error = &report->error;
    wg_filler filler = {0};
    wg_suspects suspects;
    WG_TRY(take_words(self, number, error));
    WG_TRY(draw_outline(self, report));
    if (recipe->has_filler)
        WG_TRY(wg_filler_build(&filler, &self->pool, self->list, recipe->blocked,
                               wg_filler_kind_of(options->filler), options->avoid, error));
    WG_TRY(wg_suspects_build(&suspects, &self->pool, self->list, recipe->blocked, error));
    wg_hunt *trail = self->trail;
    trail->rule = (unsigned)options->turns;
    trail->twists = (wg_twists_for(options) & WG_OWN_LETTERS_ONLY) |
                    (self->span == WG_NO_SPAN ? 0U : WG_ONE_SPANS);
    trail->seed = options->seed;
    trail->number = number;
    wg_laying laying = {trail,
                        &suspects,
                        &filler,
                        self->span,
                        options->levels.at[0],
                        tries_for(self->letters) * (1 + self->number / 4) * options->effort,
                        WG_NEW(&self->pool, uint32_t, self->list->count)};
    wg_status status =
        laying.troubles ? wg_lay_trail(&laying, self->random, error) : WG_OUT_OF_MEMORY(error);
    if (status != WG_NO_RESULT)
        return status;
    if (!recipe->has_filler)
        wg_report_fix(report, "filler", "natural", "way.add-filler");
    wg_report_way(report, self->letters > LARGE ? "way.split-list" : "way.change-words");
    return WG_REFUSE(report, WG_NO_RESULT, "wont-fit.trail words=%s width=%d height=%d",
                     blame(self, laying.troubles).text, self->size.width, self->size.height);
}

wg_status wg_trail_make(const void *maker, uint64_t number, wg_variant variant, void **trail,
                        wg_report *report)
{
    const wg_trail_recipe *recipe = maker;
    wg_random random = wg_random_stream(recipe->options.seed ^ wg_mix(variant.draw), number);
    const wg_report blank = *report;
    bool *shunned = calloc(recipe->source->count, sizeof *shunned);
    wg_status status = shunned ? WG_NO_RESULT : WG_OUT_OF_MEMORY(&report->error);
    bool is_hopeless = false;
    for (int i = 0; i < ROUNDS && status == WG_NO_RESULT && !is_hopeless;) {
        attempt self = {.recipe = recipe,
                        .number = i,
                        .random = &random,
                        .shunned = shunned,
                        .size = recipe->size};
        *report = blank;
        status = play_round(&self, number, report);
        is_hopeless = self.is_hopeless;
        i = round_after(i, self.letters);
        *trail = status == WG_OK ? self.trail : NULL;
        if (status != WG_OK)
            wg_hunt_free(self.trail);
        wg_list_free(self.list);
        wg_pool_free(&self.pool);
    }
    free(shunned);
    return status;
}
