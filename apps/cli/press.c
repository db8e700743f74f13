#include "cli/press.h"

#include "host/batch.h"

#include <string.h>
#include <unistd.h>

/* So that every puzzle's number is exact in any JSON reader. */
#define MOST_PUZZLES UINT64_C(1000000000000000)

static wg_status open_pages(cli_press *self)
{
    cli *run = self->cli;
    if (self->count > WG_MAX_PRINTED)
        return WG_FAIL(run->error, WG_BAD_INPUT,
                       "the limit is 10,000 puzzles in one document; split it with --first");
    if (!cli_value(run, "output") && !cli_format_is(run, "svg") && isatty(STDOUT_FILENO))
        return WG_FAIL(run->error, WG_BAD_INPUT, "a terminal can't show %s; use -o FILE.%s",
                       run->format, run->format);
    WG_TRY(wg_typesetter_new(cli_value(run, "font"), &self->typesetter, run->error));
    return wg_pages_new(run->options, wg_typesetter_measure, self->typesetter, &self->pages,
                        run->error);
}

/* Grids are sized for the page in any format, once the flags speak of a page. So the JSON of a book
 * holds the very puzzles of its PDF. */
static wg_status fit_to_page(cli *run)
{
    if (!cli_format_has_pages(run) && run->command->bit != BOOK && !cli_value(run, "paper") &&
        !cli_value(run, "large-print"))
        return WG_OK;
    wg_pages *pages;
    if (!cli_value(run, "paper"))
        WG_TRY(wg_options_set(run->options, "paper", wg_local_paper(), run->error));
    WG_TRY(wg_pages_new(run->options, NULL, NULL, &pages, run->error));
    wg_short_text side = wg_number_text((uint64_t)wg_pages_fit(pages));
    wg_pages_free(pages);
    return wg_options_set(run->options, "fit", side.text, run->error);
}

wg_status cli_press_open(cli_press *self)
{
    cli *run = self->cli;
    self->first = self->count = 1;
    WG_TRY(cli_number(run, "first", MOST_PUZZLES, &self->first));
    WG_TRY(cli_number(run, "count", MOST_PUZZLES, &self->count));
    WG_TRY(cli_jobs(run, &self->jobs));
    if (cli_value(run, "first") || cli_value(run, "count"))
        WG_TRY(wg_options_set(run->options, "numbered", "yes", run->error));
    WG_TRY(cli_choose_format(run));
    WG_TRY(fit_to_page(run));
    return cli_format_has_pages(run) ? open_pages(self) : WG_OK;
}

static void release(cli_puzzle puzzle)
{
    wg_search_free(puzzle.search);
    wg_scramble_free(puzzle.scramble);
}

static wg_status write_and_release(const cli *run, cli_puzzle puzzle, wg_buffer *out,
                                   wg_error *error)
{
    wg_status status;
    if (cli_format_is(run, "code")) {
        status = puzzle.search ? wg_search_write_code(puzzle.search, out, error)
                               : wg_scramble_write_code(puzzle.scramble, out, error);
        wg_buffer_put(out, "\n");
    } else {
        status = puzzle.search ? wg_search_write(puzzle.search, run->options, out, error)
                               : wg_scramble_write(puzzle.scramble, run->options, out, error);
    }
    release(puzzle);
    return status;
}

wg_status cli_press_take(cli_press *self, cli_puzzle puzzle)
{
    wg_error *error = self->cli->error;
    wg_buffer out = {0};
    wg_status status;
    self->printed++;
    if (self->pages) {
        status = puzzle.search ? wg_pages_add_search(self->pages, puzzle.search, error)
                               : wg_pages_add_scramble(self->pages, puzzle.scramble, error);
        release(puzzle);
    } else if ((status = write_and_release(self->cli, puzzle, &out, error)) == WG_OK) {
        status = cli_emit(self->cli, out.data, out.size, error);
    }
    wg_buffer_free(&out);
    return status;
}

/* Workers write text and JSON themselves. For pages they pass on the puzzles. */
typedef struct job {
    cli_press *press;
    cli_source *source;
    const void *context;
} job;

static wg_status make_item(void *context, uint64_t number, wg_buffer *out, wg_error *error)
{
    const job *self = context;
    cli_puzzle puzzle = {0};
    WG_TRY(self->source(self->context, number, &puzzle, error));
    if (!self->press->pages)
        return write_and_release(self->press->cli, puzzle, out, error);
    wg_buffer_append(out, &puzzle, sizeof puzzle);
    if (out->failed)
        release(puzzle);
    return wg_buffer_finish(out, error);
}

static void discard_items(void *context, const void *bytes, size_t size)
{
    for (size_t i = 0; ((job *)context)->press->pages && i < size / sizeof(cli_puzzle); i++)
        release(((const cli_puzzle *)bytes)[i]);
}

static wg_status use_items(void *context, const void *bytes, size_t size, wg_error *error)
{
    cli_press *press = ((job *)context)->press;
    if (!press->pages)
        return cli_emit(press->cli, bytes, size, error);
    wg_status status = WG_OK;
    for (size_t i = 0; i < size / sizeof(cli_puzzle); i++)
        if (status == WG_OK)
            status = cli_press_take(press, ((const cli_puzzle *)bytes)[i]);
        else
            release(((const cli_puzzle *)bytes)[i]);
    return status;
}

