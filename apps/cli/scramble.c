/* wordgrid scramble */
#include "cli/cli.h"

wg_status cli_scramble(cli *self)
{
    const char *dictionary = cli_value(self, "dict");
    bool has_list = self->arguments[0] || cli_has_own_words(self);
    if (dictionary && has_list)
        return WG_COMPLAIN(self->error, WG_BAD_INPUT,
                           "there are both --dict and other words; give one");
    WG_TRY(wg_options_set(self->options, "kind", "scramble", self->error));
    if (dictionary)
        WG_TRY(wg_options_set(self->options, "deal", "random", self->error));
    WG_TRY(cli_choose_seed(self));
    WG_TRY(cli_load_blocked(self));
    WG_TRY(cli_open_edition(self));
    wg_list *lists = NULL;
    if (dictionary || has_list)
        WG_TRY(cli_read_lists(self, dictionary ? dictionary : self->arguments[0], &lists));
    WG_TRY(cli_add_lists(self, lists));
    return cli_publish(self);
}
