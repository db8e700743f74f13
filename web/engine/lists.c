/* What the page offers to choose from, and how it reads what the user gives. */
#include "call.h"

#include "page/paper.h"
#include "words/decode.h"

static void put_names(web_call *call, const char *before, const char *(*name)(size_t index))
{
    wg_buffer_put(call->reply, before);
    for (size_t i = 0; name(i); i++)
        wg_json_string(call->reply, i ? "," : "[", name(i));
    wg_buffer_put(call->reply, "]");
}

/* Ends the reply with the lists, and frees them. */
static wg_status put_lists(web_call *call, const char *before, wg_list *first)
{
    wg_status status = wg_options_set(call->options, "format", "json", call->error);
    wg_buffer_put(call->reply, before);
    for (const wg_list *list = first; list && status == WG_OK; list = wg_list_next(list)) {
        wg_buffer_put(call->reply, list == first ? "[" : ",");
        status = wg_list_write(list, call->options, call->reply, call->error);
    }
    wg_buffer_put(call->reply, "]}");
    wg_list_free(first);
    return status;
}

wg_status web_catalogue(web_call *call)
{
    const char *locale = web_text(call, "locale");
    wg_list *themes;
    WG_TRY(wg_list_themes(call->options, &themes, call->error));
    wg_json_string(call->reply, "{\"paper\":", wg_paper_of_locale(locale ? locale : ""));
    put_names(call, ",\"languages\":", wg_language_tag);
    put_names(call, ",\"shapes\":", wg_shape_name);
    return put_lists(call, ",\"themes\":", themes);
}

static const char *name_of(const web_call *call)
{
    const char *name = web_text(call, "name");
    return name ? name : "the list";
}

wg_status web_decode(web_call *call)
{
    wg_span bytes = web_bytes(wg_member(call->request, "bytes"));
    wg_buffer notes = {0};
    wg_status status =
        wg_decode(name_of(call), bytes.text, bytes.size, &call->scratch, &notes, call->error);
    web_put_scratch(call, "{\"text\":");
    wg_json_string(call->reply, ",\"notes\":", wg_buffer_text(&notes));
    wg_buffer_put(call->reply, "}");
    call->reply->failed |= notes.failed;
    wg_buffer_free(&notes);
    return status;
}

wg_status web_lists(web_call *call, wg_list **first)
{
    wg_span text = web_bytes(wg_member(call->request, "text"));
    return wg_list_read(call->options, name_of(call), text.text, text.size, first, call->error);
}

wg_status web_read(web_call *call)
{
    wg_list *first;
    WG_TRY(web_lists(call, &first));
    wg_json_string(call->reply, "{\"notes\":", wg_list_notes(first));
    return put_lists(call, ",\"lists\":", first);
}
