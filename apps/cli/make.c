/* wordgrid make */
#include "cli/cli.h"

#include "host/batch.h"

/* So that every puzzle's number is exact in any JSON reader. */
#define MOST_PUZZLES UINT64_C(1000000000000000)

typedef struct job {
    cli *cli;
    wg_maker *maker;
} job;

static wg_status make_one(void *context, uint64_t number, wg_buffer *out, wg_error *error)
{
    const job *self = context;
    wg_search *puzzle;
    WG_TRY(wg_maker_make(self->maker, number, &puzzle, error));
    wg_status status = wg_search_write(puzzle, self->cli->options, out, error);
    wg_search_free(puzzle);
    return status;
}

static wg_status emit(void *context, const void *bytes, size_t size, wg_error *error)
{
    return cli_emit(((job *)context)->cli, bytes, size, error);
}

static wg_status make_batch(cli *self, const wg_list *list, wg_batch batch)
{
    job context = {.cli = self};
    WG_TRY(wg_maker_new(list, self->options, &context.maker, self->error));
    batch.context = &context;
    wg_status status = wg_batch_run(&batch, self->error);
    wg_maker_free(context.maker);
    return status;
}

wg_status cli_make(cli *self)
{
    wg_batch batch = {.first = 1, .count = 1, .what = "puzzles", .make = make_one, .use = emit};
    uint64_t jobs = 0;
    unsigned long seed = 0;
    WG_TRY(cli_number(self, "first", MOST_PUZZLES, &batch.first));
    WG_TRY(cli_number(self, "count", MOST_PUZZLES, &batch.count));
    WG_TRY(cli_number(self, "jobs", WG_MAX_JOBS, &jobs));
    batch.jobs = (int)jobs;
    if (cli_value(self, "first") || cli_value(self, "count"))
        WG_TRY(wg_options_set(self->options, "numbered", "yes", self->error));
    WG_TRY(cli_choose_format(self));
    WG_TRY(cli_load_blocked(self));
    WG_TRY(cli_load_shape(self));
    WG_TRY(cli_choose_seed(self, &seed));

    wg_list *first;
    wg_status status = cli_read_lists(self, self->arguments[0], &first);
    for (const wg_list *list = first; list && status == WG_OK; list = wg_list_next(list)) {
        status = make_batch(self, list, batch);
        if (status == WG_NO_RESULT && wg_list_next(first) && wg_list_title(list))
            wg_error_prefix(self->error, "list \"%s\": ", wg_excerpt(wg_list_title(list)).text);
    }
    wg_list_free(first);
    if (status == WG_OK)
        cli_report_seed(self, seed);
    return status;
}
