/* A puzzle's looks: what it keeps, when it is saved, of its list and of how it was to be printed.
 * The table of options says which of those are kept. */
#ifndef WG_PUZZLE_LOOKS_H
#define WG_PUZZLE_LOOKS_H

#include "core/options.h"
#include "kind/code.h"
#include "util/json.h"
#include "util/json_value.h"

#include <stdatomic.h>

/* Once built they never change, so puzzles share them by counting references. */
typedef struct wg_looks {
    wg_pool pool;
    atomic_size_t references;
    wg_setting *at;
    size_t count;
} wg_looks;

/* Adds one, unless its value is NULL or it is there already. Start from NULL, and free the looks
 * even after a failure. */
wg_status wg_looks_add(wg_looks **looks, const char *name, const char *value, wg_error *error);

/* These three take NULL. */
wg_looks *wg_looks_retain(wg_looks *looks);
void wg_looks_free(wg_looks *looks);
const char *wg_look_value(const wg_looks *looks, const char *name);

wg_status wg_looks_load(wg_value object, wg_looks **looks, wg_error *error);

/* Appends them as a member of a JSON object. */
void wg_looks_write(const wg_looks *looks, wg_json *json);

/* Those that matter to a player, as the extras of a share code. */
wg_long_text wg_looks_as_extras(const wg_looks *looks);
wg_status wg_looks_from_extras(wg_code_reader *code, wg_looks **looks, wg_error *error);

#endif
