#include "scramble/kind.h"

#include "core/random.h"
#include "scramble/forms/code.h"
#include "scramble/forms/figure.h"
#include "scramble/make/deal.h"
#include "scramble/make/dictionary.h"
#include "scramble/make/lesson.h"
#include "scramble/make/theme.h"
#include "scramble/play/game.h"
#include "scramble/play/tell.h"
#include "util/number.h"
#include "words/list.h"

typedef struct dealer {
    wg_pool pool;
    wg_options options;        /* whose texts are borrowed */
    wg_dictionary *dictionary; /* NULL if each board has a theme of its own */
} dealer;

static wg_status check_options(const wg_options *options, wg_report *report)
{

    if (options->list != WG_LIST_WORDS && options->list != WG_LIST_NONE) {
        wg_report_fix(report, "list", "words", "way.list-words");
        return WG_REFUSE(report, WG_BAD_INPUT, "no-clues.any");
    }
    if (options->size.tight) {
        wg_report_fix(report, "size", "auto", "way.least-board");
        return WG_REFUSE(report, WG_BAD_INPUT, "not-square.tight");
    }
    return WG_OK;
}

static bool joins_lists(const wg_options *options)
{
    return options->deal == WG_DEAL_RANDOM && !options->book;
}

static wg_status prepare(const wg_list *list, const wg_options *options, void **maker,
                         wg_report *report)
{
    WG_TRY(check_options(options, report));
    dealer *self = *maker = wg_pool_new_owner(sizeof *self);
    if (!self)
        return WG_OUT_OF_MEMORY(&report->error);
    self->options = *options;
    if (!list || list->is_topic)
        self->options.deal = WG_DEAL_RANDOM;
    if (!list && !options->scrambles)
        return WG_OK;
    return wg_dictionary_of(options, list, list && !joins_lists(options) ? list->next : NULL,
                            &self->dictionary, &report->error);
}

static wg_status make(const void *maker, uint64_t number, wg_variant variant, void **puzzle,
                      wg_report *report)
{
    const dealer *self = maker;
    wg_scramble *own = NULL;
    const wg_options *options = &self->options;
    wg_status status = options->lesson ? wg_lesson_puzzle(wg_lesson_at((size_t)options->lesson - 1),
                                                          options, &own, &report->error)
                       : self->dictionary
                           ? wg_deal(self->dictionary, options, number, variant, &own, report)
                           : wg_deal_theme(options, number, variant, &own, report);
    *puzzle = own;
    return status;
}

static bool has_plenty(const void *maker)
{
    const dealer *self = maker;
    return self->dictionary && wg_deals_plenty(self->dictionary, &self->options);
}

static uint64_t digest(const void *puzzle)
{
    const wg_board *board = wg_scramble_start(puzzle);
    return wg_hash(board->cells, wg_board_bytes(board->size));
}

static void advise_variety(const wg_options *options, wg_report *report)
{
    wg_short_text more =
        wg_number_text(options->scrambles ? (uint64_t)options->scrambles + 1 : WG_USUAL_SCRAMBLES);
    wg_report_fix(report, "scrambles", more.text, "way.scramble-more count=%s", more.text);
}

static void free_maker(void *maker)
{
    dealer *self = maker;
    if (self) {
        wg_dictionary_free(self->dictionary);
        wg_pool_free(&self->pool);
    }
}

static void *copy(const void *puzzle)
{
    wg_scramble *own;
    wg_scramble_copy(puzzle, &own, NULL);
    return own;
}

static wg_facts describe(const void *puzzle)
{

    const wg_scramble *own = puzzle;
    return (wg_facts){
        own->title,
        own->language->tag,
        own->rtl,
        own->number,
        NULL,
        {"label.how-to-unscramble", "label.rotate", own->is_mystery ? "label.mystery" : NULL},
        &own->goal->alphabet,
        own->is_mystery};
}

static void free_puzzle(void *puzzle)
{
    wg_scramble_free(puzzle);
}

static wg_status load(const wg_options *options, wg_value root, void **puzzle, wg_error *error)
{
    wg_scramble *own = NULL;
    wg_status status = wg_scramble_load(options, root, &own, error);
    *puzzle = own;
    return status;
}

static wg_status decode(wg_code_reader *code, void **puzzle, wg_error *error)
{
    wg_scramble *own = NULL;
    wg_status status = wg_scramble_from_code(code, &own, error);
    *puzzle = own;
    return status;
}

static wg_status start(const void *puzzle, bool gives_hints, void **game, wg_error *error)
{
    wg_scramble_game *own = NULL;
    wg_status status = wg_scramble_game_new(puzzle, &own, error);
    if (own)
        own->gives_hints = gives_hints;
    *game = own;
    return status;
}

static wg_status resume(wg_code_reader *code, void *game, wg_error *error)
{
    return wg_scramble_progress_from_code(code, game, error);
}

static wg_progress progress(const void *game)
{
    const wg_scramble_game *own = game;
    return (wg_progress){own->puzzle, wg_history_length(&own->history) > 0, own->is_won,
                         own->helped, own->was_watched};
}

static bool has_found(const void *game, size_t entry)
{
    const wg_scramble_game *own = game;
    return own->is_won || (entry < own->secrets && own->known[entry]);
}

static void free_game(void *game)
{
    wg_scramble_game_free(game);
}

const wg_kind wg_scramble_kind = {
    .name = "scramble",
    .code_letter = WG_SCRAMBLE_CODE,
    .game_letter = WG_SCRAMBLE_GAME_CODE,

    /* A list is spelled whole, like a sentence, in which a word may come twice. */
    .defaults =
        (const wg_setting[]){{"deal", "all"}, {"repeats", "keep"}, {"level", "medium"}, {0}},
    .joins_lists = joins_lists,
    .prepare = prepare,
    .make = make,
    .free_maker = free_maker,
    .has_plenty = has_plenty,
    .digest = digest,
    .advise_variety = advise_variety,
    .copy = copy,
    .free = free_puzzle,
    .describe = describe,
    .write_text = wg_scramble_write_text,
    .write_json = wg_scramble_write_json,
    .load = load,
    .encode = wg_scramble_encode,
    .decode = decode,
    .title_label = "label.unscrambler",
    .usual_per_page = 2,
    .fill = wg_scramble_fill,
    .border = WG_NUMBER_MARGIN,
    .measure = wg_scramble_measure,
    .legend = wg_scramble_legend,
    .entries = wg_scramble_entries,
    .start = start,
    .resume = resume,
    .save = wg_scramble_game_encode,
    .progress = progress,
    .has_found = has_found,
    .tell = wg_scramble_tell,
    .summarise = wg_scramble_summarise,
    .free_game = free_game,
};
