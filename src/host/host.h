/* What the programs need from the operating system, beyond the public API. */
#ifndef WG_HOST_HOST_H
#define WG_HOST_HOST_H

#include "util/buffer.h"
#include "util/error.h"
#include "util/json.h"
#include "util/number.h"
#include "util/span.h"

#include <stdio.h>
#include <wordgrid/wordgrid.h>

/* Reads a whole file, or stdin for "-", up to the limit. */
wg_status wg_file_read(const char *path, wg_buffer *bytes, wg_error *error);

/* What to call a path in messages. */
const char *wg_file_name(const char *path);

/* A file of the user's, and what they have said of it. The last two may be NULL. */
typedef struct wg_source {
    const char *path, *encoding;
    const char *sheet; /* of a workbook: a name, a number from 1, or "all" */
} wg_source;

/* Reads a file as text: a workbook with tabs between its cells, and a named encoding as UTF-8. */
wg_status wg_source_text(wg_source source, const wg_options *options, wg_buffer *text,
                         wg_error *error);

/* Reads its lists. `bytes` are its contents, or NULL if it has not been read yet. */
wg_status wg_source_lists(wg_source source, const wg_buffer *bytes, const wg_options *options,
                          wg_list **first, wg_error *error);

/* Prints a line on stderr, after the program's name, made safe to print. */
void wg_note(const char *format, ...) WG_PRINTF(1, 2);

/* A wg_listener that prints notes and warnings likewise. It leaves errors to the caller. */
void wg_print_notice(void *context, const wg_notice *notice);

void wg_print_error(const wg_error *error);

/* A success becomes a failure if stdout could not be written. */
wg_status wg_flush_results(wg_status status, wg_error *error);

static inline int wg_exit_code(wg_status status)
{
    return status == WG_OK ? 0 : status == WG_NO_RESULT ? 1 : 2;
}

/* Ends a program by those three, and returns its exit code. */
int wg_finish(wg_status status, wg_error *error);

/* Whether a stream is a terminal that shows colour, and NO_COLOR doesn't forbid that. */
bool wg_wants_colour(FILE *stream);

/* Reads a line without its end. False at the end of input. An endless line is an error. */
bool wg_read_line(FILE *file, wg_buffer *line, wg_status *status, wg_error *error);

/* A wg_collator. */
int wg_icu_collate(const char *language, const char *first, const char *second);

/* Milliseconds on a clock that never goes back. */
int64_t wg_now_ms(void);

/* The user's locale for a category such as "LC_PAPER", or "". */
const char *wg_locale_for(const char *category);

/* The local date, as YYYY-MM-DD. */
wg_short_text wg_days_ago(int days);

static inline wg_short_text wg_today(void)
{
    return wg_days_ago(0);
}

/* Sets the option seed to a short number that differs with each call, and returns that. */
wg_status wg_seed_afresh(wg_options *options, unsigned long *seed, wg_error *error);

#endif
