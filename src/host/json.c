/* Saved puzzles, parsed by jansson. */
#include "core/error.h"
#include "core/span.h"
#include "puzzle/typed.h"
#include "words/decode.h"

#include <jansson.h>
#include <wordgrid/saved.h>

static const void *member(const void *object, const char *name)
{
    return json_object_get(object, name);
}

static size_t size_of(const void *array)
{
    return json_array_size(array);
}

static const void *item(const void *array, size_t index)
{
    return json_array_get(array, index);
}

static const char *string(const void *value)
{
    return json_string_value(value);
}

static bool integer(const void *value, int64_t *result)
{
    *result = json_integer_value(value);
    return json_is_integer((const json_t *)value);
}

static bool is_null(const void *value)
{
    return json_is_null((const json_t *)value);
}

static bool is_true(const void *value)
{
    return json_is_true((const json_t *)value);
}

static const wg_json_reader reader = {member, size_of, item, string, integer, is_null, is_true};

static size_t skip_space(const char *text, size_t size, size_t offset)
{
    return size - wg_span_trim_start((wg_span){text + offset, size - offset}, " \t\r\n\uFEFF").size;
}

wg_status wg_puzzle_read(const wg_options *options, const char *text, size_t size, size_t *offset,
                         wg_puzzle **puzzle, wg_error *error)
{
    *puzzle = NULL;
    if (size > WG_MAX_INPUT)
        return WG_FAIL(error, WG_BAD_INPUT,
                       "the JSON is larger than the limit of 16 MiB; split it");
    size_t start = skip_space(text, size, *offset);
    json_error_t fault;
    json_t *json = json_loadb(text + start, size - start, JSON_DISABLE_EOF_CHECK, &fault);
    if (!json)
        return WG_FAIL(error, WG_BAD_INPUT, "line %zu: the JSON is damaged: %s",
                       wg_line_at(text, start) + (size_t)WG_MAX(fault.line, 1) - 1, fault.text);
    wg_status status =
        wg_puzzle_load(options, (wg_value){&reader, json, "the puzzle"}, puzzle, error);
    json_decref(json);
    if (status == WG_BAD_INPUT)
        wg_error_prefix(error, "line %zu: ", wg_line_at(text, start));
    if (status == WG_OK)
        *offset = skip_space(text, size, start + (size_t)fault.position);
    return status;
}

wg_status wg_saved_read(const wg_options *options, const char *text, size_t size, size_t *offset,
                        wg_search **search, wg_scramble **scramble, wg_error *error)
{
    wg_puzzle *puzzle;
    wg_status status = wg_puzzle_read(options, text, size, offset, &puzzle, error);
    wg_puzzle_unwrap(puzzle, search, scramble);
    wg_puzzle_free(puzzle);
    return status;
}
