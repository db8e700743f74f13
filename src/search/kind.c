#include "search/kind.h"

#include "core/random.h"
#include "search/forms/code.h"
#include "search/forms/figure.h"
#include "search/forms/sheet.h"
#include "search/forms/sort.h"
#include "search/make/maker.h"
#include "search/make/sizing.h"
#include "search/make/usual_size.h"
#include "search/play/game.h"
#include "search/play/tell.h"

static bool joins_lists(const wg_options *options)
{
    (void)options;
    return false;
}

static wg_status prepare(const wg_list *list, const wg_options *options, void **maker,
                         wg_report *report)
{
    wg_maker *own = NULL;
    wg_status status = list ? wg_maker_prepare(list, options, &own, report)
                            : WG_REFUSE(report, WG_BAD_INPUT, "no-words.search");
    *maker = own;
    return status;
}

static wg_status make(const void *maker, uint64_t number, wg_variant variant, void **puzzle,
                      wg_report *report)
{
    wg_search *own = NULL;
    wg_status status = wg_maker_run(maker, number, variant, &own, report);
    *puzzle = own;
    return status;
}

static bool has_plenty(const void *maker)
{
    return wg_maker_has_plenty(maker);
}

static uint64_t digest(const void *puzzle)
{
    const wg_grid *grid = &((const wg_search *)puzzle)->grid;
    return wg_hash(grid->cells, (size_t)grid->size * sizeof *grid->cells);
}

static void advise_variety(const wg_options *options, wg_report *report)
{
    (void)options;
    wg_advise_auto_size(report);
}

static void free_maker(void *maker)
{
    wg_maker_free(maker);
}

static void *copy(const void *puzzle)
{
    return wg_search_copy(puzzle);
}

static wg_facts describe(const void *puzzle)
{
    const wg_search *own = puzzle;
    static const char *const how_to[][4] = {
        {"label.how-to-1", "label.how-to-2"},
        {"label.how-to-1", "label.how-to-2", "label.how-to-message"}};
    const wg_list *list = own->list;
    return (wg_facts){list->title, list->language->tag,          list->rtl,      own->number,
                      list,        how_to[own->message != NULL], &list->alphabet};
}

static wg_status sort(void *puzzle, wg_collator *collate, wg_error *error)
{
    return wg_search_sort(puzzle, collate, error);
}

static wg_status validate(const void *puzzle, wg_error *error)
{
    return wg_search_validate(puzzle, error);
}

static void free_puzzle(void *puzzle)
{
    wg_search_free(puzzle);
}

static wg_status load(const wg_options *options, wg_value root, void **puzzle, wg_error *error)
{
    wg_search *own = NULL;
    wg_status status = wg_search_load(options, root, &own, error);
    *puzzle = own;
    return status;
}

static wg_status decode(wg_code_reader *code, void **puzzle, wg_error *error)
{
    wg_search *own = NULL;
    wg_status status = wg_search_from_code(code, &own, error);
    *puzzle = own;
    return status;
}

static wg_status start(const void *puzzle, bool gives_hints, void **game, wg_error *error)
{
    wg_search_game *own = NULL;
    wg_status status = wg_search_game_new(puzzle, &own, error);
    if (own)
        own->gives_hints = gives_hints;
    *game = own;
    return status;
}

static wg_status resume(wg_code_reader *code, void *game, wg_error *error)
{
    return wg_search_progress_from_code(code, game, error);
}

static wg_progress progress(const void *game)
{
    return (wg_progress){wg_search_game_puzzle(game), wg_search_game_count_found(game) > 0,
                         wg_search_game_won(game), wg_search_game_helped(game), false};
}

static bool has_found(const void *game, size_t entry)
{
    return wg_search_game_found(game, entry);
}

static void free_game(void *game)
{
    wg_search_game_free(game);
}

const wg_kind wg_search_kind = {
    .name = "search",
    .code_letter = WG_SEARCH_CODE,
    .game_letter = WG_SEARCH_GAME_CODE,
    .defaults = (const wg_setting[]){{0}},
    .joins_lists = joins_lists,
    .prepare = prepare,
    .make = make,
    .free_maker = free_maker,
    .usual_size = wg_usual_size,
    .has_plenty = has_plenty,
    .digest = digest,
    .advise_variety = advise_variety,
    .copy = copy,
    .free = free_puzzle,
    .describe = describe,
    .validate = validate,
    .write_text = wg_search_write_text,
    .write_json = wg_search_write_json,
    .load = load,
    .encode = wg_search_encode,
    .decode = decode,
    .title_label = "label.word-search",
    .border = 2 * WG_FRAME_PADDING,
    .usual_per_page = 1,
    .fill = wg_search_fill,
    .expect = wg_search_expect,
    .sort = sort,
    .measure = wg_search_measure,
    .legend = wg_search_legend,
    .entries = wg_search_entries,
    .start = start,
    .resume = resume,
    .save = wg_search_game_encode,
    .progress = progress,
    .has_found = has_found,
    .tell = wg_search_tell,
    .summarise = wg_search_summarise,
    .free_game = free_game,
};
