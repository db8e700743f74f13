/* What the user is told on stderr: sentences, or with --format json an object a line. */
#include "cli/cli.h"

#include "host/notice.h"

#include <strings.h>

/* It looks ahead of the parser, whose own errors are notices too. */
cli_voice cli_voice_for(char **argv)
{
    cli_voice voice = {0};
    for (; *argv && strcmp(*argv, "--") != 0; argv++) {
        wg_span rest = wg_span_of(*argv);
        if (wg_span_skip(&rest, "--format="))
            voice.is_json = strcasecmp(rest.text, "json") == 0;
        else if (strcmp(*argv, "--format") == 0 && argv[1])
            voice.is_json = strcasecmp(argv[1], "json") == 0;
    }
    return voice;
}

static wg_json open_notice(wg_buffer *out, const wg_notice *notice)
{
    wg_json json = {.out = out};
    out->size = 0;
    wg_json_object(&json, NULL);
    wg_put_notice(&json, notice);
    return json;
}

static void close_and_print(wg_json *json, const char *message)
{
    wg_json_string(json, "message", message);
    wg_json_end(json);
    fputs(json->out->failed ? "{\"id\":\"no-memory\",\"severity\":\"error\"}\n"
                            : wg_buffer_text(json->out),
          stderr);
    wg_buffer_free(json->out);
}

void cli_hear(void *context, const wg_notice *notice)
{
    cli_voice *voice = context;
    wg_buffer line = {0};
    if (!voice->is_json) {
        wg_print_notice(NULL, notice);
    } else if (notice->severity == WG_ERROR) {
        voice->failure = open_notice(&voice->held, notice);
        voice->id = wg_excerpt(notice->id);
    } else {
        wg_json json = open_notice(&line, notice);
        close_and_print(&json, notice->message);
    }
}

void cli_tell(const cli *self, wg_notice notice, const char *format, ...)
{
    wg_sentence words;
    va_list values;
    va_start(values, format);
    vsnprintf(words.text, sizeof words.text, format, values);
    va_end(values);
    wg_utf8_make_printable(words.text);
    notice.text = notice.message = words.text;
    cli_hear(self->voice, &notice);
}

void cli_tell_failure(cli_voice *voice, wg_status status, const wg_error *error)
{
    if (!*error->message) /* as for a closed pipe */
        return;
    if (!voice->is_json) {
        wg_print_error(error);
        return;
    }
    if (!voice->held.size || strcmp(error->id, voice->id.text) != 0)
        wg_tell_failure(error, status, cli_hear, voice);
    close_and_print(&voice->failure, error->message);
}
