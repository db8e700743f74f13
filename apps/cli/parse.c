/* From the words of a command line to a command, its arguments and its settings. */
#include "cli/cli.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 24 };

/* The fewest insertions, deletions, changes and swaps of neighbours from one name to the other. */
static size_t edit_distance(const char *a, size_t a_size, const char *b)
{
    size_t table[LONGEST_NAME + 1][LONGEST_NAME + 1], b_size = strlen(b);
    if (a_size > LONGEST_NAME || b_size > LONGEST_NAME)
        return LONGEST_NAME;
    for (size_t i = 0; i <= a_size; i++)
        for (size_t j = 0; j <= b_size; j++) {
            size_t best = i + j;
            if (i && j) {
                best = WG_MIN(table[i - 1][j], table[i][j - 1]) + 1;
                best = WG_MIN(best, table[i - 1][j - 1] + (tolower(a[i - 1]) != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = WG_MIN(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    return table[a_size][b_size];
}

typedef struct guess {
    const char *name;
    size_t distance;
} guess;

static void consider(guess *best, const char *typed, size_t size, const char *name)
{
    size_t distance =
        size >= 3 && strncmp(typed, name, size) == 0 ? 1 : edit_distance(typed, size, name);
    if (distance <= (size > 4 ? 2 : 1) && (!best->name || distance < best->distance))
        *best = (guess){name, distance};
}

wg_status cli_find_command(const char *name, const cli_command **command, wg_error *error)
{
    guess best = {0};
    for (*command = cli_commands; (*command)->name; ++*command) {
        if (strcmp((*command)->name, name) == 0)
            return WG_OK;
        consider(&best, name, strlen(name), (*command)->name);
    }
    if (best.name)
        return WG_COMPLAIN(error, WG_BAD_INPUT, "there is no command \"%s\"; did you mean \"%s\"?",
                           wg_excerpt(name).text, best.name);
    return WG_COMPLAIN(error, WG_BAD_INPUT, "there is no command \"%s\"; see wordgrid --help",
                       wg_excerpt(name).text);
}

static wg_status find_flag(const cli *self, const char *word, size_t size, cli_flag *flag)
{
    bool is_short = word[1] != '-' && size == 2, elsewhere = false;
    const char *name = word + (word[1] == '-' ? 2 : 1);
    size_t name_size = size - (size_t)(name - word);
    guess best = {0};
    for (size_t i = 0; cli_next_flag(NULL, &i, flag);) {
        bool matches = is_short ? flag->traits & SHORT && *flag->name == *name
                                : word[1] == '-' && strlen(flag->name) == name_size &&
                                      strncmp(flag->name, name, name_size) == 0;
        if (cli_command_takes(self->command, flag)) {
            if (matches)
                return WG_OK;
            consider(&best, name, name_size, flag->name);
        }
        elsewhere |= matches;
    }
    wg_short_text typed = wg_excerpt_bytes(word, size);
    if (best.name && !elsewhere)
        wg_error_complain(self->error, WG_BAD_INPUT, "there is no flag %s; did you mean --%s?",
                          typed.text, best.name);
    else
        wg_error_complain(self->error, WG_BAD_INPUT, "%s has no flag %s; see wordgrid %s --help",
                          self->command->name, typed.text, self->command->name);
    snprintf(self->error->id, sizeof self->error->id, "bad-option");
    return WG_BAD_INPUT;
}

/* So that a forgotten value doesn't swallow the next flag. --title=--help still gives that text. */
static bool is_flag(const cli *self, const char *word)
{
    cli_flag flag;
    return word[0] == '-' && word[1] && find_flag(self, word, strcspn(word, "="), &flag) == WG_OK;
}

static wg_status take_flag(cli *self, char ***argv)
{
    const char *word = **argv, *next = (*argv)[1];
    size_t size = strcspn(word, "=");
    cli_flag flag;
    WG_TRY(find_flag(self, word, size, &flag));
    const char *value = word[size] ? word + size + 1 : NULL;
    if (!flag.value && value && !(flag.traits & ENGINE))
        return WG_COMPLAIN(self->error, WG_BAD_INPUT, "--%s takes no value", flag.name);
    if (!flag.value)
        value = value ? value : "yes";
    else if (!value && *flag.value == '[' && (!next || *next == '-'))
        value = "";
    else if (!value && next && !is_flag(self, next))
        value = *++*argv;
    else if (!value)
        return WG_COMPLAIN(self->error, WG_BAD_INPUT, "--%s needs a value: %s", flag.name,
                           cli_flag_value(&flag).text);
    self->settings[self->setting_count++] = (cli_setting){flag, value};
    return flag.traits & ENGINE ? wg_options_set(self->options, flag.name, value, self->error)
                                : WG_OK;
}

wg_status cli_parse(cli *self, char **argv)
{
    for (bool flags_ended = false; *argv; argv++) {
        if (flags_ended || (*argv)[0] != '-' || !(*argv)[1])
            self->arguments[self->argument_count++] = *argv;
        else if (strcmp(*argv, "--") == 0)
            flags_ended = true;
        else
            WG_TRY(take_flag(self, &argv));
    }
    const cli_command *command = self->command;
    if (cli_value(self, "help"))
        return WG_OK;
    if (self->argument_count > command->most)
        return WG_COMPLAIN(
            self->error, WG_BAD_INPUT,
            "\"%s\" is one argument too many; put quotes around text with spaces, and "
            "-o before an output file. Usage: wordgrid %s %s [flags]",
            wg_excerpt(self->arguments[command->most]).text, command->name, command->arguments);
    if (self->argument_count < command->least)
        return WG_COMPLAIN(self->error, WG_BAD_INPUT,
                           "an argument is missing; usage: wordgrid %s %s [flags]", command->name,
                           command->arguments);
    return WG_OK;
}
