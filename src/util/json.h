/* Writing JSON. The writer puts in the commas, the brackets and the end of the line. */
#ifndef WG_UTIL_JSON_H
#define WG_UTIL_JSON_H

#include "util/base.h"

/* Set `out` and leave the rest zero. */
typedef struct wg_json {
    wg_buffer *out;
    char closers[16]; /* of the objects and arrays that are open */
    size_t depth;
    bool needs_comma;
} wg_json;

/* Each of these writes a value. Its key is NULL unless an object is the innermost that is open. */
void wg_json_object(wg_json *json, const char *key);
void wg_json_array(wg_json *json, const char *key);
void wg_json_number(wg_json *json, const char *key, uint64_t number);
void wg_json_flag(wg_json *json, const char *key, bool flag);

/* It is also safe on a terminal and in HTML. NULL leaves a member out, and is null in an array. */
void wg_json_string(wg_json *json, const char *key, const char *text);

/* Likewise for the text in a buffer, which it frees. */
void wg_json_take(wg_json *json, const char *key, wg_buffer *text);

/* Returns the buffer, for the caller to append a value that is JSON already. */
wg_buffer *wg_json_raw(wg_json *json, const char *key);

/* Closes the innermost object or array. */
void wg_json_end(wg_json *json);

#endif
