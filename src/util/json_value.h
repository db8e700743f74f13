/* JSON that the host has parsed. The engine does all the validating. */
#ifndef WG_UTIL_JSON_VALUE_H
#define WG_UTIL_JSON_VALUE_H

#include "util/pool.h"
#include "util/span.h"

/* web/src/engine/values.ts has these too. */
typedef enum wg_type_of_value {
    WG_NULL,
    WG_FALSE,
    WG_TRUE,
    WG_NUMBER,
    WG_STRING,
    WG_ARRAY,
    WG_OBJECT
} wg_type_of_value;

/* A value that is not there has the type WG_NULL. */
typedef struct wg_value {
    wg_type_of_value type;
    int depth;
    size_t count, line;
    wg_span key, text;             /* the text of a string or a number; a NUL follows each */
    struct wg_value *first, *next; /* `first` is also an array of all `count` */
} wg_value;

/* Sets a value to a type, with copies of the texts and with `count` parts to be filled in turn. */
wg_status wg_value_fill(wg_value *value, wg_type_of_value type, wg_span key, wg_span text,
                        size_t count, wg_pool *pool, wg_error *error);

/* These take a value of any type. An item has the key of its array, for messages. */
wg_value wg_member(wg_value object, const char *key);
wg_value wg_item(wg_value array, size_t index);

static inline size_t wg_item_count(wg_value array)
{
    return array.type == WG_ARRAY ? array.count : 0;
}

static inline bool wg_is_given(wg_value value)
{
    return value.type != WG_NULL;
}

static inline bool wg_is_scalar(const wg_value *value)
{
    return value->type < WG_ARRAY;
}

/* NULL unless it is a string, with no NUL to cut it short. */
const char *wg_text_of(wg_value value);

/* These fail with a message that names the key. */
wg_status wg_value_size(wg_value array, size_t most, size_t *size, wg_error *error); /* not 0 */
wg_status wg_value_string(wg_value value, const char **text, wg_error *error);
wg_status wg_value_integer(wg_value value, int64_t least, int64_t most, int64_t *integer,
                           wg_error *error);

/* Gives NULL if the value isn't given. */
wg_status wg_value_optional_string(wg_value value, const char **text, wg_error *error);

#endif
