#include "puzzle/looks.h"

#include "util/buffer.h"
#include "util/error.h"
#include "util/json.h"
#include "words/text/tidy.h"

#include <string.h>

/* What a share code carries, unless it has the value here. */
static const wg_setting played[] = {{"list", "words"}, {"pictures", "no"}, {"no-hints", "no"},
                                    {"lesson", ""},    {"case", "auto"},   {"style", "plain"}};

wg_status wg_looks_add(wg_looks **looks, const char *name, const char *value, wg_error *error)
{
    if (!value || wg_look_value(*looks, name))
        return WG_OK;
    if (!*looks && (*looks = wg_pool_new_owner(sizeof **looks)))
        atomic_init(&(*looks)->references, 1);
    wg_looks *self = *looks;
    if (!self)
        return WG_OUT_OF_MEMORY(error);
    wg_setting look = {wg_tidy_line(&self->pool, name), wg_tidy_lines(&self->pool, value)},
               *all = wg_pool_grow(&self->pool, self->at, self->count, sizeof look);
    if (!all || self->pool.failed)
        return WG_OUT_OF_MEMORY(error);
    self->at = all;
    all[self->count++] = look;
    return WG_OK;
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
    for (size_t i = 0; looks && i < looks->count; i++)
        if (strcmp(looks->at[i].name, name) == 0)
            return looks->at[i].value;
    return NULL;
}

wg_status wg_looks_load(wg_value object, wg_looks **looks, wg_error *error)
{
    *looks = NULL;
    if (object.count > WG_MOST_OPTIONS)
        return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.looks");
    for (const wg_value *look = object.first; look && object.type == WG_OBJECT; look = look->next) {
        const char *value;
        WG_TRY(wg_value_optional_string(*look, &value, error));
        WG_TRY(wg_looks_add(looks, look->key.text, value, error));
    }
    return WG_OK;
}

void wg_looks_write(const wg_looks *looks, wg_json *json)
{
    wg_json_object(json, "looks");
    for (size_t i = 0; i < looks->count; i++)
        wg_json_string(json, looks->at[i].name, looks->at[i].value);
    wg_json_end(json);
}

wg_long_text wg_looks_as_extras(const wg_looks *looks)
{
    wg_long_text extras = {""};
    for (const wg_setting *usual = played; usual < played + WG_COUNT(played); usual++) {
        const char *value = wg_look_value(looks, usual->name);
        if (value && strcmp(value, usual->value) != 0)
            extras = wg_phrase("%s%s=%.*s;", extras.text, usual->name,
                               (int)strspn(value, "abcdefghijklmnopqrstuvwxyz"), value);
    }
    return extras;
}

wg_status wg_looks_from_extras(wg_code_reader *code, wg_looks **looks, wg_error *error)
{
    *looks = NULL;
    for (size_t i = 0; i < WG_COUNT(played); i++)
        WG_TRY(wg_looks_add(looks, played[i].name, wg_code_extra(code, played[i].name), error));
    return wg_code_status(code, error);
}
