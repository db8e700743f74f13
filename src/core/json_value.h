/* Parsed JSON, which a host supplies from its own parser. The engine does all the validating. */
#ifndef WG_CORE_JSON_VALUE_H
#define WG_CORE_JSON_VALUE_H

#include "core/base.h"

/* Each takes any value, NULL included, and gives NULL, 0 or false if it is of another type. */
typedef struct wg_json_reader {
    const void *(*member)(const void *object, const char *name);
    size_t (*size)(const void *array);
    const void *(*item)(const void *array, size_t index);
    const char *(*string)(const void *value); /* valid UTF-8 */
    bool (*integer)(const void *value, int64_t *integer);
    bool (*is_null)(const void *value);
    bool (*is_true)(const void *value);
} wg_json_reader;

typedef struct wg_value {
    const wg_json_reader *reader;
    const void *handle; /* NULL if there is no such value */
    const char *name;   /* for messages */
} wg_value;

static inline wg_value wg_member(wg_value object, const char *name)
{
    return (wg_value){object.reader, object.reader->member(object.handle, name), name};
}

static inline wg_value wg_item(wg_value array, size_t index)
{
    return (wg_value){array.reader, array.reader->item(array.handle, index), array.name};
}

/* Whether it is there and not null. */
static inline bool wg_is_given(wg_value value)
{
    return value.handle && !value.reader->is_null(value.handle);
}

/* These fail with a message that names the field. */
wg_status wg_value_size(wg_value array, size_t most, size_t *size, wg_error *error); /* not 0 */
wg_status wg_value_string(wg_value value, const char **text, wg_error *error);
wg_status wg_value_integer(wg_value value, int64_t least, int64_t most, int64_t *integer,
                           wg_error *error);

/* Gives NULL if the value isn't given. */
wg_status wg_value_optional_string(wg_value value, const char **text, wg_error *error);

/* Checks the format and version of a saved puzzle, and gives its kind. */
wg_status wg_document_kind(wg_value root, const char **kind, wg_error *error);

/* Where a saved puzzle came from, which a file written by hand may leave out. */
wg_status wg_document_origin(wg_value root, uint64_t *seed, uint64_t *number, wg_error *error);

#endif
