/* --help, from the tables. */
#include "cli/cli.h"

#include <string.h>

enum { PAGE_WIDTH = 80, HELP_COLUMN = 26 };

/* Prints words from the current column, which is `indent`. A line after the first hangs. */
static void print_wrapped(const char *text, int indent)
{
    enum { HANG = 2 };
    for (int column = indent, start = indent, hang = 0; *text; text += *text == ' ') {
        bool is_break = *text == '\n';
        text += is_break;
        hang = is_break ? HANG : hang;
        int size = (int)strcspn(text, " \n");
        if (is_break || (column > start && column + 1 + size > PAGE_WIDTH))
            column = start = printf("\n%*s", indent + (is_break ? 0 : hang), "") - 1;
        column += printf("%s%.*s", column > start ? " " : "", size, text);
        text += size;
    }
    putchar('\n');
}

void cli_print_overview(FILE *out)
{
    fputs("Usage: wordgrid COMMAND [arguments] [flags]\n" CLI_SUMMARY ".\n\nCommands:\n", out);
    for (const cli_command *command = cli_commands; command->name; command++)
        fprintf(out, "  %-12s%s\n", command->name, command->summary);
    fputs("\nExample:\n  wordgrid make --words 'cat, dog, polar bear'\n\n"
          "wordgrid COMMAND --help tells more, and wordgrid --version which release this is.\n"
          "A file named - is standard input. Exit codes: 0 done; 1 no such result; 2 bad\n"
          "usage, input or output.\n",
          out);
}

static void print_flag(const cli_flag *flag)
{
    int column = flag->traits & SHORT ? printf("  -%c, ", *flag->name) : printf("  ");
    column += printf("--%s%s%s", flag->name, flag->value ? " " : "", cli_flag_value(flag).text);
    if (column > HELP_COLUMN - 2)
        column = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - column, "");
    wg_buffer help = {0};
    cli_describe_flag(flag, &help);
    print_wrapped(wg_buffer_text(&help), HELP_COLUMN);
    wg_buffer_free(&help);
}

void cli_print_help(const cli_command *command)
{
    printf("Usage: wordgrid %s %s%s[flags]\n\n", command->name, command->arguments,
           *command->arguments ? " " : "");
    print_wrapped(command->description, 0);
    puts("\nUnless a flag says otherwise, its first choice is the default.");
    cli_flag flag;
    const char *group = "";
    for (size_t i = 0; cli_next_flag(command, &i, &flag); group = flag.group) {
        if (strcmp(flag.group, group) != 0)
            printf("\n%s:\n", flag.group);
        print_flag(&flag);
    }
    puts("\nExamples:");
    for (const char *line = command->examples; *line; line = strchr(line, '\n') + 1)
        printf("  %.*s\n", (int)strcspn(line, "\n"), line);
}
