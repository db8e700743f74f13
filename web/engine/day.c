/* The puzzle of a day, with no pages. */
#include "call.h"

static wg_status put_puzzle(void *context, const wg_puzzle *puzzle, wg_error *error)
{
    web_call *call = context;
    WG_TRY(wg_puzzle_write_code(puzzle, &call->scratch, error));
    wg_json_take(call->reply, "code", &call->scratch);
    web_put_text(call->reply, "title", wg_puzzle_title(puzzle));
    return WG_OK;
}

wg_status web_day(web_call *call)
{
    wg_edition *edition;
    WG_TRY(wg_edition_new(call->options, &edition, call->error));
    wg_status status = wg_edition_add_list(edition, NULL, call->error);
    if (status == WG_OK)
        status = wg_edition_make(edition, put_puzzle, call, call->error);
    wg_edition_free(edition);
    return status;
}
