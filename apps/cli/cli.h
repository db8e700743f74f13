/* The command line: its tables, and what its commands share. */
#ifndef WG_CLI_CLI_H
#define WG_CLI_CLI_H

#include "host/host.h"
#include "host/output.h"
#include "host/print/print.h"

#define CLI_SUMMARY "Makes, prints, plays and solves word searches and Unscramblers"

typedef struct cli cli;

typedef struct cli_command {
    const char *name;
    wg_status (*run)(cli *self);
    const char *arguments; /* as the usage line shows them */
    size_t least, most;    /* of them */
    const char *summary, *description, *examples;
    const char *common; /* the flags that its help shows first, with spaces between; or NULL */
} cli_command;

enum {
    ENGINE = 1, /* it goes straight to wg_options_set */
    SHORT = 2   /* its first letter is its short form */
};

/* Its fields mean what those of a wg_option do. A value may also be choices joined by |, and
 * [THIS] may be left out. */
typedef struct cli_flag {
    const char *name, *value, *commands;
    unsigned traits;
    const char *help, *group;
} cli_flag;

/* commands.c: an entry with no name ends it. */
extern const cli_command cli_commands[];

/* flags.c */

/* Gives the next flag of a command, or for NULL of any, group by group. Start with an index of 0.
 */
bool cli_next_flag(const cli_command *command, size_t *index, cli_flag *flag);
bool cli_command_takes(const cli_command *command, const cli_flag *flag);

bool cli_flag_takes(const cli_flag *flag, const char *value);
bool cli_flag_takes_file(const cli_flag *flag);

/* The values that the engine names for a flag, as wg_option_choice gives them. */
wg_choice cli_flag_choice(const cli_flag *flag, size_t index);

/* Its value as the help shows it: "N", or "page|none|only" with the default first. */
wg_long_text cli_flag_value(const cli_flag *flag);

/* Appends its help, and then its choices. Those that need explaining get a line each. */
void cli_describe_flag(const cli_flag *flag, wg_buffer *out);

typedef struct cli_setting {
    cli_flag flag;
    const char *value;
} cli_setting;

typedef struct cli_voice {
    bool is_json;
    /* The engine's last error waits here as an open object, since a command may get past it or add
     * to its message. */
    wg_json failure;
    wg_buffer held;
    wg_short_text id;
} cli_voice;

/* One run of one command. */
struct cli {
    cli_voice *voice;
    const cli_command *command;
    const char **arguments;
    size_t argument_count;
    cli_setting *settings;
    size_t setting_count;
    wg_options *options;
    wg_edition *edition;       /* if the command gives out puzzles */
    wg_typesetter *typesetter; /* once it is needed */
    bool has_fresh_seed;
    unsigned long fresh_seed;
    const char *format;
    wg_output output;
    bool output_is_open;
    wg_buffer inputs; /* a struct stat for each file that is read */
    wg_buffer held;   /* output that is not written yet */
    wg_error *error;
};

/* parse.c */
wg_status cli_find_command(const char *name, const cli_command **command, wg_error *error);
wg_status cli_parse(cli *self, char **argv);

/* voice.c */
cli_voice cli_voice_for(char **argv);

/* A wg_listener, whose context is the voice. It leaves errors to cli_tell_failure. */
void cli_hear(void *context, const wg_notice *notice);
void cli_tell_failure(cli_voice *voice, wg_status status, const wg_error *error);

/* Sends a note or a warning of the command line's own, with these words. */
void cli_tell(const cli *self, wg_notice notice, const char *format, ...) WG_PRINTF(3, 4);

/* settings.c */

/* The last value given for a flag, or NULL. */
const char *cli_value(const cli *self, const char *name);

/* Leaves *number alone if the flag wasn't given. */
wg_status cli_number(const cli *self, const char *name, uint64_t most, uint64_t *number);

/* help.c */
void cli_print_overview(FILE *out);
void cli_print_help(const cli_command *command);

/* input.c */

/* A file, with the flags that say how to read it. */
wg_source cli_source(const cli *self, const char *path);

/* Reads the lists of --words or --topic, or else of the file. */
wg_status cli_read_lists(cli *self, const char *path, wg_list **list);

/* Likewise, if the file has been read already. */
wg_status cli_parse_lists(cli *self, const char *path, const wg_buffer *bytes, wg_list **list);

/* Whether a flag stands in for a file of words. */
bool cli_has_own_words(const cli *self);

/* Sets the option block from the files of --block. */
wg_status cli_load_blocked(cli *self);

/* Draws a seed unless one was given. The user is told of it once the command has succeeded. */
wg_status cli_choose_seed(cli *self);

/* Sets all that making word searches needs beyond plain flags: blocked words, shape and seed. */
wg_status cli_prepare_searches(cli *self);

/* Reads --jobs, or gives 0. */
wg_status cli_jobs(const cli *self, int *jobs);

/* wg_puzzle_read, with the file's name in any error. */
wg_status cli_read_saved(cli *self, const char *name, const wg_buffer *text, size_t *offset,
                         wg_puzzle **puzzle);

/* looks.c */

/* Sets the options for printing that flags give as files: images, pages and a font. */
wg_status cli_load_looks(cli *self);

/* publish.c */

/* Starts the edition, once the options are set. */
wg_status cli_open_edition(cli *self);

/* Add the lists, and free them; or the puzzles of a saved file. */
wg_status cli_add_lists(cli *self, wg_list *lists);
wg_status cli_add_saved(cli *self, const char *name, const wg_buffer *text);

/* Makes the edition and writes it out, in any format. */
wg_status cli_publish(cli *self);

/* emit.c */

/* Settles the format from --format or -o. */
wg_status cli_choose_format(cli *self);
bool cli_format_is(const cli *self, const char *format);
bool cli_format_has_pages(const cli *self);

/* Writes to -o or stdout. Suits wg_batch's `use`, with the cli as its context. */
wg_status cli_emit(void *context, const void *bytes, size_t size, wg_error *error);

/* Ends the output: keeps it if `status` is WG_OK, and drops what it can if not. */
wg_status cli_finish_output(cli *self, wg_status status);

/* protect.c */

/* Note an input, or all that the arguments and flags name, and fail if an output would replace it.
 */
wg_status cli_protect(cli *self, const char *input);
wg_status cli_protect_inputs(cli *self);

/* Whether a path, which may be NULL, is one of those inputs; and an error if so. */
bool cli_is_input(const cli *self, const char *path);
wg_status cli_protect_from(const cli *self, const char *output);

/* Whether a path is the very file that -o or --cover would replace. */
bool cli_is_output(const cli *self, const char *path);

/* numbered.c: sheet.svg stands for sheet-01.svg, sheet-02.svg and so on. */

/* Sets `name` to that of one page, from 1, of so many. */
wg_status cli_name_page(const char *path, size_t number, size_t count, wg_buffer *name,
                        wg_error *error);

/* Tells of the pages of an earlier run that lie among so many new ones. */
void cli_note_old_pages(const cli *self, const char *path, size_t count);

/* A file for each command. */
wg_status cli_make(cli *self);
wg_status cli_trail(cli *self);
wg_status cli_words(cli *self);
wg_status cli_find(cli *self);
wg_status cli_check(cli *self);
wg_status cli_render(cli *self);
wg_status cli_book(cli *self);
wg_status cli_scramble(cli *self);
wg_status cli_unscramble(cli *self);
wg_status cli_play(cli *self);
wg_status cli_topics(cli *self);

#endif
