/* Where results go, and in what format. */
#include "cli/cli.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* This much is held back, so that a run of ordinary size that fails prints nothing. */
enum { HELD_BYTES = 4 * 1024 * 1024 };

static const struct {
    const char *extension, *format;
} extensions[] = {{".txt", "text"},  {".text", "text"}, {".json", "json"}, {".jsonl", "json"},
                  {".pdf", "pdf"},   {".svg", "svg"},   {".png", "png"},   {".code", "code"},
                  {".html", "html"}, {".htm", "html"}};

/* With bars between, and the default first. */
static const char *formats_of(const cli_command *command)
{
    cli_flag flag;
    for (size_t i = 0; cli_next_flag(command, &i, &flag) && strcmp(flag.name, "format") != 0;)
        continue;
    return flag.value;
}

wg_status cli_choose_format(cli *self)
{
    const char *asked = cli_value(self, "format"), *path = cli_value(self, "output");
    const char *name = path && strrchr(path, '/') ? strrchr(path, '/') : path;
    const char *extension = name ? strrchr(name, '.') : NULL, *offered = formats_of(self->command);
    self->format = asked || extension ? NULL : strncmp(offered, "pdf", 3) == 0 ? "pdf" : "text";
    for (size_t i = 0; i < WG_COUNT(extensions) && !self->format; i++)
        if (asked ? strcasecmp(asked, extensions[i].format) == 0
                  : strcasecmp(extension, extensions[i].extension) == 0)
            self->format = extensions[i].format;
    if (self->format && strstr(offered, self->format))
        return cli_format_has_pages(self)
                   ? WG_OK
                   : wg_options_set(self->options, "format", self->format, self->error);
    return WG_FAIL(self->error, WG_BAD_INPUT, "%s can't write \"%s\"; use --format %s",
                   self->command->name,
                   wg_excerpt(asked       ? asked
                              : extension ? extension
                                          : "text")
                       .text,
                   offered);
}

bool cli_format_is(const cli *self, const char *format)
{
    return strcmp(self->format, format) == 0;
}

bool cli_format_has_pages(const cli *self)
{
    return !cli_format_is(self, "text") && !cli_format_is(self, "json") &&
           !cli_format_is(self, "code");
}

static bool names_output(const cli_flag *flag)
{
    return strcmp(flag->name, "output") == 0 || strcmp(flag->name, "cover") == 0;
}

/* Whether writing to one path would replace the file that is read from another. */
static bool would_replace(const char *output, const char *input)
{
    struct stat a, b;
    return output && stat(output, &a) == 0 && S_ISREG(a.st_mode) &&
           (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &b) : stat(input, &b)) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool cli_is_output(const cli *self, const char *path)
{
    return would_replace(cli_value(self, "output"), path) ||
           would_replace(cli_value(self, "cover"), path);
}

wg_status cli_protect_from(const cli *self, const char *output)
{
    bool is_input = false;
    for (size_t i = 0; i < self->argument_count; i++)
        is_input |= would_replace(output, self->arguments[i]);
    for (const cli_setting *at = self->settings; at < self->settings + self->setting_count; at++)
        is_input |= cli_flag_takes_file(&at->flag) && !names_output(&at->flag) &&
                    would_replace(output, at->value);
    return is_input
               ? WG_FAIL(self->error, WG_BAD_INPUT,
                         "%s is an input, and would be lost; give the output another name", output)
               : WG_OK;
}

wg_status cli_protect_inputs(const cli *self)
{
    const char *output = cli_value(self, "output"), *cover = cli_value(self, "cover");
    if (cover && (strcmp(cover, output ? output : "-") == 0 || would_replace(output, cover)))
        return WG_FAIL(self->error, WG_BAD_INPUT, "the book and its cover need a file each");
    WG_TRY(cli_protect_from(self, output));
    return cli_protect_from(self, cover);
}

static wg_status release(cli *self, wg_error *error)
{
    self->output_is_open = true;
    WG_TRY(wg_output_open(&self->output, cli_value(self, "output"), error));
    return wg_output_write(&self->output, self->held.data, self->held.size, error);
}

wg_status cli_emit(void *context, const void *bytes, size_t size, wg_error *error)
{
    cli *self = context;
    if (!self->output_is_open && self->held.size + size < HELD_BYTES) {
        wg_buffer_append(&self->held, bytes, size);
        return wg_buffer_finish(&self->held, error);
    }
    if (!self->output_is_open)
        WG_TRY(release(self, error));
    return wg_output_write(&self->output, bytes, size, error);
}

wg_status cli_finish_output(cli *self, wg_status status)
{
    if (status == WG_OK && !self->output_is_open && self->held.size)
        status = release(self, self->error);
    wg_buffer_free(&self->held);
    return wg_output_finish(&self->output, status, self->error);
}
