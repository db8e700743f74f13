/* Making many numbered things on several threads, and using them in order. */
#ifndef WG_HOST_BATCH_H
#define WG_HOST_BATCH_H

#include "core/base.h"

enum { WG_MAX_JOBS = 256 };

typedef struct wg_batch {
    uint64_t first, count;
    int jobs;         /* 0: one for each core */
    const char *what; /* for the progress line: "puzzles" */
    void *context;
    /* Appends item `number`. Runs on any thread. */
    wg_status (*make)(void *context, uint64_t number, wg_buffer *out, wg_error *error);
    /* Takes the bytes of some items. Runs on the caller's thread, in the order of their numbers. */
    wg_status (*use)(void *context, const void *bytes, size_t size, wg_error *error);
    /* Releases what items that will never be used hold. May be NULL. */
    void (*discard)(void *context, const void *bytes, size_t size);
    bool uses_stdout; /* then, on a terminal, the progress line makes way for each use */
} wg_batch;

/* Stops at the first item that fails, having used all before it. Memory stays bounded. If stderr
 * is a terminal, work that lasts over a second shows its progress there. */
wg_status wg_batch_run(const wg_batch *batch, wg_error *error);

#endif
