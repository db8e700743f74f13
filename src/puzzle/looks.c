#include "puzzle/looks.h"

#include "core/buffer.h"
#include "core/error.h"
#include "core/json.h"

#include <string.h>

const wg_look_name wg_look_names[] = {
    {"note", WG_OF_LIST, NULL},           {"passage", WG_OF_LIST, NULL},
    {"chapter", WG_OF_LIST, NULL},        {"mark", WG_OF_LIST, NULL},
    {"topic", WG_OF_LIST, NULL},          {"list", WG_OF_PUZZLE, "words"},
    {"pictures", WG_OF_PUZZLE, "no"},     {"no-hints", WG_OF_PUZZLE, "no"},
    {"lesson", WG_OF_PUZZLE, ""},         {"key", WG_OF_DOCUMENT, NULL},
    {"case", WG_OF_DOCUMENT, "auto"},     {"style", WG_OF_DOCUMENT, "plain"},
    {"paper", WG_OF_DOCUMENT, NULL},      {"large-print", WG_OF_DOCUMENT, NULL},
    {"per-page", WG_OF_DOCUMENT, NULL},   {"keys-per-page", WG_OF_DOCUMENT, NULL},
    {"font", WG_OF_DOCUMENT, NULL},       {"footer", WG_OF_DOCUMENT, NULL},
    {"label", WG_OF_DOCUMENT, NULL},      {"trim", WG_OF_DOCUMENT, NULL},
    {"book-title", WG_OF_DOCUMENT, NULL}, {"subtitle", WG_OF_DOCUMENT, NULL},
    {"author", WG_OF_DOCUMENT, NULL},     {"copyright", WG_OF_DOCUMENT, NULL},
    {"isbn", WG_OF_DOCUMENT, NULL},       {"facing", WG_OF_DOCUMENT, NULL},
    {"stock", WG_OF_DOCUMENT, NULL},      {"logo", WG_OF_FIRST, NULL},
    {"front", WG_OF_FIRST, NULL},         {"back", WG_OF_FIRST, NULL},
    {"cover-image", WG_OF_FIRST, NULL},
};

wg_status wg_looks_new(const char *const values[WG_LOOKS], wg_looks **looks, wg_error *error)
{
    size_t first = 0;
    while (first < WG_LOOKS && !values[first])
        first++;
    wg_looks *self = *looks = first < WG_LOOKS ? wg_pool_new_owner(sizeof *self) : NULL;
    if (!self)
        return first < WG_LOOKS ? WG_OUT_OF_MEMORY(error) : WG_OK;
    atomic_init(&self->references, 1);
    for (size_t i = first; i < WG_LOOKS; i++)
        self->values[i] = wg_pool_string(&self->pool, values[i]);
    if (!self->pool.failed)
        return WG_OK;
    wg_looks_free(self);
    *looks = NULL;
    return WG_OUT_OF_MEMORY(error);
}

wg_looks *wg_looks_retain(wg_looks *looks)
{
    if (looks)
        atomic_fetch_add(&looks->references, 1);
    return looks;
}

void wg_looks_free(wg_looks *looks)
{
    if (looks && atomic_fetch_sub(&looks->references, 1) == 1)
        wg_pool_free(&looks->pool);
}

const char *wg_look_value(const wg_looks *looks, const char *name)
{
    for (size_t i = 0; looks && i < WG_LOOKS; i++)
        if (strcmp(wg_look_names[i].name, name) == 0)
            return looks->values[i];
    return NULL;
}

wg_status wg_looks_load(wg_value object, wg_looks **looks, wg_error *error)
{
    const char *values[WG_LOOKS] = {0};
    for (size_t i = 0; i < WG_LOOKS && wg_is_given(object); i++)
        WG_TRY(
            wg_value_optional_string(wg_member(object, wg_look_names[i].name), &values[i], error));
    return wg_looks_new(values, looks, error);
}

void wg_looks_write(const wg_looks *looks, wg_json *json)
{
    wg_json_object(json, "looks");
    for (size_t i = 0; i < WG_LOOKS; i++)
        wg_json_string(json, wg_look_names[i].name, looks->values[i]);
    wg_json_end(json);
}

wg_words wg_looks_as_extras(const wg_looks *looks)
{
    wg_words extras = {""};
    for (size_t i = 0; looks && i < WG_LOOKS; i++) {
        const char *value = looks->values[i], *unsaid = wg_look_names[i].unsaid;
        if (value && unsaid && strcmp(value, unsaid) != 0)
            extras = wg_phrase("%s%s=%.*s;", extras.text, wg_look_names[i].name,
                               (int)strspn(value, "abcdefghijklmnopqrstuvwxyz"), value);
    }
    return extras;
}

wg_status wg_looks_from_extras(wg_code_reader *code, wg_looks **looks, wg_error *error)
{
    const char *values[WG_LOOKS];
    for (size_t i = 0; i < WG_LOOKS; i++)
        values[i] = wg_look_names[i].unsaid ? wg_code_extra(code, wg_look_names[i].name) : NULL;
    WG_TRY(wg_code_status(code, error));
    return wg_looks_new(values, looks, error);
}
