/* Every flag. Most are the engine's options. The rest are declared here: those that name the input
 * or the output, and those that a command takes in a sense of its own. */
#include "cli/cli.h"

#define MAKERS "make trail book play"
#define PRINTERS "make trail book render scramble"
#define READERS MAKERS " words find check scramble"

static const cli_flag before_options[] = {
    {"words", "TEXT", READERS, 0, "the words themselves, in place of a file", WG_GROUP_WORDS},
    {"topic", "TOPIC", READERS, 0,
     "a built-in list in place of a file, or all; may be repeated; see wordgrid topics",
     WG_GROUP_WORDS},
    {"dict", "FILE", "scramble unscramble", 0,
     "a list of words, the most familiar first, in place of the built-in English", WG_GROUP_WORDS},
    {"pictures-from", "FOLDER", "make trail book", 0,
     "your own PNG or JPEG pictures, each named as its word; it turns on --pictures",
     WG_GROUP_WORDS},
    {"puzzles", "N", "book", 0,
     "N of the built-in topics, in chapters by their subjects, with 20 words each unless --pick "
     "says",
     WG_GROUP_WORDS},
    {"art-from", "FOLDER", "book", 0,
     "PNG or JPEG pictures, each named as the puzzle or the chapter that it goes with",
     WG_GROUP_BOOK},
    {"goal", "BOARD", "unscramble", 0, "the board to reach", WG_GROUP_PUZZLES},
    {"encoding", "NAME", READERS " unscramble", 0, "the file's encoding, such as windows-1251",
     WG_GROUP_WORDS},
    {"sheet", "X", READERS " unscramble", 0,
     "the sheet of a workbook, by its name or its number from 1, or all; its name is the title",
     WG_GROUP_WORDS},
    {"title", "TEXT", "book", 0, "the title of the book", WG_GROUP_BOOK},
    {"size", "N", "scramble", ENGINE, "the side, from 4 to 64; by default the least that fits",
     WG_GROUP_PUZZLES},
    {"size", "N", "unscramble", 0, "the side; by default the board's length tells",
     WG_GROUP_PUZZLES},
    {"level", "hard|easy|medium|expert", "trail", ENGINE,
     "how much the words wind; a list such as easy,hard gives a puzzle of each", WG_GROUP_PUZZLES},
    {"level", "medium|easy|hard|expert", "scramble", ENGINE,
     "from a par of 2 at easy to 6 at expert; a list such as easy,hard gives a board of each",
     WG_GROUP_PUZZLES},
    {"daily", "[DATE]", "make scramble trail", 0,
     "the puzzle of a day, such as 2030-01-31, or of today", WG_GROUP_PUZZLES},
};

static const cli_flag after_options[] = {
    {"paper", "letter|a4", "book", ENGINE, "another way to say --trim 8.5x11 or 8.27x11.69",
     WG_GROUP_BOOK},
    {"dpi", "N", PRINTERS, 0, "the dots to an inch of a PNG; 200 by default", WG_GROUP_OUTPUT},
    {"cover", "FILE", "book", 0, "write the cover too, as a PDF", WG_GROUP_BOOK},
    {"jobs", "J", "make trail book scramble unscramble", 0,
     "use J threads; by default one for each core", WG_GROUP_OUTPUT},
    {"format", "text|json", "words find check unscramble topics", 0,
     "by default, as the extension of -o says", WG_GROUP_OUTPUT},
    {"format", "text|json|pdf|svg|png|html|code", "make trail render scramble", 0,
     "by default, as the extension of -o says; svg and png give a numbered file a page, and code a "
     "share code a line",
     WG_GROUP_OUTPUT},
    {"format", "pdf|svg|png|json|text", "book", 0, "by default, as the extension of -o says",
     WG_GROUP_OUTPUT},
    {"output", "FILE", "make trail words find check render book scramble unscramble topics", SHORT,
     "replace FILE with the result, once that is whole", WG_GROUP_OUTPUT},
    {"help", NULL, READERS " render unscramble topics", SHORT, "show this help", WG_GROUP_OUTPUT},
};

static bool flag_at(size_t index, cli_flag *flag)
{
    if (index < WG_COUNT(before_options)) {
        *flag = before_options[index];
        return true;
    }
    index -= WG_COUNT(before_options);
    const wg_option *option;
    for (size_t i = 0; (option = wg_option_at(i)); i++)
        if (*option->commands && index-- == 0) {
            *flag = (cli_flag){option->name, option->value, option->commands, 0,
                               option->help, option->group};
            flag->traits = cli_flag_takes_file(flag) ? 0 : ENGINE;
            return true;
        }
    if (index < WG_COUNT(after_options))
        *flag = after_options[index];
    return index < WG_COUNT(after_options);
}

static bool is_among(const char *name, const char *names)
{
    wg_span rest = wg_span_of(names ? names : "");
    for (wg_span each; (each = wg_span_token(&rest, " ")).size;)
        if (wg_span_equals(each, wg_span_of(name)))
            return true;
    return false;
}

bool cli_command_takes(const cli_command *command, const cli_flag *flag)
{
    return is_among(command->name, flag->commands);
}

/* The index counts through all the flags once for each group. */
bool cli_next_flag(const cli_command *command, size_t *index, cli_flag *flag)
{
    enum { STRIDE = 1024 };
    static const char *const groups[] = {"Common flags", WG_GROUP_WORDS, WG_GROUP_PUZZLES,
                                         WG_GROUP_BOOK,  WG_GROUP_LOOK,  WG_GROUP_OUTPUT};
    for (size_t group; (group = *index / STRIDE) < WG_COUNT(groups);) {
        if (!flag_at((*index)++ % STRIDE, flag)) {
            *index = (group + 1) * STRIDE;
            continue;
        }
        if (command && is_among(flag->name, command->common))
            flag->group = groups[0];
        if (strcmp(flag->group, groups[group]) == 0 &&
            (!command || cli_command_takes(command, flag)))
            return true;
    }
    return false;
}

bool cli_flag_takes(const cli_flag *flag, const char *value)
{
    return flag->value && strcmp(flag->value, value) == 0;
}

bool cli_flag_takes_file(const cli_flag *flag)
{
    return cli_flag_takes(flag, "FILE") || cli_flag_takes(flag, "SHAPE") ||
           cli_flag_takes(flag, "FONT");
}

wg_choice cli_flag_choice(const cli_flag *flag, size_t index)
{
    const wg_option *option = wg_option_named(flag->name);
    bool has_own = !option || !flag->value || strchr(flag->value, '|');
    return has_own ? (wg_choice){0} : wg_option_choice(option, index);
}

wg_long_text cli_flag_value(const cli_flag *flag)
{
    if (!cli_flag_takes(flag, ""))
        return wg_phrase("%s", flag->value ? flag->value : "");
    const char *preset = wg_option_named(flag->name)->preset, *value;
    wg_long_text choices = wg_phrase("%s", preset);
    for (size_t i = 0; (value = cli_flag_choice(flag, i).value); i++)
        if (strcmp(value, preset) != 0)
            choices = wg_phrase("%s|%s", choices.text, value);
    return choices;
}

void cli_describe_flag(const cli_flag *flag, wg_buffer *out)
{
    wg_choice choice;
    wg_buffer_put(out, flag->help);
    for (size_t i = 0; (choice = cli_flag_choice(flag, i)).value; i++)
        if (*choice.help)
            wg_buffer_format(out, "\n%s: %s", choice.value, choice.help);
        else if (*flag->value)
            wg_buffer_format(out, "%s %s", i ? "," : ":", choice.value);
}
