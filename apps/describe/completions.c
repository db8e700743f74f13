/* Completions for bash, zsh and fish: the commands, each one's flags, and their values. */
#include "describe/describe.h"

#include <string.h>

static bool needs_value(const cli_flag *flag)
{
    return flag->value && *flag->value != '[';
}

static void put_topics(wg_buffer *out)
{
    wg_options *options = wg_options_new(NULL);
    wg_buffer table = {0};
    out->failed |= !options || wg_topics_write(options, NULL, &table, NULL) != WG_OK;
    wg_buffer_put(out, "all");
    for (wg_span rest = {table.data, table.size}; rest.size; wg_span_cut(&rest, "\n")) {
        wg_span name = wg_span_cut(&rest, " ");
        wg_buffer_format(out, " %.*s", (int)name.size, name.text);
    }
    wg_buffer_free(&table);
    wg_options_free(options);
}

/* Appends the values that a flag names, with spaces between. */
static void put_choices(const cli_flag *flag, wg_buffer *out)
{
    for (size_t i = 0; cli_flag_choice(flag, i).value; i++)
        wg_buffer_format(out, "%s%s", i ? " " : "", cli_flag_choice(flag, i).value);
    if (cli_flag_takes(flag, "TOPIC"))
        put_topics(out);
    if (cli_flag_takes(flag, "SIZE"))
        wg_buffer_put(out, "auto tight");
    for (const char *at = flag->value; strchr(flag->value, '|') && *at; at++)
        wg_buffer_append(out, *at == '|' ? " " : at, 1);
}

/* For the inside of single quotes, with a backslash before each character of `special`. */
static void put_quoted(const char *text, const char *special, wg_buffer *out)
{
    for (; *text; text++)
        if (*text == '\'')
            wg_buffer_put(out, "'\\''");
        else
            wg_buffer_format(out, "%s%c", strchr(special, *text) ? "\\" : "", *text);
}

static void put_command_names(wg_buffer *out)
{
    for (const cli_command *command = cli_commands; command->name; command++)
        wg_buffer_format(out, "%s ", command->name);
}

static void put_bash_cases(const cli_command *command, wg_buffer *out)
{
    cli_flag flag;
    for (size_t i = 0; cli_next_flag(command, &i, &flag);) {
        if (!needs_value(&flag))
            continue;
        wg_buffer_format(out, "    %s:--%s", command->name, flag.name);
        if (flag.traits & SHORT)
            wg_buffer_format(out, " | %s:-%c", command->name, *flag.name);
        wg_buffer_put(out, ") choices='");
        put_choices(&flag, out);
        wg_buffer_format(out, "'%s ;;\n", cli_flag_takes_file(&flag) ? " files=yes" : "");
    }
    wg_buffer_format(out, "    %s:*) [[ $word != -* ]] && files=yes || choices='", command->name);
    for (size_t i = 0; cli_next_flag(command, &i, &flag);)
        wg_buffer_format(out, "--%s ", flag.name);
    wg_buffer_put(out, "' ;;\n");
}

/* Bash makes three words of --flag=value. */
void describe_for_bash(wg_buffer *out)
{
    wg_buffer_put(out,
                  "_wordgrid() {\n"
                  "    local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]}\n"
                  "    local choices='' files=''\n"
                  "    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}\n"
                  "    [[ $word == = ]] && word=\n"
                  "    case $COMP_CWORD:${COMP_WORDS[1]} in 1:* | 2:help) choices='");
    put_command_names(out);
    wg_buffer_put(out, "--help --version' ;; esac\n"
                       "    [[ $choices ]] || case ${COMP_WORDS[1]}:$flag in\n");
    for (const cli_command *command = cli_commands; command->name; command++)
        put_bash_cases(command, out);
    wg_buffer_put(out, "    esac\n"
                       "    mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n"
                       "    [[ ! $files ]] || compopt -o default 2>/dev/null || true\n"
                       "}\n"
                       "complete -F _wordgrid wordgrid\n");
}

static void put_zsh_flag(const cli_flag *flag, wg_buffer *out)
{
    const char *equals = needs_value(flag) ? "=" : "";
    if (flag->traits & SHORT)
        wg_buffer_format(out, "        {-%c,--%s%s}'[", *flag->name, flag->name, equals);
    else
        wg_buffer_format(out, "        '*--%s%s[", flag->name, equals);
    put_quoted(flag->help, "[]:", out);
    wg_buffer_put(out, "]");
    if (needs_value(flag)) {
        wg_buffer_format(out, ":%s:{compadd -- ", flag->name);
        put_choices(flag, out);
        wg_buffer_put(out, cli_flag_takes_file(flag) ? " || _files}" : "}");
    }
    wg_buffer_put(out, "' \\\n");
}

void describe_for_zsh(wg_buffer *out)
{
    wg_buffer_put(out, "#compdef wordgrid\nlocal -a subcommands=(\n");
    for (const cli_command *command = cli_commands; command->name; command++) {
        wg_buffer_format(out, "    '%s:", command->name);
        put_quoted(command->summary, ":", out);
        wg_buffer_put(out, "'\n");
    }
    wg_buffer_put(out, ")\nif ((CURRENT == 2)); then\n"
                       "    _describe command subcommands || compadd -- --help --version\n"
                       "    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n");
    for (const cli_command *command = cli_commands; command->name; command++) {
        wg_buffer_format(out, "%s)\n    _arguments -S \\\n", command->name);
        cli_flag flag;
        for (size_t i = 0; cli_next_flag(command, &i, &flag);)
            put_zsh_flag(&flag, out);
        wg_buffer_put(out, "        '*:file:_files' ;;\n");
    }
    wg_buffer_put(out, "esac\n");
}

static void put_fish_flag(const cli_flag *flag, wg_buffer *out)
{
    wg_buffer_put(out, "complete -c wordgrid -n '__fish_seen_subcommand_from");
    for (const cli_command *command = cli_commands; command->name; command++)
        if (cli_command_takes(command, flag))
            wg_buffer_format(out, " %s", command->name);
    wg_buffer_format(out, "' -l %s", flag->name);
    if (flag->traits & SHORT)
        wg_buffer_format(out, " -s %c", *flag->name);
    if (needs_value(flag)) {
        wg_buffer_put(out, cli_flag_takes_file(flag) ? " -r -a '" : " -x -a '");
        put_choices(flag, out);
        wg_buffer_put(out, "'");
    }
    wg_buffer_put(out, " -d '");
    put_quoted(flag->help, "", out);
    wg_buffer_put(out, "'\n");
}

void describe_for_fish(wg_buffer *out)
{
    static const char first[] = "complete -c wordgrid -n __fish_use_subcommand -f";
    wg_buffer_format(out, "%s -l help\n%s -l version\n", first, first);
    for (const cli_command *command = cli_commands; command->name; command++) {
        wg_buffer_format(out, "%s -a %s -d '", first, command->name);
        put_quoted(command->summary, "", out);
        wg_buffer_put(out, "'\n");
    }
    cli_flag flag;
    for (size_t i = 0; cli_next_flag(NULL, &i, &flag);)
        put_fish_flag(&flag, out);
}
