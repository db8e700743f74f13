#include "trail/kind.h"

#include "hunt/members.h"
#include "trail/audit.h"
#include "trail/make/maker.h"

static void advise_variety(const wg_options *options, wg_report *report)
{
    (void)options;
    wg_report_fix(report, "filler", "natural", "way.add-filler");
}

static wg_status load(const wg_options *options, wg_value root, void **puzzle, wg_error *error)
{
    return wg_hunt_load(&wg_winding_lie, options, root, puzzle, error);
}

static wg_status decode(wg_code_reader *code, void **puzzle, wg_error *error)
{
    return wg_hunt_decode(&wg_winding_lie, code, puzzle, error);
}

static void expect(wg_flow *flow, const wg_list *list, const wg_options *options,
                   wg_content *content)
{
    wg_hunt draft = {
        .lie = &wg_winding_lie, .list = (wg_list *)list, .rule = (unsigned)options->turns};
    wg_hunt_expect(flow, draft, options, content);
}

static wg_sentence summarise(const int *numbers)
{
    return wg_say("game.trail width=%d height=%d count=%d", numbers[0], numbers[1], numbers[2]);
}

const wg_kind wg_trail_kind = {
    WG_HUNT_MEMBERS,
    .name = "trail",
    .code_letter = WG_TRAIL_CODE,
    .game_letter = WG_TRAIL_GAME_CODE,
    .daily = (const wg_setting[]){{"list", "none"}, {0}},
    .prepare = wg_trail_prepare,
    .make = wg_trail_make,
    .free_maker = wg_trail_free_maker,
    .has_plenty = wg_trail_has_plenty,
    .advise_variety = advise_variety,
    .audit = wg_audit_trail,
    .load = load,
    .decode = decode,
    .title_label = "label.trail",
    .expect = expect,
    .summarise = summarise,
};
