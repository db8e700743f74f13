/* What find and check share: searching the grids of a file. */
#ifndef WG_CLI_GRIDS_H
#define WG_CLI_GRIDS_H

#include "cli/cli.h"

typedef struct cli_grids {
    bool takes_any_kind;
    const wg_puzzle *puzzle; /* which is all that there is of one that is no word search */
    size_t count, failed;
    bool is_last;
    wg_buffer out;
} cli_grids;

/* Reports on one grid, the `count`th, into `out`, and counts it if it failed. */
typedef wg_status cli_grid_reporter(cli *self, const wg_findings *findings, cli_grids *grids);

/* Searches the grid, or each saved puzzle, of the first argument for the words of the second or
 * its own. The reports are written even if some grid failed. */
wg_status cli_report_on_grids(cli *self, cli_grid_reporter *report, cli_grids *grids);

#endif
