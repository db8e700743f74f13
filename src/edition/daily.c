/* Telling the puzzle of a day from any other, by making it. */
#include "edition/options/options.h"
#include "puzzle/puzzle.h"
#include "util/buffer.h"

static wg_status encode_daily(const wg_kind *kind, wg_options *usual, const char *language,
                              const char *date, wg_buffer *code, wg_report *report)
{
    WG_TRY(wg_options_set(usual, "kind", kind->name, &report->error));
    WG_TRY(wg_options_set(usual, "daily", date, &report->error));
    WG_TRY(wg_options_set(usual, "language", language, &report->error));
    void *maker = NULL, *puzzle = NULL;
    wg_status status = kind->prepare(NULL, usual, &maker, report);
    if (status == WG_OK)
        status = kind->make(maker, 1, (wg_variant){0}, &puzzle, report);
    if (status == WG_OK)
        status = kind->encode(puzzle, "", code, &report->error);
    wg_puzzle_release((wg_puzzle){kind, puzzle, NULL});
    kind->free_maker(maker);
    return status;
}

wg_status wg_game_is_daily(const wg_game *game, const wg_options *options, const char *date,
                           bool *is_daily, wg_error *error)
{
    const wg_puzzle *played = &game->puzzle;
    const wg_kind *kind = played->kind;
    *is_daily = false;
    if (!kind->daily)
        return WG_OK;
    wg_report report = {0};
    wg_buffer own = {0}, daily = {0};
    wg_options *usual = wg_options_new(options->services);
    wg_status status = usual ? encode_daily(kind, usual, kind->describe(played->own).language, date,
                                            &daily, &report)
                             : WG_OUT_OF_MEMORY(&report.error);
    if (status == WG_OK)
        status = kind->encode(played->own, "", &own, &report.error);
    *is_daily = status == WG_OK && strcmp(own.data, daily.data) == 0;
    wg_buffer_free(&own);
    wg_buffer_free(&daily);
    wg_options_free(usual);
    return wg_report_end(&report, status == WG_NO_RESULT ? WG_OK : status, (wg_audience){0}, error);
}
