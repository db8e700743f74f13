#include "cli/grids.h"

#include <unistd.h>

static wg_status report_one(cli *self, const wg_findings *findings, bool is_last,
                            cli_grid_reporter *report, cli_grids *grids)
{
    grids->count++;
    grids->is_last = is_last;
    grids->out.size = 0;
    WG_TRY(report(self, findings, grids));
    return cli_emit(self, grids->out.data, grids->out.size, self->error);
}

static wg_status report_puzzle(cli *self, const wg_puzzle *puzzle, const wg_list *words,
                               bool is_last, cli_grid_reporter *report, cli_grids *grids)
{
    wg_findings *findings = NULL;
    if (wg_puzzle_search(puzzle))
        WG_TRY(wg_find_in_search(self->options, wg_puzzle_search(puzzle), words, &findings,
                                 self->error));
    else if (!grids->takes_any_kind)
        return WG_COMPLAIN(self->error, WG_BAD_INPUT, "%s holds %s, and %s is for word searches",
                           wg_excerpt(wg_file_name(self->arguments[0])).text,
                           wg_puzzle_hunt(puzzle) ? "a trail" : "an Unscrambler",
                           self->command->name);
    grids->puzzle = puzzle;
    wg_status status = report_one(self, findings, is_last, report, grids);
    wg_findings_free(findings);
    return status;
}

static wg_status report_saved(cli *self, const wg_buffer *text, const wg_list *words,
                              cli_grid_reporter *report, cli_grids *grids)
{
    for (size_t offset = 0; offset < text->size;) {
        wg_puzzle *puzzle;
        WG_TRY(cli_read_saved(self, wg_file_name(self->arguments[0]), text, &offset, &puzzle));
        wg_status status = report_puzzle(self, puzzle, words, offset == text->size, report, grids);
        wg_puzzle_free(puzzle);
        WG_TRY(status);
    }
    return WG_OK;
}

/* Share codes, or links, one on each line. */
static wg_status report_codes(cli *self, const wg_buffer *text, const wg_list *words,
                              cli_grid_reporter *report, cli_grids *grids)
{
    wg_buffer code = {0};
    wg_status status = WG_OK;
    for (wg_span rest = wg_span_trim(wg_span_of(text->data), " \r\n");
         rest.size && status == WG_OK;) {
        wg_span line = wg_span_token(&rest, "\r\n");
        wg_game *game = NULL;
        code.size = 0;
        wg_buffer_append(&code, line.text, line.size);
        status = wg_game_open(self->options, wg_buffer_text(&code), &game, self->error);
        if (status == WG_OK)
            status = report_puzzle(self, wg_game_puzzle(game), words, !rest.size, report, grids);
        wg_game_free(game);
    }
    wg_buffer_free(&code);
    return status;
}

/* A code is long, unbroken, and has both letters and digits. */
static bool opens_with_code(const char *text)
{
    enum { SHORTEST = 24 };
    wg_span rest = wg_span_of(text), line = wg_span_trim(wg_span_token(&rest, "\r\n"), " ");
    return line.size >= SHORTEST && wg_is_ascii_letter(*line.text) &&
           !wg_span_has(line, " \t,;|") && wg_span_has(line, "0123456789") &&
           (wg_span_has(line, "#") || !wg_span_has(line, "./"));
}

/* So may a row of a grid be. But that has more rows after it, and doesn't open as a game. */
static bool holds_codes(const cli *self, const char *text)
{
    if (!opens_with_code(text))
        return false;
    wg_span rest = wg_span_of(text), line = wg_span_token(&rest, "\r\n");
    wg_buffer code = {0};
    wg_game *game = NULL;
    wg_buffer_append(&code, line.text, line.size);
    bool is_code = !wg_span_trim(rest, " \r\n").size ||
                   wg_game_open(self->options, wg_buffer_text(&code), &game, NULL) == WG_OK;
    wg_game_free(game);
    wg_buffer_free(&code);
    return is_code;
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
        wg_findings_free(findings);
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
    bool is_code = opens_with_code(self->arguments[0]) && access(self->arguments[0], F_OK) != 0;
    wg_buffer_put(&text, is_code ? self->arguments[0] : "");
    wg_status status = is_code ? wg_buffer_finish(&text, self->error)
                               : wg_source_text(cli_source(self, self->arguments[0]), self->options,
                                                &text, self->error);
    if (status == WG_OK && (list_path || cli_has_own_words(self)))
        status = cli_read_lists(self, list_path, &words);
    if (status == WG_OK)
        status = (wg_is_saved_puzzle(text.data, text.size) ? report_saved
                  : holds_codes(self, text.data)           ? report_codes
                                                 : report_text)(self, &text, words, report, grids);
    wg_list_free(words);
    wg_buffer_free(&text);
    wg_buffer_free(&grids->out);
    return cli_finish_output(self, status);
}
