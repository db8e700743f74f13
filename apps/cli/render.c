/* wordgrid render */
#include "cli/press.h"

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
        wg_status status = puzzle.search ? wg_search_validate(puzzle.search, self->error) : WG_OK;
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
