/* How the page reads what the user gives. */
#include "call.h"

#include <stdlib.h>

static const char *name_of(wg_value source)
{
    const char *name = web_text_of(source, "name");
    return name ? name : "the list";
}

static wg_status put_sheet(void *context, const char *sheet, const wg_buffer *text, wg_error *error)
{
    web_call *call = context;
    wg_json_string(
        call->reply,
        call->reply->data[call->reply->size - 1] == '[' ? "{\"sheet\":" : ",{\"sheet\":", sheet);
    wg_json_string(call->reply, ",\"text\":", text->data);
    wg_buffer_put(call->reply, "}");
    return wg_buffer_finish(call->reply, error);
}

wg_status web_decode(web_call *call)
{
    const char *name = name_of(call->request);
    wg_span bytes = web_bytes(wg_member(call->request, "bytes"));
    const wg_buffer file = {.data = (char *)bytes.text, .size = bytes.size};
    web_put_flag(call, "{\"isSaved\":", wg_is_saved_puzzle(bytes.text, bytes.size));
    wg_buffer_put(call->reply, ",\"texts\":[");
    WG_TRY(wg_buffer_finish(call->reply, call->error));
    if (wg_is_zip(&file) && file.size <= WG_MAX_INPUT) {
        WG_TRY(wg_xlsx_read(name, &file, "all", call->options, put_sheet, call, call->error));
    } else {
        WG_TRY(wg_text_decode(call->options, name, bytes.text, bytes.size, &call->scratch,
                              call->error));
        web_put_scratch(call, "{\"text\":");
        wg_buffer_put(call->reply, "}");
    }
    wg_buffer_put(call->reply, "]}");
    return WG_OK;
}

wg_status web_titles(web_call *call)
{
    wg_value names = wg_member(call->request, "names");
    size_t count = web_size(names);
    const char **paths = calloc(count + 1, sizeof *paths);
    wg_status status = paths ? WG_OK : WG_OUT_OF_MEMORY(call->error);
    for (size_t i = 0; i < count && status == WG_OK; i++)
        status = wg_value_string(wg_item(names, i), &paths[i], call->error);
    wg_buffer_put(call->reply, "{\"titles\":[");
    for (size_t i = 0; i < count && status == WG_OK; i++) {
        status = wg_write_file_title(paths, count, i, &call->scratch, call->error);
        web_put_scratch(call, i ? "," : "");
    }
    wg_buffer_put(call->reply, "]}");
    free(paths);
    return status;
}

static wg_status build(web_call *call, wg_value source, wg_list **first)
{
    const char *topic = web_text_of(source, "topic");
    if (topic)
        return wg_list_of_topics(call->options, topic, first, call->error);
    wg_span text = web_bytes(wg_member(source, "text"));
    if (!wg_is_given(wg_member(source, "words")))
        return wg_list_read(call->options, name_of(source), text.text, text.size, first,
                            call->error);
    size_t count;
    const wg_list_entry *entries = web_words(wg_member(source, "words"), &count);
    return wg_list_of_entries(call->options, name_of(source), entries, count,
                              web_settings(wg_member(source, "settings")), first, call->error);
}

wg_status web_lists(web_call *call, wg_value source, wg_list **first)
{
    wg_value own = wg_member(source, "reading");
    *first = NULL;
    wg_status status = web_set_options(call, own, false);
    if (status == WG_OK)
        status = build(call, source, first);
    wg_status restored = web_set_options(call, own, true);
    return status == WG_OK ? restored : status;
}

wg_status web_entries(web_call *call)
{
    wg_value source = wg_member(call->request, "source");
    wg_span text = web_bytes(wg_member(source, "text"));
    WG_TRY(web_set_options(call, wg_member(source, "reading"), false));
    return wg_write_entries(call->options, name_of(source), text.text, text.size, call->reply,
                            call->error);
}

wg_status web_read(web_call *call)
{
    wg_list *first;
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    wg_status status = web_lists(call, wg_member(call->request, "source"), &first);
    for (const wg_list *list = first; list && status == WG_OK; list = wg_list_next(list)) {
        wg_buffer_put(call->reply, list == first ? "{\"lists\":[" : ",");
        status = wg_list_write(list, call->options, call->reply, call->error);
    }
    wg_buffer_put(call->reply, "]}");
    wg_list_free(first);
    return status;
}
