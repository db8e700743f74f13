/* wordgrid scramble */
#include "cli/press.h"

typedef struct dealing {
    const wg_options *options;
    wg_dictionary *dictionary;
} dealing;

static wg_status deal(const void *context, uint64_t number, cli_puzzle *puzzle, wg_error *error)
{
    const dealing *self = context;
    return wg_scramble_deal(self->dictionary, self->options, number, &puzzle->scramble, error);
}

static wg_status deal_all(cli_press *press, dealing *state)
{
    cli *self = press->cli;
    if (cli_value(self, "list") && wg_equals_ignoring_case(cli_value(self, "list"), "clues"))
        return WG_FAIL(self->error, WG_BAD_INPUT,
                       "an Unscrambler has no clues; use --list words or --list none");
    uint64_t size = 0;
    WG_TRY(cli_number(self, "size", WG_MAX_BOARD, &size));
    if (size)
        WG_TRY(wg_options_set(self->options, "size", cli_value(self, "size"), self->error));
    WG_TRY(cli_press_open(press));
    WG_TRY(cli_prepare_dealing(self, self->arguments[0], &state->dictionary));
    return cli_press_run(press, press->first, press->count, deal, state);
}

wg_status cli_scramble(cli *self)
{
    cli_press press = {.cli = self};
    dealing state = {.options = self->options};
    wg_status status = cli_press_close(&press, deal_all(&press, &state));
    wg_dictionary_free(state.dictionary);
    return status;
}
