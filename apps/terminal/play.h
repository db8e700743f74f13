/* The full-screen game. */
#ifndef WG_TERMINAL_PLAY_H
#define WG_TERMINAL_PLAY_H

#include "host/host.h"

/* Makes another puzzle like the first, and appends its share code. */
typedef wg_status terminal_source(void *context, wg_buffer *code, wg_error *error);

/* Starts with the puzzle of a share code, or with NULL at the start screen. `another` may be NULL.
 */
wg_status terminal_play(const char *code, terminal_source *another, void *context, wg_error *error);

/* Appends the share code of the one puzzle that a list, or NULL, gives with the options. */
wg_status terminal_make_code(const wg_list *list, const wg_options *options, wg_buffer *code,
                             wg_error *error);

#endif
