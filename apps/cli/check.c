/* wordgrid check */
#include "cli/grids.h"

static wg_status write_faults(cli *self, const wg_findings *findings, const cli_grids *grids,
                              wg_buffer *out, size_t *faults)
{
    if (!findings)
        return wg_puzzle_audit(grids->puzzle, self->options, out, faults, self->error);
    *faults = wg_findings_faults(findings);
    return wg_findings_write_faults(findings, self->options, out, self->error);
}

static wg_status report(cli *self, const wg_findings *findings, cli_grids *grids)
{
    bool is_text = cli_format_is(self, "text"), is_alone = grids->count == 1 && grids->is_last;
    size_t faults;
    if (is_text && !is_alone)
        wg_buffer_format(&grids->out, "Puzzle %zu\n", grids->count);
    WG_TRY(write_faults(self, findings, grids, &grids->out, &faults));
    grids->failed += faults > 0;
    if (is_text && !faults)
        grids->out.size = 0;
    if (is_text && is_alone && !faults)
        wg_buffer_put(&grids->out,
                      findings || wg_puzzle_hunt(grids->puzzle)
                          ? "Sound: every word is there once, and nothing rude by chance.\n"
                          : "Sound: its moves lead from the board to the words.\n");
    else if (is_text && grids->is_last && !is_alone)
        wg_buffer_format(&grids->out, "%zu of %zu puzzles are sound.\n",
                         grids->count - grids->failed, grids->count);
    return wg_buffer_finish(&grids->out, self->error);
}

wg_status cli_check(cli *self)
{
    cli_grids grids = {.takes_any_kind = true};
    WG_TRY(cli_choose_format(self));
    WG_TRY(cli_load_blocked(self));
    WG_TRY(cli_report_on_grids(self, report, &grids));
    if (grids.failed)
        return WG_COMPLAIN(self->error, WG_NO_RESULT, "%zu puzzle%s faults", grids.failed,
                           grids.failed == 1 ? " has" : "s have");
    return WG_OK;
}
