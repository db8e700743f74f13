#include "core/json_value.h"

#include "core/error.h"
#include "core/json.h"
#include "core/number.h"

#include <string.h>

wg_status wg_value_size(wg_value array, size_t most, size_t *size, wg_error *error)
{
    *size = array.reader->size(array.handle);
    if (*size == 0 || *size > most)
        return WG_FAIL(error, WG_BAD_INPUT,
                       "\"%s\" must be an array of 1 up to the limit of %zu items", array.name,
                       most);
    return WG_OK;
}

wg_status wg_value_string(wg_value value, const char **text, wg_error *error)
{
    *text = value.reader->string(value.handle);
    return *text ? WG_OK : WG_FAIL(error, WG_BAD_INPUT, "\"%s\" must hold text", value.name);
}

wg_status wg_value_optional_string(wg_value value, const char **text, wg_error *error)
{
    *text = NULL;
    return wg_is_given(value) ? wg_value_string(value, text, error) : WG_OK;
}

wg_status wg_value_integer(wg_value value, int64_t least, int64_t most, int64_t *integer,
                           wg_error *error)
{
    if (!value.reader->integer(value.handle, integer) || *integer < least || *integer > most)
        return WG_FAIL(error, WG_BAD_INPUT, "\"%s\" must be a whole number from %lld to %lld",
                       value.name, (long long)least, (long long)most);
    return WG_OK;
}

wg_status wg_document_kind(wg_value root, const char **kind, wg_error *error)
{
    const char *format = root.reader->string(wg_member(root, "format").handle);
    if (!format || strcmp(format, "wordgrid") != 0)
        return WG_FAIL(error, WG_BAD_INPUT,
                       "this is not a saved puzzle: it lacks \"format\":\"wordgrid\"");
    int64_t version;
    WG_TRY(wg_value_integer(wg_member(root, "version"), 1, INT32_MAX, &version, error));
    if (version > WG_FORMAT_VERSION)
        return WG_FAIL(error, WG_BAD_INPUT,
                       "this puzzle is in version %d of the format, and this wordgrid reads up to "
                       "%d; install a newer one",
                       (int)version, WG_FORMAT_VERSION);
    return wg_value_string(wg_member(root, "kind"), kind, error);
}

wg_status wg_document_origin(wg_value root, uint64_t *seed, uint64_t *number, wg_error *error)
{
    const char *digits;
    int64_t given = 1;
    WG_TRY(wg_value_optional_string(wg_member(root, "seed"), &digits, error));
    *seed = 0;
    if (digits && !wg_parse_number(digits, seed))
        return WG_FAIL(error, WG_BAD_INPUT, "\"seed\" must hold the digits of a 64-bit number");
    if (wg_is_given(wg_member(root, "number")))
        WG_TRY(wg_value_integer(wg_member(root, "number"), 0, INT64_MAX, &given, error));
    *number = (uint64_t)given;
    return WG_OK;
}
