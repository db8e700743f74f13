/* What the page offers to choose from: the values of the options, and the topics. */
#include "call.h"

enum { PREVIEWED_WORDS = 4 };

static void put_option(web_call *call, const wg_option *option)
{
    wg_json_string(call->reply, ":{\"preset\":", option->preset ? option->preset : "");
    wg_buffer_put(call->reply, ",\"choices\":[");
    wg_choice choice;
    for (size_t i = 0; (choice = wg_option_choice(option, i)).value; i++) {
        wg_json_string(call->reply, i ? ",{\"value\":" : "{\"value\":", choice.value);
        wg_json_string(call->reply, ",\"label\":", choice.label);
        wg_json_string(call->reply, ",\"help\":", choice.help);
        wg_buffer_put(call->reply, "}");
    }
    wg_buffer_put(call->reply, "]}");
}

wg_status web_catalogue(web_call *call)
{
    const char *locale = web_text(call, "locale");
    wg_json_string(call->reply, "{\"paper\":", wg_paper_of_locale(locale ? locale : ""));
    const wg_option *option;
    for (size_t i = 0; (option = wg_option_at(i)); i++) {
        wg_json_string(call->reply, i ? "," : ",\"options\":{", option->name);
        put_option(call, option);
    }
    wg_buffer_put(call->reply, "}}");
    return WG_OK;
}

wg_status web_topics(web_call *call)
{
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    WG_TRY(wg_topics_write(call->options, web_text(call, "query"), &call->scratch, call->error));
    wg_buffer_put(call->reply, "{\"topics\":[");
    for (wg_span rest = {call->scratch.data, call->scratch.size}; rest.size;) {
        wg_span line = wg_span_cut(&rest, "\n");
        wg_buffer_format(call->reply, "%.*s%s", (int)line.size, line.text, rest.size ? "," : "");
    }
    wg_buffer_put(call->reply, "]}");
    return WG_OK;
}

wg_status web_put_picture(web_call *call, const char *before, const wg_list *list, size_t word)
{
    WG_TRY(wg_list_write_picture(list, word, &call->scratch, call->error));
    web_put_scratch(call, before);
    return WG_OK;
}

static wg_status put_previews(web_call *call, const wg_list *first)
{
    for (const wg_list *list = first; list; list = wg_list_next(list)) {
        wg_buffer_put(call->reply, list == first ? "{\"previews\":[[" : "],[");
        for (size_t word = 0; word < WG_MIN(wg_list_count(list), PREVIEWED_WORDS); word++) {
            wg_json_string(call->reply,
                           word ? ",{\"text\":" : "{\"text\":", wg_list_text(list, word));
            WG_TRY(web_put_picture(call, ",\"picture\":", list, word));
            wg_buffer_put(call->reply, "}");
        }
    }
    wg_buffer_put(call->reply, "]]}");
    return WG_OK;
}

wg_status web_previews(web_call *call)
{
    wg_list *first;
    WG_TRY(web_lists(call, call->request, &first));
    wg_status status = put_previews(call, first);
    wg_list_free(first);
    return status;
}
