#include "scramble/make/deal.h"

#include "core/options.h"
#include "core/random.h"
#include "scramble/make/clean.h"
#include "scramble/make/goal.h"
#include "scramble/make/grade.h"
#include "scramble/make/rivals.h"
#include "scramble/make/shuffle.h"
#include "scramble/make/tangle.h"
#include "words/text/tidy.h"

/* The built-in dictionary's words down to SCOWL's level 20, or a little less. */
enum { FAMILIAR_WORDS = 2400, LIGHT_SCRAMBLES = 3, MOST_GROWTH = 2 };

/* They are those of the shortest word, or else of all the words and their blanks. */
static wg_status refuse_cells(bool are_all, int cells, int size, wg_report *report)
{
    int fitting = wg_square_side((size_t)cells);
    if (fitting > WG_MAX_BOARD) {
        wg_report_way(report, "way.fewer-words");
        return WG_REFUSE(report, WG_NO_RESULT, "wont-fit.any-board count=%d limit=%d", cells,
                         WG_MAX_BOARD);
    }
    wg_report_size(report, fitting, fitting, true);
    return WG_REFUSE(report, WG_NO_RESULT,
                     are_all ? "wont-fit.board count=%d size=%d cells=%d"
                             : "wont-fit.shortest count=%d size=%d cells=%d",
                     cells, size, size * size);
}

static wg_status check_request(const wg_dictionary *dictionary, int size, int scrambles,
                               wg_report *report)
{
    WG_TRY(wg_board_check_size(size, &report->error));
    if (scrambles < 1 || scrambles > WG_MAX_SCRAMBLES)
        return WG_REFUSE(report, WG_BAD_INPUT, "past-limit.scrambles limit=%d", WG_MAX_SCRAMBLES);
    if (dictionary->shortest > size * size)
        return refuse_cells(false, dictionary->shortest, size, report);
    return WG_OK;
}

static wg_status start_puzzle(const wg_goal *goal, wg_scramble **puzzle, wg_error *error)
{
    WG_TRY(wg_scramble_new(goal->size, &goal->dictionary->alphabet, goal->cells, puzzle, error));
    (*puzzle)->language = goal->dictionary->language;
    return WG_OK;
}

wg_status wg_scramble_deal_classic(const wg_dictionary *dictionary, int size, int scrambles,
                                   wg_draw *draw, void *context, wg_scramble **puzzle,
                                   wg_error *error)
{
    wg_report report = {0};
    *puzzle = NULL;
    wg_status status = check_request(dictionary, size, scrambles, &report);
    WG_TRY(wg_report_end(&report, status, (wg_audience){0}, error));
    wg_goal goal = {.dictionary = dictionary, .size = size};
    wg_goal_deal(&goal, draw, context);
    WG_TRY(start_puzzle(&goal, puzzle, error));
    wg_shuffle shuffle;
    wg_shuffle_draw(&shuffle, *puzzle, scrambles, draw, context, 0);
    wg_shuffle_end(&shuffle);
    return wg_scramble_hand_over(puzzle, WG_OK, error);
}

typedef struct dealer {
    wg_random random;
    uint32_t words; /* to draw from */
    uint32_t recent[32];
    size_t drawn;
    int64_t steps; /* that are left for proving a mystery */
} dealer;

static uint32_t draw_line(void *context, uint32_t bound)
{
    return wg_random_below(&((dealer *)context)->random, bound);
}

/* Avoids the words that it drew lately, if a few tries can. */
static uint32_t draw_word(void *context, uint32_t bound)
{
    dealer *self = context;
    uint32_t word = 0;
    bool is_repeat = true;
    for (int tries = 0; tries < 8 && is_repeat; tries++) {
        word = wg_random_below(&self->random, WG_MIN(bound, self->words));
        is_repeat = false;
        for (size_t i = 0; i < WG_MIN(self->drawn, WG_COUNT(self->recent)); i++)
            is_repeat |= self->recent[i] == word;
    }
    return self->recent[self->drawn++ % WG_COUNT(self->recent)] = word;
}

