#include "search/kind.h"

#include "hunt/members.h"
#include "search/make/maker.h"
#include "search/make/sizing.h"
#include "search/make/usual_size.h"
#include "search/puzzle.h"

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

static void advise_variety(const wg_options *options, wg_report *report)
{
    (void)options;
    wg_advise_auto_size(report);
}

static void free_maker(void *maker)
{
    wg_maker_free(maker);
}

static wg_status audit(const void *puzzle, const wg_options *options, wg_buffer *out,
                       size_t *faults, wg_error *error)
{
    wg_findings *findings;
    WG_TRY(wg_find_in_search(options, puzzle, NULL, &findings, error));
    *faults = wg_findings_faults(findings);
    wg_status status = wg_findings_write_faults(findings, options, out, error);
    wg_findings_free(findings);
    return status;
}

static wg_status load(const wg_options *options, wg_value root, void **puzzle, wg_error *error)
{
    return wg_hunt_load(&wg_straight_lie, options, root, puzzle, error);
}

static wg_status decode(wg_code_reader *code, void **puzzle, wg_error *error)
{
    return wg_hunt_decode(&wg_straight_lie, code, puzzle, error);
}

static void expect(wg_flow *flow, const wg_list *list, const wg_options *options,
                   wg_content *content)
{
    wg_span message = wg_span_of(options->message ? options->message : "");
    size_t letters =
        wg_span_count_characters(message) - WG_MAX(wg_span_count_tokens(message, " "), 1) + 1;
    wg_hunt draft = {.lie = &wg_straight_lie,
                     .list = (wg_list *)list,
                     .rule = wg_directions_for(options, list->rtl),
                     .message_text = options->message,
                     .message_length = (int)letters,
                     .message_is_first = options->message_fit == WG_MESSAGE_FIRST};
    wg_hunt_expect(flow, draft, options, content);
}

static wg_sentence summarise(const int *numbers)
{
    return wg_say("game.search width=%d height=%d count=%d", numbers[0], numbers[1], numbers[2]);
}

const wg_kind wg_search_kind = {
    WG_HUNT_MEMBERS,
    .name = "search",
    .code_letter = WG_SEARCH_CODE,
    .game_letter = WG_SEARCH_GAME_CODE,
    .daily = (const wg_setting[]){{"pick", "12"}, {"level", "medium"}, {0}},
    .prepare = prepare,
    .make = make,
    .free_maker = free_maker,
    .usual_size = wg_usual_size,
    .has_plenty = has_plenty,
    .advise_variety = advise_variety,
    .audit = audit,
    .load = load,
    .decode = decode,
    .title_label = "label.word-search",
    .expect = expect,
    .summarise = summarise,
};
