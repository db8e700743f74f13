/* What the commands that give out puzzles share: an edition, with threads and files around it. */
#include "cli/cli.h"

#include "host/batch.h"
#include "host/print/print.h"
#include "host/target.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

wg_status cli_open_edition(cli *self)
{
    WG_TRY(cli_choose_format(self));
    if (!cli_value(self, "paper"))
        WG_TRY(wg_options_set(self->options, "fallback-paper",
                              wg_paper_of_locale(wg_locale_for("LC_PAPER")), self->error));
    wg_options_collate_with(self->options, wg_icu_collate);
    WG_TRY(cli_load_looks(self));
    return wg_edition_new(self->options, &self->edition, self->error);
}

wg_status cli_add_lists(cli *self, wg_list *lists)
{
    wg_status status = wg_edition_add_lists(self->edition, lists, self->error);
    wg_list_free(lists);
    return status;
}

wg_status cli_add_saved(cli *self, const char *name, const wg_buffer *text)
{
    for (size_t offset = 0, count = 1; offset < text->size; count++) {
        wg_puzzle *puzzle;
        WG_TRY(cli_read_saved(self, name, text, &offset, &puzzle));
        wg_status status = wg_edition_add_puzzle(self->edition, puzzle, self->error);
        wg_puzzle_free(puzzle);
        if (status != WG_OK) {
            wg_error_prefix(self->error, "%s, puzzle %zu: ", name, count);
            return status;
        }
    }
    return WG_OK;
}

typedef struct printer {
    cli *cli;
    wg_pages *pages, *cover;
    uint64_t dpi;
} printer;

static wg_status write_page(const printer *self, size_t index, wg_buffer *out)
{
    out->size = 0;
    return cli_format_is(self->cli, "svg")
               ? wg_pages_write_svg(self->pages, index, out, self->cli->error)
               : wg_print_png(self->cli->typesetter, self->pages, index, (int)self->dpi, out,
                              self->cli->error);
}

/* A PNG holds all the pages of its sheet. */
static size_t after_file(const printer *self, size_t index)
{
    return index + (cli_format_is(self->cli, "png") ? wg_pages_in_sheet(self->pages, index) : 1);
}

static size_t count_files(const printer *self)
{
    size_t count = 0;
    for (size_t index = 0; index < wg_pages_count(self->pages); index = after_file(self, index))
        count++;
    return count;
}

/* A single page keeps the plain name. */
static wg_status write_page_files(const printer *self, const char *path, wg_buffer *page,
                                  wg_buffer *name)
{
    cli *run = self->cli;
    size_t count = count_files(self);
    for (size_t number = 1, index = 0; number <= count; number++, index = after_file(self, index)) {
        WG_TRY(cli_name_page(path, number, count, name, run->error));
        const char *file = count > 1 ? name->data : path;
        WG_TRY(cli_protect_from(run, file));
        WG_TRY(write_page(self, index, page));
        WG_TRY(wg_output_open(&run->output, file, run->error));
        WG_TRY(wg_output_write(&run->output, page->data, page->size, run->error));
    }
    WG_TRY(cli_finish_output(run, WG_OK));
    WG_TRY(cli_name_page(path, 1, count, page, run->error));
    if (count > 1)
        cli_tell(run, (wg_notice){.id = "pages"}, "wrote %zu pages, %s to %s", count, page->data,
                 name->data);
    cli_note_old_pages(run, path, count);
    return WG_OK;
}

