/* Telling the puzzle of a day from any other, by making it. */
#include "edition/options/options.h"
#include "puzzle/puzzle.h"
#include "util/buffer.h"
#include "util/number.h"

#include <wordgrid/edition.h>

/* Without its looks. */
static wg_status encode(void *code, const wg_puzzle *puzzle, wg_error *error)
{
    return puzzle->kind->encode(puzzle->own, "", code, error);
}

static wg_status encode_daily(wg_options *usual, const wg_puzzle *like, const char *date,
                              wg_buffer *code, wg_error *error)
{
    wg_edition *edition;
    WG_TRY(wg_options_set(usual, "kind", like->kind->name, error));
    WG_TRY(wg_options_set(usual, "daily", date, error));
    WG_TRY(wg_options_set(usual, "language", like->kind->describe(like->own).language, error));
    WG_TRY(wg_edition_new(usual, &edition, error));
    wg_status status = wg_edition_add_list(edition, NULL, error);
    if (status == WG_OK)
        status = wg_edition_make(edition, encode, code, error);
    wg_edition_free(edition);
    return status;
}

wg_status wg_game_is_daily(const wg_game *game, const wg_options *options, const char *date,
                           bool *is_daily, wg_error *error)
{
    wg_buffer own = {0}, daily = {0};
    wg_options *usual = wg_options_new(options->services);
    wg_status status =
        usual ? encode_daily(usual, &game->puzzle, date, &daily, error) : WG_OUT_OF_MEMORY(error);
    if (status == WG_OK)
        status = encode(&own, &game->puzzle, error);
    *is_daily = status == WG_OK && strcmp(own.data, daily.data) == 0;
    wg_buffer_free(&own);
    wg_buffer_free(&daily);
    wg_options_free(usual);
    return status == WG_NO_MEMORY || !wg_parse_date(date, &(int){0})
               ? status
               : WG_OK; /* a language may have no daily */
}
