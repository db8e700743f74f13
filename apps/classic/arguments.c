#include "classic/arguments.h"

#include <string.h>

/* Takes "--flag value" or "--flag=value". */
static bool take_value(char ***argv, const char *flag, const char **value)
{
    const char *argument = **argv;
    size_t size = flag ? strlen(flag) : 0;
    if (!flag || strncmp(argument, flag, size) != 0)
        return false;
    if (argument[size] == '=')
        *value = argument + size + 1;
    else if (!argument[size] && (*argv)[1])
        *value = *++*argv;
    else
        return false;
    return true;
}

static wg_status parse(const classic_program *program, char **argv, classic_arguments *arguments,
                       wg_error *error)
{
    *arguments = (classic_arguments){0};
    for (argv++; *argv && !arguments->answered; argv++) {
        const char *argument = *argv;
        if (take_value(&argv, "--seed", &arguments->seed) ||
            take_value(&argv, program->file_flag, &arguments->file))
            continue;
        if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            arguments->answered = true;
            fputs(program->help, stdout);
        } else if (strcmp(argument, "--version") == 0) {
            arguments->answered = true;
            printf("%s %s\n", program->name, WG_VERSION);
        } else if (!program->file_flag && !arguments->file &&
                   (argument[0] != '-' || !argument[1])) {
            arguments->file = argument;
        } else {
            return WG_COMPLAIN(error, WG_BAD_INPUT,
                               "\"%s\" is unknown here, or lacks its value; see %s --help",
                               wg_excerpt(argument).text, program->name);
        }
    }
    return WG_OK;
}

int classic_main(const classic_program *program, classic_run *run, char **argv)
{
    wg_error error;
    classic_arguments arguments;
    wg_status status = parse(program, argv, &arguments, &error);
    if (status == WG_OK && !arguments.answered)
        status = run(&arguments, &error);
    return wg_finish(status, &error);
}
