/* What the commands that give out puzzles share: an edition, with threads and files around it. */
#include "cli/cli.h"

#include "host/batch.h"
#include "host/print.h"

#include <string.h>
#include <unistd.h>

wg_status cli_open_edition(cli *self)
{
    WG_TRY(cli_choose_format(self));
    if (!cli_value(self, "paper"))
        WG_TRY(wg_options_set(self->options, "paper", wg_local_paper(), self->error));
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
    wg_typesetter *typesetter;
    wg_pages *pages;
} printer;

static wg_status write_page(const printer *self, size_t index, wg_buffer *out)
{
    out->size = 0;
    return cli_format_is(self->cli, "svg")
               ? wg_pages_write_svg(self->pages, index, out, self->cli->error)
               : wg_print_png(self->typesetter, self->pages, index, out, self->cli->error);
}

/* sheet.svg gives sheet-01.svg, sheet-02.svg and so on. */
static wg_status write_numbered_files(const printer *self, const char *path, wg_buffer *page,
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

static wg_status write_pages(const printer *self, wg_buffer *bytes, wg_buffer *name)
{
    cli *run = self->cli;
    const char *path = cli_value(run, "output");
    size_t count = wg_pages_count(self->pages);
    if (cli_format_is(run, "pdf")) {
        WG_TRY(wg_print_pdf(self->typesetter, self->pages, bytes, run->error));
    } else if (count > 1 && path && strcmp(path, "-") != 0) {
        return write_numbered_files(self, path, bytes, name);
    } else if (count > 2 || (count == 2 && wg_edition_count(run->edition) > 1)) {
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

static wg_status print(cli *run)
{
    if (!cli_value(run, "output") && !cli_format_is(run, "svg") && isatty(STDOUT_FILENO))
        return WG_FAIL(run->error, WG_BAD_INPUT, "a terminal can't show %s; use -o FILE.%s",
                       run->format, run->format);
    printer self = {.cli = run};
    wg_buffer bytes = {0}, name = {0};
    wg_status status = wg_typesetter_new(cli_value(run, "font"), &self.typesetter, run->error);
    if (status == WG_OK)
        status = wg_edition_print(run->edition, wg_typesetter_measure, self.typesetter, &self.pages,
                                  run->error);
    if (status == WG_OK)
        status = write_pages(&self, &bytes, &name);
    wg_buffer_free(&bytes);
    wg_buffer_free(&name);
    wg_pages_free(self.pages);
    wg_typesetter_free(self.typesetter);
    return status;
}

wg_status cli_publish(cli *self)
{
    bool has_pages = cli_format_has_pages(self);
    wg_batch batch = {.what = "puzzles", .uses_stdout = !has_pages && !cli_value(self, "output")};
    WG_TRY(cli_jobs(self, &batch.jobs));
    wg_edition_use_runner(self->edition, wg_batch_run, &batch);
    return has_pages ? print(self) : wg_edition_write(self->edition, cli_emit, self, self->error);
}
