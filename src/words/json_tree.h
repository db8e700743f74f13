/* Other programs' JSON, as a tree that knows its lines. Saved puzzles go through the host's strict
 * parser instead. This one is in the engine so that every host reads a list alike, and it forgives
 * what people's files have: commas left over, single quotes, bare keys, and a value a line. */
#ifndef WG_WORDS_JSON_TREE_H
#define WG_WORDS_JSON_TREE_H

#include "core/pool.h"
#include "core/report.h"
#include "core/span.h"

typedef enum wg_json_type { WG_SCALAR, WG_ARRAY, WG_OBJECT } wg_json_type;

typedef struct wg_json_node {
    wg_json_type type;
    wg_span key;  /* within an object */
    wg_span text; /* of a scalar, tidied; empty for null, true and false */
    size_t line;
    struct wg_json_node *first, *next;
} wg_json_node;

/* Whether tidy text opens as JSON does, and not as "[x] cat" does. */
bool wg_opens_as_json(wg_span text);

/* Several values in a row are given as an array. The tree lives in the pool, and borrows the text.
 */
wg_status wg_parse_json_tree(wg_span text, wg_pool *pool, wg_json_node **root, wg_report *report);

#endif
