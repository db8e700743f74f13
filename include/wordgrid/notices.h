/* What the library has to tell the user, as data. */
#ifndef WORDGRID_NOTICES_H
#define WORDGRID_NOTICES_H

#include <wordgrid/core.h>

typedef enum wg_severity {
    WG_NOTE,    /* a guess that the user may want to correct */
    WG_WARNING, /* there is a result, but it may not be what the user wants */
    WG_ERROR    /* the call failed */
} wg_severity;

/* A setting that answers a notice. The label suits a button. */
typedef struct wg_fix {
    const char *label, *option, *value;
} wg_fix;

/* A string that doesn't apply is "". A later release may add fields at the end. */
typedef struct wg_notice {
    const char *id; /* such as "wont-fit"; the manual lists them */
    wg_severity severity;
    const char *text;    /* what happened */
    const char *advice;  /* what the user could do, apart from the fixes */
    const char *message; /* all of it in one line, with options named as flags */
    const char *source;  /* the name of the file concerned */
    size_t line;         /* in that file, counted from 1; or 0 */
    const char *option;  /* the option concerned */
    const wg_fix *fixes;
    size_t fix_count;
    uint64_t puzzle;  /* the first concerned, among those of an edition, counted from 1; or 0 */
    const char *list; /* the title of the list concerned, where there may be several */
} wg_notice;

/* The notice lasts until the listener returns. */
typedef void wg_listener(void *context, const wg_notice *notice);

/* Names who hears the notices of calls that take these options, and of the objects that those
 * calls make; NULL for nobody. Setting options, reading lists, making, printing and recovering a
 * board send them, on the caller's thread. A failure fills the wg_error as well. */
WG_API void wg_options_listen(wg_options *options, wg_listener *listener, void *context);

#endif
