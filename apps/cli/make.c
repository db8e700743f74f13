/* wordgrid make */
#include "cli/press.h"

static wg_status make_all(cli_press *press, wg_list **first)
{
    cli *self = press->cli;
    WG_TRY(cli_press_open(press));
    WG_TRY(cli_load_blocked(self));
    WG_TRY(cli_load_shape(self));
    WG_TRY(cli_choose_seed(self));
    WG_TRY(cli_read_lists(self, self->arguments[0], first));
    for (const wg_list *list = *first; list; list = wg_list_next(list)) {
        wg_status status = cli_press_list(press, press->first, list);
        if (status != WG_OK && status != WG_IO_ERROR && wg_list_next(*first) && wg_list_title(list))
            wg_error_prefix(self->error, "list \"%s\": ", wg_excerpt(wg_list_title(list)).text);
        WG_TRY(status);
    }
    return WG_OK;
}

wg_status cli_make(cli *self)
{
    cli_press press = {.cli = self};
    wg_list *lists = NULL;
    wg_status status = cli_press_close(&press, make_all(&press, &lists));
    wg_list_free(lists);
    return status;
}
