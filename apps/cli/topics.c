/* wordgrid topics */
#include "cli/cli.h"

wg_status cli_topics(cli *self)
{
    wg_buffer query = {0}, out = {0};
    WG_TRY(cli_choose_format(self));
    for (size_t i = 0; i < self->argument_count; i++)
        wg_buffer_format(&query, "%s%s", i ? " " : "", self->arguments[i]);
    wg_status status = wg_buffer_finish(&query, self->error);
    if (status == WG_OK)
        status = wg_topics_write(self->options, query.size ? query.data : NULL, &out, self->error);
    if (status == WG_OK)
        status = cli_emit(self, out.data, out.size, self->error);
    wg_buffer_free(&query);
    wg_buffer_free(&out);
    return status;
}
