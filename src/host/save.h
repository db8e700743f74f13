/* The terminal game's saved state. docs/formats.md describes the file.
 *
 * Several terminals may share it. So each change is made between wg_save_begin and wg_save_end,
 * which hold a lock, and to the file as it is then. */
#ifndef WG_HOST_SAVE_H
#define WG_HOST_SAVE_H

#include "util/base.h"

#include <sys/stat.h>

/* Start from {0}. Texts that it hands out last until it next changes or is refreshed. */
typedef struct wg_save {
    wg_buffer path;      /* empty if nothing is to be written */
    struct json_t *root; /* fields that a later release added are kept */
    struct stat seen;    /* the file that the root came from */
    int lock;
} wg_save;

/* Reads the file if there is one. WG_BAD_INPUT means that it is damaged or from a later release;
 * after WG_IO_ERROR, the save works but is never written. */
wg_status wg_save_open(wg_save *save, wg_error *error);
void wg_save_close(wg_save *save);

/* Takes the state from the bytes of such a file. */
wg_status wg_save_parse(wg_save *save, const char *bytes, size_t size, wg_error *error);

/* Renames the file, starts afresh, and describes both in the error. */
void wg_save_set_aside(wg_save *save, wg_error *error);

/* Reads the file again if it has changed. */
wg_status wg_save_refresh(wg_save *save, wg_error *error);

/* Call the second whatever the first returns. It writes the file if `status` is WG_OK. */
wg_status wg_save_begin(wg_save *save, wg_error *error);
wg_status wg_save_end(wg_save *save, wg_status status, wg_error *error);

#endif
