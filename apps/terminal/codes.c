/* Making a puzzle straight into its share code. */
#include "terminal/play.h"

static wg_status write_code(void *code, const wg_puzzle *puzzle, wg_error *error)
{
    return wg_puzzle_write_code(puzzle, code, error);
}

wg_status terminal_make_code(const wg_list *list, const wg_options *options, wg_buffer *code,
                             wg_error *error)
{
    wg_edition *edition;
    wg_status status = wg_edition_new(options, &edition, error);
    if (status == WG_OK)
        status = wg_edition_add_list(edition, list, error);
    if (status == WG_OK)
        status = wg_edition_make(edition, write_code, code, error);
    wg_edition_free(edition);
    return status;
}