wg_status cli_press_run(cli_press *self, uint64_t first, uint64_t count, cli_source *source,
                        const void *context)
{
    job work = {self, source, context};
    wg_batch batch = {first,     count,         self->jobs,
                      "puzzles", &work,         make_item,
                      use_items, discard_items, !self->pages && !cli_value(self->cli, "output")};
    return wg_batch_run(&batch, self->cli->error);
}

static wg_status make_search(const void *maker, uint64_t number, cli_puzzle *puzzle,
                             wg_error *error)
{
    return wg_maker_make(maker, number, &puzzle->search, error);
}

wg_status cli_press_list(cli_press *self, uint64_t first, const wg_list *list)
{
    wg_maker *maker;
    WG_TRY(wg_maker_new(list, self->cli->options, &maker, self->cli->error));
    wg_status status = cli_press_run(self, first, self->count, make_search, maker);
    wg_maker_free(maker);
    return status;
}

wg_status cli_press_saved(cli_press *self, const char *name, const wg_buffer *text)
{
    cli *run = self->cli;
    for (size_t offset = 0, count = 1; offset < text->size; count++) {
        cli_puzzle puzzle;
        WG_TRY(cli_read_saved(run, name, text, &offset, &puzzle.search, &puzzle.scramble));
        wg_status status = puzzle.search ? wg_search_validate(puzzle.search, run->error) : WG_OK;
        if (status == WG_OK && offset < text->size)
            status = wg_options_set(run->options, "numbered", "yes", run->error);
        if (status != WG_OK) {
            wg_error_prefix(run->error, "%s, puzzle %zu: ", name, count);
            release(puzzle);
            return status;
        }
        WG_TRY(cli_press_take(self, puzzle));
    }
    return WG_OK;
}

static wg_status write_page(const cli_press *self, size_t index, wg_buffer *out)
{
    out->size = 0;
    return cli_format_is(self->cli, "svg")
               ? wg_pages_write_svg(self->pages, index, out, self->cli->error)
               : wg_print_png(self->typesetter, self->pages, index, out, self->cli->error);
}

/* sheet.svg gives sheet-01.svg, sheet-02.svg and so on. */
static wg_status write_numbered_files(const cli_press *self, const char *path, wg_buffer *page,
                                      wg_buffer *name)
{
    cli *run = self->cli;
    const char *dot = strrchr(path, '.'), *extension = dot && !strchr(dot, '/') ? dot : "";
    size_t count = wg_pages_count(self->pages);
    int stem = (int)(strlen(path) - strlen(extension)), digits = snprintf(NULL, 0, "%zu", count);
    for (size_t index = 0; index < count; index++) {
        name->size = 0;
        wg_buffer_format(name, "%.*s-%0*zu%s", stem, path, digits, index + 1, extension);
        WG_TRY(wg_buffer_finish(name, run->error));
        WG_TRY(write_page(self, index, page));
        WG_TRY(wg_output_open(&run->output, name->data, run->error));
        WG_TRY(wg_output_write(&run->output, page->data, page->size, run->error));
    }
    WG_TRY(cli_finish_output(run, WG_OK));
    wg_note("wrote %zu pages, %.*s-%0*d%s to %s", count, stem, path, digits, 1, extension,
            name->data);
    return WG_OK;
}

static wg_status write_pages(const cli_press *self, wg_buffer *bytes, wg_buffer *name)
{
    cli *run = self->cli;
    const char *path = cli_value(run, "output");
    WG_TRY(wg_pages_lay_out(self->pages, run->error));
    wg_tell(wg_pages_notes(self->pages));
    size_t count = wg_pages_count(self->pages);
    if (cli_format_is(run, "pdf")) {
        WG_TRY(wg_print_pdf(self->typesetter, self->pages, bytes, run->error));
    } else if (count > 1 && path && strcmp(path, "-") != 0) {
        return write_numbered_files(self, path, bytes, name);
    } else if (count > 2 || (count == 2 && self->printed > 1)) {
        return WG_FAIL(
            run->error, WG_BAD_INPUT,
            "there are %zu pages, and %s holds one; use -o FILE.%s for a numbered file a page",
            count, run->format, run->format);
    } else {
        if (count > 1)
            wg_note("this is page 1 of 2; use -o FILE.%s for both, or --key only for the key",
                    run->format);
        WG_TRY(write_page(self, 0, bytes));
    }
    return cli_emit(run, bytes->data, bytes->size, run->error);
}

wg_status cli_press_close(cli_press *self, wg_status status)
{
    enum { FEWEST_KDP_PAGES = 24 };
    wg_buffer bytes = {0}, name = {0};
    if (status == WG_OK && self->pages)
        status = write_pages(self, &bytes, &name);
    status = cli_finish_output(self->cli, status);
    if (status == WG_OK && self->cli->command->bit == BOOK && self->pages &&
        wg_pages_count(self->pages) < FEWEST_KDP_PAGES)
        wg_note("warning: the book has %zu pages, and Amazon KDP needs at least %d; add lists, or "
                "use --count",
                wg_pages_count(self->pages), FEWEST_KDP_PAGES);
    wg_buffer_free(&bytes);
    wg_buffer_free(&name);
    wg_pages_free(self->pages);
    wg_typesetter_free(self->typesetter);
    return status;
}
