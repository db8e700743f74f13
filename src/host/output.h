/* Writing files so that a failed or interrupted run leaves things as they were. */
#ifndef WG_HOST_OUTPUT_H
#define WG_HOST_OUTPUT_H

#include "util/base.h"

/* Start from {0}. All the files of one output appear together, when it is committed. */
typedef struct wg_output {
    struct wg_draft *drafts; /* the latest first */
    int descriptor;
    const char *name;
} wg_output;

/* The error for errno. A closed pipe has no message: its reader has all that it wants. */
wg_status wg_cannot_write(const char *name, wg_error *error);

/* Starts the next file; NULL or "-" is stdout. Call it from the main thread. */
wg_status wg_output_open(wg_output *output, const char *path, wg_error *error);
wg_status wg_output_write(wg_output *output, const void *bytes, size_t size, wg_error *error);

/* Puts the files in place if `status` is WG_OK, and otherwise removes them. Returns the outcome. */
wg_status wg_output_finish(wg_output *output, wg_status status, wg_error *error);

#endif
