/* wordgrid check */
#include "cli/grids.h"

static wg_status report(cli *self, const wg_findings *findings, cli_grids *grids)
{
    bool is_text = cli_format_is(self, "text"), is_alone = grids->count == 1 && grids->is_last;
    grids->failed += wg_findings_faults(findings) > 0;
    if (is_text && !is_alone && wg_findings_faults(findings))
        wg_buffer_format(&grids->out, "Puzzle %zu\n", grids->count);
    WG_TRY(wg_findings_write_faults(findings, self->options, &grids->out, self->error));
    if (is_text && is_alone && !grids->failed)
        wg_buffer_put(&grids->out,
                      "Sound: every word is there once, and nothing rude by chance.\n");
    else if (is_text && grids->is_last && !is_alone)
        wg_buffer_format(&grids->out, "%zu of %zu puzzles are sound.\n",
                         grids->count - grids->failed, grids->count);
    return wg_buffer_finish(&grids->out, self->error);
}

wg_status cli_check(cli *self)
{
    cli_grids grids = {0};
    WG_TRY(cli_choose_format(self));
    WG_TRY(cli_load_blocked(self));
    WG_TRY(cli_report_on_grids(self, report, &grids));
    if (grids.failed)
        return WG_FAIL(self->error, WG_NO_RESULT, "%zu puzzle%s faults", grids.failed,
                       grids.failed == 1 ? " has" : "s have");
    return WG_OK;
}
