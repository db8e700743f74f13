/* Reading what the user gives. */
#include "call.h"

static const char *name_of(wg_value source)
{
    return web_text(source, "name", "list");
}

static wg_buffer file_of(wg_span bytes)
{
    return (wg_buffer){.data = (char *)bytes.text, .size = bytes.size};
}

/* One that is too large goes to the reader of text, which says so. */
static bool is_office(const wg_buffer *file)
{
    return wg_is_zip(file) && file->size <= WG_MAX_INPUT;
}

static wg_status put_sheet(void *context, const char *sheet, const wg_buffer *text, wg_error *error)
{
    wg_json *json = context;
    wg_json_object(json, NULL);
    wg_json_string(json, "sheet", sheet);
    wg_json_string(json, "text", text->size ? text->data : "");
    wg_json_end(json);
    return wg_buffer_finish(json->out, error);
}

wg_status web_decode(web_call *call)
{
    const char *name = name_of(call->request);
    wg_span bytes = wg_member(call->request, "bytes").text;
    const wg_buffer file = file_of(bytes);
    wg_json_array(call->reply, "texts");
    if (is_office(&file)) {
        WG_TRY(
            wg_office_read(name, &file, "all", call->options, put_sheet, call->reply, call->error));
    } else {
        WG_TRY(wg_text_decode(call->options, name, bytes.text, bytes.size, &call->scratch,
                              call->error));
        WG_TRY(put_sheet(call->reply, NULL, &call->scratch, call->error));
    }
    wg_json_end(call->reply);
    wg_json_flag(call->reply, "isSaved",
                 wg_is_saved_puzzle(call->scratch.data, call->scratch.size));
    return WG_OK;
}

wg_status web_titles(web_call *call)
{
    wg_value names = wg_member(call->request, "names");
    size_t count = wg_item_count(names);
    const char **paths = WG_NEW(&call->pool, const char *, count);
    if (!paths)
        return WG_OUT_OF_MEMORY(call->error);
    for (size_t i = 0; i < count; i++)
        WG_TRY(wg_value_string(wg_item(names, i), &paths[i], call->error));
    wg_json_array(call->reply, "titles");
    for (size_t i = 0; i < count; i++) {
        WG_TRY(wg_write_file_title(paths, count, i, &call->scratch, call->error));
        wg_json_take(call->reply, NULL, &call->scratch);
    }
    wg_json_end(call->reply);
    return WG_OK;
}

static wg_status build(web_call *call, wg_value source, wg_list **first)
{
    const char *topic = web_text(source, "topic", NULL);
    if (topic)
        return wg_list_of_topics(call->options, topic, first, call->error);
    if (wg_is_given(wg_member(source, "assorted")))
        return wg_list_of_assorted_topics(call->options, (size_t)web_number(source, "assorted", 1),
                                          first, call->error);
    wg_value words = wg_member(source, "words"), bytes = wg_member(source, "bytes");
    wg_span text = wg_is_given(bytes) ? bytes.text : wg_member(source, "text").text;
    const wg_buffer file = file_of(text);
    if (wg_is_given(bytes) && is_office(&file))
        return wg_office_read_lists(name_of(source), &file, web_text(source, "sheet", NULL),
                                    call->options, first, call->error);
    if (!wg_is_given(words))
        return wg_list_read(call->options, name_of(source), text.text, text.size, first,
                            call->error);
    wg_list_entry *entries = WG_NEW(&call->pool, wg_list_entry, words.count);
    if (!entries)
        return WG_OUT_OF_MEMORY(call->error);
    for (size_t i = 0; i < words.count; i++)
        entries[i] = (wg_list_entry){web_text(words.first[i], "text", ""),
                                     web_text(words.first[i], "clue", "")};
    return wg_list_of_entries(call->options, name_of(source), entries, words.count,
                              web_settings(call, wg_member(source, "settings")), first,
                              call->error);
}

wg_status web_lists(web_call *call, wg_value source, wg_list **first)
{
    wg_value own = wg_member(source, "reading");
    *first = NULL;
    if (!wg_is_given(source))
        return WG_OK;
    wg_status status = web_set_options(call, own, false);
    if (status == WG_OK)
        status = build(call, source, first);
    wg_status restored = web_set_options(call, own, true);
    return status == WG_OK ? restored : status;
}

wg_status web_entries(web_call *call)
{
    wg_value source = wg_member(call->request, "source");
    wg_span text = wg_member(source, "text").text;
    WG_TRY(web_set_options(call, wg_member(source, "reading"), false));
    return wg_write_entries(call->options, name_of(source), text.text, text.size,
                            wg_json_raw(call->reply, "entries"), call->error);
}

wg_status web_read(web_call *call)
{
    wg_list *first;
    wg_status status = web_lists(call, wg_member(call->request, "source"), &first);
    wg_json_array(call->reply, "lists");
    for (const wg_list *list = first; list && status == WG_OK; list = wg_list_next(list))
        status = wg_list_write(list, call->options, wg_json_raw(call->reply, NULL), call->error);
    wg_json_end(call->reply);
    wg_list_free(first);
    return status;
}