/* A size that the user has chosen stays. */
static int grown(int size, int growth, const wg_options *options)
{
    return options->size.width ? size : WG_MIN(size + growth, WG_MAX_BOARD);
}

/* A larger board keeps the words in their order, so that comes before swapping any. */
static wg_status deal_goal(wg_goal *goal, dealer *self, const wg_options *options,
                           wg_report *report)
{
    const wg_dictionary *words = goal->dictionary;
    bool has_enough =
        (int)(words->starts[words->count] + words->count) >= goal->size * (goal->size - 1);
    if (words->is_topic && has_enough && options->deal != WG_DEAL_ALL)
        return wg_goal_fill(goal, &self->random) ? WG_OK : wg_refuse_blemishes(report);
    wg_draw *draw = options->deal == WG_DEAL_ALL ? NULL : draw_word;
    int least = goal->size, most = draw ? least : grown(least, MOST_GROWTH, options);
    for (goal->size = least; goal->size <= most && most > least; goal->size++) {
        wg_goal_deal(goal, NULL, NULL);
        if (!wg_find_blemishes(goal->dictionary, goal->cells, goal->cells, goal->size).count)
            return WG_OK;
    }
    goal->size = least;
    wg_goal_deal(goal, draw, self);
    return wg_goal_clean(goal, draw, self, &self->random) ? WG_OK : wg_refuse_blemishes(report);
}

/* A light scramble is drawn again until it has no short cut, and any until it is not solved. Only
 * then is it held to the blocked words, so that they change no board that is clean anyway. */
static wg_status scramble_classically(wg_scramble *puzzle, const wg_dictionary *dictionary,
                                      dealer *self, const wg_options *options, wg_report *report)
{
    enum { TRIES_FOR_FULL_PAR = 12, MOST_TRIES = 40, REDRAWS = 1000 };
    int scrambles = options->scrambles;
    bool needs_cleaning = false;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        wg_shuffle shuffle;
        wg_shuffle_draw(&shuffle, puzzle, scrambles, draw_line, self,
                        scrambles > REDRAWS ? 2 : REDRAWS);
        if (needs_cleaning || scrambles > LIGHT_SCRAMBLES)
            wg_shuffle_clean(&shuffle, dictionary, &self->random);
        wg_shuffle_end(&shuffle);
        wg_trip trip = wg_scramble_trip(puzzle);
        WG_TRY(wg_improve_route(&trip, WG_SOLVER_STEPS * options->effort, &puzzle->route,
                                &report->error));
        bool wants_full_par = scrambles <= LIGHT_SCRAMBLES && tries < TRIES_FOR_FULL_PAR;
        if (wg_route_length(&puzzle->route) < (wants_full_par ? 2 * (size_t)scrambles : 1))
            continue;
        needs_cleaning = wg_blemishes_of(dictionary, puzzle).count > 0;
        if (!needs_cleaning)
            return WG_OK;
    }
    return needs_cleaning ? wg_refuse_blemishes(report)
                          : WG_REFUSE(report, WG_NO_RESULT, "no-result.alike");
}

static wg_status make_mystery(wg_scramble *puzzle, const wg_dictionary *dictionary, int64_t *steps,
                              wg_report *report)
{
    WG_TRY(wg_prove_sole_answer(dictionary, puzzle, steps, &puzzle->is_mystery, &report->error));
    if (puzzle->is_mystery)
        return WG_OK;
    wg_report_way(report, "way.change-words");
    return WG_REFUSE(report, WG_NO_RESULT, "no-result.mystery");
}

