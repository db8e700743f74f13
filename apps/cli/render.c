/* wordgrid render */
#include "cli/puzzles.h"

#include <string.h>

/* Blocked words are not checked: the puzzle may have been made without them. */
static wg_status validate(cli *self, const wg_search *puzzle)
{
    wg_options *plain = wg_options_new(wg_icu());
    wg_findings *findings = NULL;
    wg_buffer faults = {0};
    wg_status status = plain ? wg_options_set(plain, "no-block", "yes", self->error)
                             : WG_OUT_OF_MEMORY(self->error);
    if (status == WG_OK)
        status = wg_find_in_search(plain, puzzle, NULL, &findings, self->error);
    if (status == WG_OK)
        status = wg_findings_write_faults(findings, plain, &faults, self->error);
    if (status == WG_OK && wg_findings_faults(findings))
        status = WG_FAIL(self->error, WG_BAD_INPUT,
                         "the puzzle is not sound (%.*s); wordgrid check lists its faults",
                         (int)strcspn(faults.data, "\n"), faults.data);
    wg_buffer_free(&faults);
    wg_findings_free(findings);
    wg_options_free(plain);
    return status;
}

static wg_status render_all(cli_press *press, wg_buffer *text)
{
    cli *self = press->cli;
    const char *name = wg_file_name(self->arguments[0]);
    WG_TRY(wg_file_read(self->arguments[0], text, self->error));
    if (!wg_is_json(text))
        return WG_FAIL(self->error, WG_BAD_INPUT,
                       "%s is not a saved puzzle; save one with -o FILE.json", name);
    WG_TRY(cli_press_open(press));
    for (size_t offset = 0, count = 1; offset < text->size; count++) {
        cli_puzzle puzzle;
        WG_TRY(cli_read_saved(self, name, text, &offset, &puzzle.search, &puzzle.scramble));
        wg_status status = puzzle.search ? validate(self, puzzle.search) : WG_OK;
        if (status == WG_OK && offset < text->size)
            status = wg_options_set(self->options, "numbered", "yes", self->error);
        if (status != WG_OK) {
            wg_error_prefix(self->error, "%s, puzzle %zu: ", name, count);
            wg_search_free(puzzle.search);
            wg_scramble_free(puzzle.scramble);
            return status;
        }
        WG_TRY(cli_press_take(press, puzzle));
    }
    return WG_OK;
}

wg_status cli_render(cli *self)
{
    cli_press press = {.cli = self};
    wg_buffer text = {0};
    wg_status status = cli_press_close(&press, render_all(&press, &text));
    wg_buffer_free(&text);
    return status;
}
