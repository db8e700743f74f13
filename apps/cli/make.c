/* wordgrid make, and wordgrid trail */
#include "cli/cli.h"

wg_status cli_make(cli *self)
{
    wg_list *lists = NULL;
    WG_TRY(cli_prepare_searches(self));
    WG_TRY(cli_open_edition(self));
    if (!cli_value(self, "daily") || self->arguments[0] || cli_has_own_words(self))
        WG_TRY(cli_read_lists(self, self->arguments[0], &lists));
    WG_TRY(cli_add_lists(self, lists));
    return cli_publish(self);
}

wg_status cli_trail(cli *self)
{
    WG_TRY(wg_options_set(self->options, "kind", "trail", self->error));
    return cli_make(self);
}