static wg_status choose_size(const wg_dictionary *dictionary, const wg_options *options, int *size,
                             wg_report *report)
{
    int needed = options->deal == WG_DEAL_ALL
                     ? (int)(dictionary->starts[dictionary->count] + dictionary->count - 1)
                     : dictionary->longest;
    bool is_graded = options->deal != WG_DEAL_ALL && !options->scrambles;
    int least = is_graded && dictionary->is_topic
                    ? WG_MIN_BOARD
                    : WG_MIN(wg_square_side((size_t)needed), WG_MAX_BOARD);
    least = WG_MAX(least, is_graded ? wg_grade_for(options).size : WG_MIN_BOARD);
    if (options->size.width != options->size.height) {
        wg_report_size(report, least, least, true);
        return WG_REFUSE(report, WG_BAD_INPUT, "not-square.oblong");
    }
    *size = options->size.width ? options->size.width : least;
    if (wg_board_check_size(*size, &report->error) != WG_OK) {
        wg_report_size(report, least, least, false);
        return WG_BAD_INPUT;
    }
    if (options->deal == WG_DEAL_ALL && needed > *size * *size)
        return refuse_cells(true, needed, *size, report);
    return WG_OK;
}

static wg_status deal_once(wg_goal *goal, dealer *self, const wg_options *options,
                           wg_scramble **puzzle, wg_report *report)
{
    WG_TRY(deal_goal(goal, self, options, report));
    WG_TRY(start_puzzle(goal, puzzle, &report->error));
    wg_status status =
        options->scrambles
            ? scramble_classically(*puzzle, goal->dictionary, self, options, report)
            : wg_tangle(*puzzle, goal->dictionary, wg_grade_for(options), &self->random, report);
    if (status == WG_OK && options->mystery)
        status = make_mystery(*puzzle, goal->dictionary, &self->steps, report);
    return wg_scramble_hand_over(puzzle, status, &report->error);
}

/* The words are part of the seed, or all the boards of a book would have one solution. */
wg_status wg_deal(const wg_dictionary *dictionary, const wg_options *options, uint64_t number,
                  wg_variant variant, wg_scramble **puzzle, wg_report *report)
{
    enum { DEALS_PER_SIZE = 4, MYSTERY_STEPS = 800000000 };
    int size;
    uint64_t seed = wg_seed_of(options);
    dealer self = {.random =
                       wg_random_stream(seed ^ dictionary->digest ^ wg_mix(variant.draw), number),
                   .words = dictionary->is_built_in ? FAMILIAR_WORDS : dictionary->count,
                   .steps = (int64_t)MYSTERY_STEPS * options->effort};
    *puzzle = NULL;
    WG_TRY(choose_size(dictionary, options, &size, report));
    WG_TRY(check_request(dictionary, size, WG_MAX(options->scrambles, 1), report));
    wg_status status = WG_NO_RESULT;
    const wg_report untold = *report;
    for (int deal = 0; deal < DEALS_PER_SIZE * (MOST_GROWTH + 1) && status == WG_NO_RESULT;
         deal++) {
        wg_goal goal = {.dictionary = dictionary,
                        .size = grown(size, variant.ease + deal / DEALS_PER_SIZE, options)};
        *report = untold;
        status = deal_once(&goal, &self, options, puzzle, report);
    }
    WG_TRY(status);
    wg_scramble *dealt = *puzzle;
    dealt->title =
        wg_tidy_optional(&dealt->pool, options->title ? options->title : dictionary->title);
    dealt->seed = seed;
    dealt->number = number;
    dealt->daily = options->daily;
    return wg_scramble_hand_over(puzzle, WG_OK, &report->error);
}

bool wg_deals_plenty(const wg_dictionary *dictionary, const wg_options *options)
{
    const double plenty = 1e11;
    int size = WG_MIN_BOARD;
    double ways = 1;
    choose_size(dictionary, options, &size, &(wg_report){0});
    for (int i = 0; i < options->scrambles && ways < plenty; i++)
        ways *= size * size;
    return (dictionary->is_built_in && options->scrambles) || ways >= plenty;
}

wg_status wg_scramble_deal(const wg_dictionary *dictionary, const wg_options *options,
                           uint64_t number, wg_scramble **puzzle, wg_error *error)
{
    wg_report report = {0};
    wg_options own = *options;
    own.scrambles =
        options->scrambles || options->difficulty ? options->scrambles : WG_USUAL_SCRAMBLES;
    wg_status status = wg_deal(dictionary, &own, number, (wg_variant){0}, puzzle, &report);
    return wg_report_end(&report, status, options->audience, error);
}
