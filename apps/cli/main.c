/* wordgrid: picks the command and runs it. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

static wg_status parse_and_run(cli *self, char **argv)
{
    wg_options_listen(self->options, cli_hear, self->voice);
    const char *locale = wg_locale_for("LC_MESSAGES");
    WG_TRY(wg_options_set(self->options, "fallback-locale", locale, self->error));
    WG_TRY(wg_options_set(self->options, "fallback-label-language", locale, self->error));
    WG_TRY(cli_parse(self, argv));
    if (cli_value(self, "help")) {
        cli_print_help(self->command);
        return WG_OK;
    }
    WG_TRY(cli_protect_inputs(self));
    WG_TRY(cli_finish_output(self, self->command->run(self)));
    if (self->has_fresh_seed)
        cli_tell(self, (wg_notice){.id = "seed", .option = "seed"},
                 "seed %lu; use --seed %lu to get the same again", self->fresh_seed,
                 self->fresh_seed);
    return WG_OK;
}

static wg_status run_command(int argc, char **argv, cli_voice *voice, wg_error *error)
{
    cli self = {.voice = voice, .error = error};
    WG_TRY(cli_find_command(argv[1], &self.command, error));
    self.arguments = calloc((size_t)argc, sizeof *self.arguments);
    self.settings = calloc((size_t)argc, sizeof *self.settings);
    self.options = wg_options_new(wg_icu());
    wg_status status = self.arguments && self.settings && self.options
                           ? parse_and_run(&self, argv + 2)
                           : WG_OUT_OF_MEMORY(error);
    wg_edition_free(self.edition);
    wg_typesetter_free(self.typesetter);
    wg_options_free(self.options);
    wg_buffer_free(&self.inputs);
    free(self.settings);
    free(self.arguments);
    return status;
}

static wg_status run(int argc, char **argv, cli_voice *voice, wg_error *error)
{
    const char *first = argv[1];
    if (strcmp(first, "--version") == 0) {
        puts("wordgrid " WG_VERSION);
    } else if (strcmp(first, "--help") != 0 && strcmp(first, "-h") != 0 &&
               strcmp(first, "help") != 0) {
        return run_command(argc, argv, voice, error);
    } else if (argc > 2) {
        const cli_command *command;
        WG_TRY(cli_find_command(argv[2], &command, error));
        cli_print_help(command);
    } else {
        cli_print_overview(stdout);
    }
    return WG_OK;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        cli_print_overview(stderr);
        return 2;
    }
    wg_error error;
    cli_voice voice = cli_voice_for(argv);
    wg_status status = wg_flush_results(run(argc, argv, &voice, &error), &error);
    if (status != WG_OK)
        cli_tell_failure(&voice, status, &error);
    wg_buffer_free(&voice.held);
    return wg_exit_code(status);
}
