/* The manual pages and the shell completions, from the command line's tables. */
#ifndef WG_DESCRIBE_DESCRIBE_H
#define WG_DESCRIBE_DESCRIBE_H

#include "cli/cli.h"

/* manual.c: the page of one command, or for NULL that of them all. */
void describe_in_roff(const cli_command *command, wg_buffer *out);

/* completions.c */
void describe_for_bash(wg_buffer *out);
void describe_for_zsh(wg_buffer *out);
void describe_for_fish(wg_buffer *out);

#endif
