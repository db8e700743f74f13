/* Solving a pasted word search. */
#include "call.h"

static const char *searched_cell(const void *findings, int row, int col)
{
    return wg_findings_cell(findings, row, col);
}

static wg_status put_findings(web_call *call, const wg_findings *findings)
{
    web_put_grid(call, "{\"grid\":", searched_cell, findings);
    wg_buffer_put(call->reply, ",\"lengths\":[");
    for (size_t word = 0; word < wg_list_count(wg_findings_words(findings)); word++) {
        wg_buffer_put(call->reply, word ? ",[" : "[");
        for (size_t i = 0; i < wg_findings_count(findings, word); i++)
            wg_json_number(call->reply, i ? "," : "", wg_findings_length(findings, word, i));
        wg_buffer_put(call->reply, "]");
    }
    wg_buffer_put(call->reply, "],\"finds\":");
    WG_TRY(wg_findings_write(findings, call->options, call->reply, call->error));
    wg_buffer_put(call->reply, ",\"audit\":");
    WG_TRY(wg_findings_write_faults(findings, call->options, call->reply, call->error));
    wg_buffer_put(call->reply, "}");
    return WG_OK;
}

wg_status web_find(web_call *call)
{
    const char *grid = web_text(call, "grid"), *typed = web_text(call, "words");
    wg_list *words = NULL;
    wg_findings *findings = NULL;
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    if (typed)
        WG_TRY(wg_list_read(call->options, "the list", typed, strlen(typed), &words, call->error));
    wg_status status = wg_find_in_text(call->options, "the grid", grid ? grid : "",
                                       grid ? strlen(grid) : 0, words, &findings, call->error);
    if (status == WG_OK)
        status = put_findings(call, findings);
    wg_findings_free(findings);
    wg_list_free(words);
    return status;
}
