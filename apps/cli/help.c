/* --help, from the tables. */
#include "cli/cli.h"

#include <string.h>

enum { PAGE_WIDTH = 80, HELP_COLUMN = 26 };

/* Prints words from the current column, which is `indent`, wrapping to it. */
static void print_wrapped(const char *text, int indent)
{
    for (int column = indent; *text; text += *text == ' ') {
        int size = (int)strcspn(text, " ");
        if (column > indent && column + 1 + size > PAGE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", size, text);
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
    puts("\nFlags (unless it says otherwise, the first choice is the default):");
    cli_flag flag;
    for (size_t i = 0; cli_next_flag(command, &i, &flag);)
        print_flag(&flag);
    puts("\nExamples:");
    for (const char *line = command->examples; *line; line = strchr(line, '\n') + 1)
        printf("  %.*s\n", (int)strcspn(line, "\n"), line);
}
