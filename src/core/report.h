/* Putting a notice together.
 *
 * Code that has a place or a way out to tell of takes a wg_report. Code that has only a cause takes
 * a wg_error, and is given the report's. The public call then sends the report, once. */
#ifndef WG_CORE_REPORT_H
#define WG_CORE_REPORT_H

#include "util/error.h"

#include <wordgrid/notices.h>

enum { WG_MOST_FIXES = 3 };

/* Start from {0}. It owns no memory, so it can be copied, and can tell of a lack of memory. */
typedef struct wg_report {
    wg_error error; /* its message is the cause alone */
    const char *id; /* NULL: the status names it */
    const char *source, *list;
    size_t line;
    uint64_t puzzle;
    bool lacks_subject; /* the cause reads on from the name of the file, or else of the option */
    char advice[256], flagged_advice[384];
    struct {
        char label[64], option[24], value[40];
    } fixes[WG_MOST_FIXES];
    size_t fix_count;
} wg_report;

/* Describes a failure and evaluates to its status. */
#define WG_REFUSE(report, name, status, ...)                                                       \
    ((report)->id = (name), WG_FAIL(&(report)->error, status, __VA_ARGS__))

/* Likewise for bad input, in words that read on from its name: "is empty". */
#define WG_REFUSE_IT(report, name, ...)                                                            \
    ((report)->lacks_subject = true, WG_REFUSE(report, name, WG_BAD_INPUT, __VA_ARGS__))

/* Describes something short of a failure. */
#define WG_REMARK(report, name, ...) ((void)WG_REFUSE(report, name, WG_OK, __VA_ARGS__))

/* One thing that the user could do. Any part may be left out. */
typedef struct wg_way {
    const char *words;   /* that name no flag */
    const char *flagged; /* the words for a command line, if they differ */
    wg_fix fix;
} wg_way;

void wg_report_way(wg_report *report, wg_way way);

/* Likewise, but it goes before the ways so far. */
void wg_report_first_way(wg_report *report, wg_way way);

/* A way that sets the option size: "use --size 17x15", and then `rest`. */
void wg_report_size(wg_report *report, int width, int height, const char *rest);

typedef struct wg_audience {
    wg_listener *listener; /* or NULL */
    void *context;
} wg_audience;

/* Sends a note or a warning. */
void wg_report_send(const wg_report *report, wg_severity severity, wg_audience audience);

/* Ends a public call: unless the status is WG_OK, sends the report and fills the error. */
wg_status wg_report_end(const wg_report *report, wg_status status, wg_audience audience,
                        wg_error *error);

#endif
