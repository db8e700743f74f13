/* What the page offers to choose from, and how it reads what the user gives. */
#include "call.h"

/* An object with the choices of each option, by its name. */
static void put_choices(web_call *call)
{
    const wg_option *option;
    for (size_t i = 0; (option = wg_option_at(i)); i++) {
        wg_json_string(call->reply, i ? "]," : "{", option->name);
        wg_buffer_put(call->reply, ":[");
        wg_choice choice;
        for (size_t k = 0; (choice = wg_option_choice(option, k)).value; k++) {
            wg_json_string(call->reply, k ? ",{\"value\":" : "{\"value\":", choice.value);
            wg_json_string(call->reply, ",\"label\":", choice.label);
            wg_json_string(call->reply, ",\"help\":", choice.help);
            wg_buffer_put(call->reply, "}");
        }
    }
    wg_buffer_put(call->reply, "]}");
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
    wg_buffer_put(call->reply, ",\"choices\":");
    put_choices(call);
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
    bool is_saved = wg_is_saved_puzzle(bytes.text, bytes.size);
    WG_TRY(wg_text_decode(call->options, name_of(call), bytes.text, bytes.size, &call->scratch,
                          call->error));
    web_put_scratch(call, "{\"text\":");
    wg_buffer_put(call->reply, is_saved ? ",\"isSaved\":true}" : ",\"isSaved\":false}");
    return WG_OK;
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
    return put_lists(call, "{\"lists\":", first);
}
