/* wordgrid make */
#include "cli/cli.h"

wg_status cli_make(cli *self)
{
    wg_list *lists;
    WG_TRY(cli_prepare_searches(self));
    WG_TRY(cli_open_edition(self));
    WG_TRY(cli_read_lists(self, self->arguments[0], &lists));
    WG_TRY(cli_add_lists(self, lists));
    return cli_publish(self);
}
