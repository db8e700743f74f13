/* Making many numbered things on several threads, and using them in order. */
#ifndef WG_HOST_BATCH_H
#define WG_HOST_BATCH_H

#include <wordgrid/edition.h>

enum { WG_MAX_JOBS = 256 };

typedef struct wg_batch {
    int jobs;         /* 0: one for each core */
    const char *what; /* for the progress line: "puzzles" */
    bool uses_stdout; /* then, on a terminal, the progress line makes way for each use */
} wg_batch;

/* A wg_runner, whose context is a wg_batch. Memory stays bounded. If stderr is a terminal, work
 * that lasts over a second shows its progress there. */
wg_status wg_batch_run(void *context, const wg_work *work, wg_error *error);

#endif
