/* What the JSON of every kind of puzzle opens with. docs/formats.md describes it. */
#ifndef WG_KIND_SAVED_H
#define WG_KIND_SAVED_H

#include "util/json.h"
#include "util/json_value.h"

/* Writes the first members of a saved puzzle. The title may be NULL. */
void wg_saved_begin(wg_json *json, const char *kind, const char *title, const char *language,
                    uint64_t seed, uint64_t number);

bool wg_is_saved(wg_value root);

/* Checks the format and version of a saved puzzle, and gives its kind. */
wg_status wg_saved_kind(wg_value root, const char **kind, wg_error *error);

/* Where a saved puzzle came from, which a file written by hand may leave out. */
wg_status wg_saved_origin(wg_value root, uint64_t *seed, uint64_t *number, wg_error *error);

#endif
