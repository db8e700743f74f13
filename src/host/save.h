/* The terminal game's saved state. docs/formats.md describes the file. */
#ifndef WG_HOST_SAVE_H
#define WG_HOST_SAVE_H

#include "core/base.h"

typedef struct wg_best {
    int64_t seconds, moves;
} wg_best;

/* Start from {0}. */
typedef struct wg_save {
    wg_buffer path;
    struct json_t *root; /* fields that a later release added are kept */
} wg_save;

/* Reads the file if there is one. WG_BAD_INPUT means that it is damaged or from a later release;
 * after WG_IO_ERROR, the save works but is never written. */
wg_status wg_save_open(wg_save *save, wg_error *error);
void wg_save_close(wg_save *save);

/* Takes the state from the bytes of such a file. */
wg_status wg_save_parse(wg_save *save, const char *bytes, size_t size, wg_error *error);

/* Renames the file, starts afresh, and describes both in the error. */
void wg_save_set_aside(wg_save *save, wg_error *error);

/* The code of the game in progress, or NULL. */
const char *wg_save_game(const wg_save *save, int64_t *seconds);

/* Replaces the game in progress, or with NULL forgets it, and writes the file. */
wg_status wg_save_write(wg_save *save, const char *game, int64_t seconds, wg_error *error);

/* The best for a category of puzzle so far. False if there is none. */
bool wg_save_best(const wg_save *save, const char *category, wg_best *best);

/* Returns whether it was a new best: fewer moves, or as few in less time. */
bool wg_save_offer_best(wg_save *save, const char *category, wg_best result);

#endif
