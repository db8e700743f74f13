/* What the commands that give out puzzles share: batches, and every output format. */
#ifndef WG_CLI_PRESS_H
#define WG_CLI_PRESS_H

#include "cli/cli.h"
#include "host/print.h"

/* One of the two. */
typedef struct cli_puzzle {
    wg_search *search;
    wg_scramble *scramble;
} cli_puzzle;

/* Makes puzzle `number`, on any thread. */
typedef wg_status cli_source(const void *context, uint64_t number, cli_puzzle *puzzle,
                             wg_error *error);

/* Start from {cli}. */
typedef struct cli_press {
    cli *cli;
    uint64_t first, count; /* of a batch */
    int jobs;
    wg_typesetter *typesetter; /* these two only for formats that have pages */
    wg_pages *pages;
    size_t printed;
} cli_press;

/* Reads the flags for the format, the batch and the page. */
wg_status cli_press_open(cli_press *self);

/* Gives out a puzzle, and frees it. */
wg_status cli_press_take(cli_press *self, cli_puzzle puzzle);

/* Gives out `count` puzzles from number `first`. */
wg_status cli_press_run(cli_press *self, uint64_t first, uint64_t count, cli_source *source,
                        const void *context);

/* Gives out that many word searches of one list. */
wg_status cli_press_list(cli_press *self, uint64_t first, const wg_list *list);

/* Validates the puzzles of a saved file, and gives them out. */
wg_status cli_press_saved(cli_press *self, const char *name, const wg_buffer *text);

/* If `status` is WG_OK, writes the pages. Frees all, and returns the outcome. */
wg_status cli_press_close(cli_press *self, wg_status status);

#endif