static wg_status write_pages(const printer *self, wg_buffer *bytes, wg_buffer *name)
{
    cli *run = self->cli;
    const char *path = cli_value(run, "output");
    wg_target target;
    size_t count = count_files(self);
    if (cli_format_is(run, "html")) {
        WG_TRY(wg_pages_write_html(self->pages, bytes, run->error));
    } else if (cli_format_is(run, "pdf")) {
        WG_TRY(wg_print_pdf(self->cli->typesetter, self->pages, bytes, run->error));
    } else if (!wg_find_target(path, &target) || !wg_is_stream(&target)) {
        return write_page_files(self, path, bytes, name);
    } else if (count > 2 || (count == 2 && wg_edition_count(run->edition) > 1)) {
        return WG_COMPLAIN(
            run->error, WG_BAD_INPUT,
            "there are %zu pages, and %s holds one; use -o FILE.%s for a numbered file a page",
            count, run->format, run->format);
    } else {
        if (count > 1)
            cli_tell(run, (wg_notice){.id = "pages"},
                     "this is page 1 of 2; use -o FILE.%s for both, or --key only for the key",
                     run->format);
        WG_TRY(write_page(self, 0, bytes));
    }
    return cli_emit(run, bytes->data, bytes->size, run->error);
}

/* It comes first, so that it is put in place together with the interior, or not at all. */
static wg_status write_cover(printer *self, wg_buffer *bytes)
{
    cli *run = self->cli;
    if (!cli_value(run, "cover"))
        return WG_OK;
    WG_TRY(wg_pages_cover(self->pages, &self->cover, run->error));
    WG_TRY(wg_print_pdf(run->typesetter, self->cover, bytes, run->error));
    WG_TRY(wg_output_open(&run->output, cli_value(run, "cover"), run->error));
    WG_TRY(wg_output_write(&run->output, bytes->data, bytes->size, run->error));
    bytes->size = 0;
    return WG_OK;
}

static wg_status print(printer *self, wg_buffer *bytes, wg_buffer *name)
{
    enum { MOST_DPI = 2400 };
    cli *run = self->cli;
    bool is_html = cli_format_is(run, "html");
    if (!cli_value(run, "output") && (cli_format_is(run, "pdf") || cli_format_is(run, "png")) &&
        isatty(STDOUT_FILENO))
        return WG_COMPLAIN(run->error, WG_BAD_INPUT, "a terminal can't show %s; use -o FILE.%s",
                           run->format, run->format);
    WG_TRY(cli_number(run, "dpi", MOST_DPI, &self->dpi));
    if (!run->typesetter && !is_html)
        WG_TRY(wg_typesetter_new(NULL, &run->typesetter, run->error));
    WG_TRY(wg_edition_print(run->edition, is_html ? NULL : wg_typesetter_measure, run->typesetter,
                            &self->pages, run->error));
    WG_TRY(write_cover(self, bytes));
    return cli_format_has_pages(run) ? write_pages(self, bytes, name)
                                     : wg_edition_write(run->edition, cli_emit, run, run->error);
}

/* Each list of a long run is too quick to show progress of its own. */
static wg_status show_progress(void *started, uint64_t done, uint64_t count, wg_error *error)
{
    enum { QUIET_MS = 1000 };
    (void)error;
    if (wg_now_ms() - *(const int64_t *)started > QUIET_MS)
        fprintf(stderr, done < count ? "\r%" PRIu64 " of %" PRIu64 " puzzles\033[K\r" : "\r\033[K",
                done, count);
    return WG_OK;
}

wg_status cli_publish(cli *self)
{
    enum { USUAL_DPI = 200 };
    bool has_pages = cli_format_has_pages(self);
    wg_batch batch = {.what = "puzzles", .uses_stdout = !has_pages && !cli_value(self, "output")};
    int64_t started = wg_now_ms();
    WG_TRY(cli_jobs(self, &batch.jobs));
    wg_edition_use_runner(self->edition, wg_batch_run, &batch);
    if (isatty(STDERR_FILENO) && !batch.uses_stdout)
        wg_edition_use_watcher(self->edition, show_progress, &started);
    if (!has_pages && !cli_value(self, "cover"))
        return wg_edition_write(self->edition, cli_emit, self, self->error);
    printer state = {.cli = self, .dpi = USUAL_DPI};
    wg_buffer bytes = {0}, name = {0};
    wg_status status = print(&state, &bytes, &name);
    wg_buffer_free(&bytes);
    wg_buffer_free(&name);
    wg_pages_free(state.cover);
    wg_pages_free(state.pages);
    return status;
}
