/* wordgrid words */
#include "cli/cli.h"

wg_status cli_words(cli *self)
{
    wg_list *first;
    WG_TRY(cli_choose_format(self));
    WG_TRY(cli_read_lists(self, self->arguments[0], &first));
    wg_buffer out = {0};
    wg_status status = WG_OK;
    for (const wg_list *list = first; list && status == WG_OK; list = wg_list_next(list))
        status = wg_list_write(list, self->options, &out, self->error);
    if (status == WG_OK)
        status = cli_emit(self, out.data, out.size, self->error);
    wg_buffer_free(&out);
    wg_list_free(first);
    return status;
}
