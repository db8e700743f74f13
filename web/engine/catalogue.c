/* What the page offers to choose from: the values of the options, and the topics. */
#include "call.h"

enum { PREVIEWED_WORDS = 4 };

static void put_option(wg_json *json, const wg_option *option)
{
    wg_json_object(json, option->name);
    web_put_text(json, "preset", option->preset);
    web_put_text(json, "commands", option->commands);
    web_put_text(json, "help", option->help);
    web_put_text(json, "input", wg_option_input(option));
    wg_json_string(json, "start", option->start);
    wg_json_string(json, "kinds", option->kinds);
    wg_json_string(json, "follows", option->follows);
    wg_json_flag(json, "isLook",
                 strcmp(option->group, WG_GROUP_LOOK) == 0 ||
                     strcmp(option->group, WG_GROUP_BOOK) == 0);
    wg_json_flag(json, "isForAll", option->keeping >= WG_KEPT_FOR_ALL);
    wg_json_array(json, "choices");
    wg_choice choice;
    for (size_t i = 0; (choice = wg_option_choice(option, i)).value; i++) {
        wg_json_object(json, NULL);
        web_put_text(json, "value", choice.value);
        web_put_text(json, "label", choice.label);
        web_put_text(json, "help", choice.help);
        wg_json_end(json);
    }
    wg_json_end(json);
    wg_json_end(json);
}

static void put_styles(wg_json *json)
{
    const char *style;
    wg_json_object(json, "styleDefaults");
    for (size_t i = 0; (style = wg_option_choice(wg_option_named("style"), i).value); i++) {
        wg_json_object(json, style);
        for (const wg_setting *each = wg_style_defaults(style); each && each->name; each++)
            wg_json_string(json, each->name, each->value);
        wg_json_end(json);
    }
    wg_json_end(json);
}

wg_status web_catalogue(web_call *call)
{
    wg_json_string(call->reply, "paper",
                   wg_paper_of_locale(web_text(call->request, "paperLocale", "")));
    wg_json_object(call->reply, "options");
    for (size_t i = 0; wg_option_at(i); i++)
        put_option(call->reply, wg_option_at(i));
    wg_json_end(call->reply);
    put_styles(call->reply);
    return WG_OK;
}

wg_status web_topics(web_call *call)
{
    WG_TRY(wg_topics_write(call->options, web_text(call->request, "query", NULL), &call->scratch,
                           call->error));
    wg_json_array(call->reply, "topics");
    for (wg_span rest = {call->scratch.data, call->scratch.size}; rest.size;) {
        wg_span line = wg_span_cut(&rest, "\n");
        wg_buffer_append(wg_json_raw(call->reply, NULL), line.text, line.size);
    }
    wg_json_end(call->reply);
    return WG_OK;
}

static wg_status put_previews(web_call *call, const wg_list *first)
{
    wg_json *json = call->reply;
    wg_json_array(json, "previews");
    for (const wg_list *list = first; list; list = wg_list_next(list)) {
        wg_json_array(json, NULL);
        for (size_t word = 0; word < WG_MIN(wg_list_count(list), PREVIEWED_WORDS); word++) {
            WG_TRY(wg_list_write_picture(list, word, &call->scratch, call->error));
            wg_json_object(json, NULL);
            const char *sum = wg_list_clue(list, word); /* as no other topic has clues here */
            wg_json_string(json, "text", sum ? sum : wg_list_text(list, word));
            wg_json_take(json, "picture", &call->scratch);
            wg_json_end(json);
        }
        wg_json_end(json);
    }
    wg_json_end(json);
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
