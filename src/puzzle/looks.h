/* A puzzle's looks: what it keeps, when it is saved, of how it was to be printed. */
#ifndef WG_PUZZLE_LOOKS_H
#define WG_PUZZLE_LOOKS_H

#include "core/json.h"
#include "core/json_value.h"
#include "core/pool.h"
#include "core/report.h"
#include "kind/code.h"

#include <stdatomic.h>

typedef enum wg_look_scope {
    WG_OF_LIST,   /* it comes from the puzzle's list, and is no option */
    WG_OF_PUZZLE, /* an option that may differ within a document */
    WG_OF_DOCUMENT,
    WG_OF_FIRST /* likewise, but so large that only a document's first puzzle keeps it */
} wg_look_scope;

typedef struct wg_look_name {
    const char *name;
    wg_look_scope scope;
    const char *unsaid; /* if share codes carry the look: the value that goes without saying */
} wg_look_name;

enum { WG_LOOKS = 31 };
extern const wg_look_name wg_look_names[WG_LOOKS];

/* Once built they never change, so puzzles share them by counting references. */
typedef struct wg_looks {
    wg_pool pool;
    atomic_size_t references;
    const char *values[WG_LOOKS]; /* or NULL */
} wg_looks;

/* Gives NULL if all the values are. */
wg_status wg_looks_new(const char *const values[WG_LOOKS], wg_looks **looks, wg_error *error);

/* These three take NULL. */
wg_looks *wg_looks_retain(wg_looks *looks);
void wg_looks_free(wg_looks *looks);
const char *wg_look_value(const wg_looks *looks, const char *name);

wg_status wg_looks_load(wg_value object, wg_looks **looks, wg_error *error);

/* Appends them as a member of a JSON object. */
void wg_looks_write(const wg_looks *looks, wg_json *json);

/* Those that matter to a player, as the extras of a share code. */
wg_words wg_looks_as_extras(const wg_looks *looks);
wg_status wg_looks_from_extras(wg_code_reader *code, wg_looks **looks, wg_error *error);

#endif
