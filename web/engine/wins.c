/* The player's record, from the wins that the page keeps. */
#include "call.h"

#include <stdlib.h>

static wg_win win_of(wg_value object)
{
    const char *category = web_text_of(object, "category");
    return (wg_win){category ? category : "", web_text_of(object, "daily"),
                    web_number_of(object, "seconds", INT32_MAX),
                    web_number_of(object, "moves", INT32_MAX),
                    object.reader->is_true(wg_member(object, "helped").handle)};
}

wg_status web_record(web_call *call)
{
    wg_value given = wg_member(call->request, "wins");
    size_t count = given.reader->size(given.handle);
    wg_win *wins = calloc(count + 1, sizeof *wins);
    if (!wins)
        return WG_OUT_OF_MEMORY(call->error);
    for (size_t i = 0; i < count; i++)
        wins[i] = win_of(wg_item(given, i));
    wg_json_number(call->reply, "{\"streak\":", wg_streak(wins, count, web_text(call, "today")));
    wg_buffer_put(call->reply, ",\"areBests\":[");
    for (size_t i = 0; i < count; i++)
        web_put_flag(call, i ? "," : "", wg_best_win(wins, count, wins[i].category) == i);
    wg_buffer_put(call->reply, "]}");
    free(wins);
    return WG_OK;
}
