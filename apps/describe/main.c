/* Run by the build: writes the manual pages and the completions into the current folder. */
#include "describe/describe.h"

static wg_status save(const char *name, wg_buffer *text, wg_error *error)
{
    wg_output output = {0};
    wg_status status = wg_buffer_finish(text, error);
    if (status == WG_OK)
        status = wg_output_open(&output, name, error);
    if (status == WG_OK)
        status = wg_output_write(&output, text->data, text->size, error);
    wg_buffer_free(text);
    return wg_output_finish(&output, status, error);
}

static wg_status save_all(wg_error *error)
{
    wg_buffer text = {0};
    for (const cli_command *command = cli_commands; command->name; command++) {
        char name[64];
        snprintf(name, sizeof name, "wordgrid-%s.1", command->name);
        describe_in_roff(command, &text);
        WG_TRY(save(name, &text, error));
    }
    describe_for_bash(&text);
    WG_TRY(save("wordgrid.bash", &text, error));
    describe_for_zsh(&text);
    WG_TRY(save("_wordgrid", &text, error));
    describe_for_fish(&text);
    WG_TRY(save("wordgrid.fish", &text, error));
    describe_in_roff(NULL, &text);
    return save("wordgrid.1", &text, error);
}

int main(void)
{
    wg_error error;
    return wg_finish(save_all(&error), &error);
}
