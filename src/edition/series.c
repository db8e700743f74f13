/* A runner knows only of errors, and several of its threads may fail at once. So each failure
 * leaves its report on a list, and the one that is told is that of the earliest puzzle. */
#include "edition/series.h"

#include "edition/set.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct failure {
    struct failure *next;
    uint64_t index;
    wg_report report;
} failure;

typedef struct runner_state {
    const wg_series *of;
    const wg_outlet *outlet;
    wg_set set;
    uint64_t first;  /* the number of item 0 */
    wg_puzzle *made; /* by item, if they are to be taken */
    _Atomic(failure *) failures;
} runner_state;

static wg_status keep_failure(runner_state *self, uint64_t index, wg_status status,
                              const wg_report *report, wg_error *error)
{
    failure *kept = calloc(1, sizeof *kept);
    if (!kept)
        return WG_OUT_OF_MEMORY(error);
    kept->index = index;
    kept->report = *report;
    kept->next = atomic_exchange(&self->failures, kept); /* which nobody follows until the end */
    return wg_report_end(report, status, (wg_audience){0}, error);
}

static wg_status make_item(void *context, uint64_t index, wg_buffer *out, wg_error *error)
{
    runner_state *self = context;
    wg_report report = {0};
    const wg_options *options = self->of->options;
    uint64_t number = self->first + index;
    wg_puzzle puzzle = {
        self->of->kind, NULL,
        wg_looks_retain(number == options->first ? self->of->first_looks : self->of->looks)};
    wg_status status = wg_set_take(&self->set, number, &puzzle.own, &report);
    if (status == WG_OK && options->sort && puzzle.kind->sort)
        status = puzzle.kind->sort(puzzle.own, options->collate, &report.error);
    if (status != WG_OK) {
        wg_puzzle_release(puzzle);
        return keep_failure(self, index, status, &report, error);
    }
    if (self->made) {
        self->made[index] = puzzle;
        return WG_OK;
    }
    status = wg_puzzle_write(&puzzle, options, out, error);
    wg_puzzle_release(puzzle);
    return status;
}

static wg_status use_items(void *context, const void *bytes, size_t size, wg_error *error)
{
    const wg_outlet *outlet = ((const runner_state *)context)->outlet;
    return size ? outlet->sink(outlet->context, bytes, size, error) : WG_OK;
}

static wg_status run_in_turn(void *context, const wg_work *work, wg_error *error)
{
    (void)context;
    wg_buffer bytes = {0};
    wg_status status = WG_OK;
    for (uint64_t index = 0; index < work->count && status == WG_OK; index++) {
        bytes.size = 0;
        status = work->make(work->context, index, &bytes, error);
        if (status == WG_OK)
            status = work->use(work->context, bytes.data, bytes.size, error);
    }
    wg_buffer_free(&bytes);
    return status;
}

static wg_status run(runner_state *self, uint64_t count, wg_report *report)
{
    const wg_edition *edition = self->of->edition;
    wg_work work = {count, self, make_item, use_items};
    wg_status status = (edition->runner ? edition->runner : run_in_turn)(edition->runner_context,
                                                                         &work, &report->error);
    uint64_t earliest = count;
    for (failure *at = atomic_exchange(&self->failures, NULL), *next; at; at = next) {
        if (at->index < earliest && at->report.error.status == status) {
            earliest = at->index;
            *report = at->report;
        }
        next = at->next;
        free(at);
    }
    return status;
}

/* So many at a time, since they are all held until the runner has finished. */
static wg_status run_and_take(runner_state *self, wg_report *report)
{
    size_t most = (size_t)WG_MIN(self->of->options->count, WG_MAX_PRINTED);
    self->made = calloc(most, sizeof *self->made);
    wg_status status = self->made ? WG_OK : WG_OUT_OF_MEMORY(&report->error);
    for (uint64_t left = self->of->options->count; left && status == WG_OK;) {
        size_t count = (size_t)WG_MIN(left, most);
        status = run(self, count, report);
        for (wg_puzzle *puzzle = self->made; puzzle < self->made + count; puzzle++) {
            if (status == WG_OK)
                status = self->outlet->take(self->outlet->context, puzzle, report);
            wg_puzzle_release(*puzzle);
            *puzzle = (wg_puzzle){0};
        }
        self->first += count;
        left -= count;
    }
    free(self->made);
    return status;
}

wg_status wg_make_series(const wg_series *series, const wg_outlet *outlet, wg_report *report)
{
    runner_state self = {.of = series, .outlet = outlet, .first = series->options->first};
    void *maker = NULL;
    wg_status status = series->kind->prepare(series->list, series->options, &maker, report);
    self.set = (wg_set){series->kind, maker, .options = series->options};
    if (status == WG_OK)
        status = wg_set_plan(&self.set, report);
    if (status == WG_OK)
        status =
            outlet->sink ? run(&self, series->options->count, report) : run_and_take(&self, report);
    wg_set_free(&self.set);
    series->kind->free_maker(maker);
    return status;
}
