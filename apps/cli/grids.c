#include "cli/grids.h"

static wg_status search_saved(cli *self, const wg_buffer *text, size_t *offset,
                              const wg_list *words, bool takes_boards, wg_findings **findings)
{
    const char *name = wg_file_name(self->arguments[0]);
    wg_puzzle *puzzle;
    WG_TRY(cli_read_saved(self, name, text, offset, &puzzle));
    const wg_search *search = wg_puzzle_search(puzzle);
    wg_status status = WG_OK;
    if (search)
        status = wg_find_in_search(self->options, search, words, findings, self->error);
    else if (!takes_boards)
        status = WG_FAIL(self->error, WG_BAD_INPUT,
                         "%s holds an Unscrambler, and %s is for word searches", name,
                         self->command->name);
    wg_puzzle_free(puzzle);
    return status;
}

static wg_status report_one(cli *self, wg_findings *findings, bool is_last,
                            cli_grid_reporter *report, cli_grids *grids)
{
    grids->count++;
    grids->is_last = is_last;
    grids->out.size = 0;
    wg_status status = report(self, findings, grids);
    wg_findings_free(findings);
    WG_TRY(status);
    return cli_emit(self, grids->out.data, grids->out.size, self->error);
}

static wg_status report_saved(cli *self, const wg_buffer *text, const wg_list *words,
                              cli_grid_reporter *report, cli_grids *grids)
{
    for (size_t offset = 0; offset < text->size;) {
        wg_findings *findings = NULL;
        WG_TRY(search_saved(self, text, &offset, words, grids->takes_boards, &findings));
        WG_TRY(report_one(self, findings, offset == text->size, report, grids));
    }
    return WG_OK;
}

static wg_status report_text(cli *self, const wg_buffer *text, const wg_list *words,
                             cli_grid_reporter *report, cli_grids *grids)
{
    wg_findings *findings, *next;
    wg_status status = wg_find_in_text(self->options, wg_file_name(self->arguments[0]), text->data,
                                       text->size, words, &findings, self->error);
    for (; findings && status == WG_OK; findings = next) {
        status = wg_find_next(self->options, findings, &next, self->error);
        wg_status reported = report_one(self, findings, status == WG_OK && !next, report, grids);
        status = status == WG_OK ? reported : status;
    }
    wg_findings_free(findings);
    return status;
}

wg_status cli_report_on_grids(cli *self, cli_grid_reporter *report, cli_grids *grids)
{
    const char *list_path = self->argument_count > 1 ? self->arguments[1] : NULL;
    wg_list *words = NULL;
    wg_buffer text = {0};
    wg_status status =
        wg_source_text(cli_source(self, self->arguments[0]), self->options, &text, self->error);
    if (status == WG_OK && (list_path || cli_has_own_words(self)))
        status = cli_read_lists(self, list_path, &words);
    if (status == WG_OK)
        status = (wg_is_saved_puzzle(text.data, text.size) ? report_saved : report_text)(
            self, &text, words, report, grids);
    wg_list_free(words);
    wg_buffer_free(&text);
    wg_buffer_free(&grids->out);
    return cli_finish_output(self, status);
}
