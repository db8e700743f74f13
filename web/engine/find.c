/* Solving a word search that is pasted, or saved. */
#include "call.h"

typedef struct question {
    wg_list *words;
    wg_puzzle *puzzle;
    wg_findings *findings;
} question;

static const char *searched_cell(const void *findings, int row, int col)
{
    return wg_findings_cell(findings, row, col);
}

static wg_status put_findings(web_call *call, const wg_findings *findings)
{
    wg_json *json = call->reply;
    web_put_grid(json, "grid", searched_cell, findings);
    wg_json_array(json, "lengths");
    for (size_t word = 0; word < wg_list_count(wg_findings_words(findings)); word++) {
        wg_json_array(json, NULL);
        for (size_t i = 0; i < wg_findings_count(findings, word); i++)
            wg_json_number(json, NULL, wg_findings_length(findings, word, i));
        wg_json_end(json);
    }
    wg_json_end(json);
    WG_TRY(wg_findings_write(findings, call->options, wg_json_raw(json, "finds"), call->error));
    return wg_findings_write_faults(findings, call->options, wg_json_raw(json, "audit"),
                                    call->error);
}

static wg_status find(web_call *call, question *self)
{
    wg_span grid = wg_member(call->request, "grid").text;
    WG_TRY(web_lists(call, wg_member(call->request, "source"), &self->words));
    if (!wg_is_saved_puzzle(grid.text, grid.size))
        return wg_find_in_text(call->options, web_text(call->request, "name", ""), grid.text,
                               grid.size, self->words, &self->findings, call->error);
    WG_TRY(wg_puzzle_read(call->options, grid.text, grid.size, &(size_t){0}, &self->puzzle,
                          call->error));
    const wg_search *search = wg_puzzle_search(self->puzzle);
    return search
               ? wg_find_in_search(call->options, search, self->words, &self->findings, call->error)
               : WG_FAIL(call->error, WG_BAD_INPUT, "no-grid.kind");
}

wg_status web_find(web_call *call)
{
    question self = {0};
    wg_status status = find(call, &self);
    if (status == WG_OK)
        status = put_findings(call, self.findings);
    wg_findings_free(self.findings);
    wg_puzzle_free(self.puzzle);
    wg_list_free(self.words);
    return status;
}
