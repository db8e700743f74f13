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
    return cli_press_saved(press, name, text);
}

wg_status cli_render(cli *self)
{
    cli_press press = {.cli = self};
    wg_buffer text = {0};
    wg_status status = cli_press_close(&press, render_all(&press, &text));
    wg_buffer_free(&text);
    return status;
}
