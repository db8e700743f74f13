#include "edition/mix.h"

#include "edition/options/options.h"

/* By the bits of the option mix. */
static const struct {
    const char *kind;
    wg_setting own;
} sorts[] = {
    {"search", {0}},
    {"trail", {0}},
    {"search", {"bonus", "3"}},
    {"search", {"missing", "vowels"}},
    {"search", {"list", "anagrams"}},
    {"search", {"filler", "own"}},
    {"scramble", {"deal", "random"}},
};

static size_t sort_at(unsigned mix, uint64_t index)
{
    size_t chosen[WG_COUNT(sorts)] = {0}, count = 0;
    for (size_t i = 0; i < WG_COUNT(sorts); i++)
        if (mix >> i & 1)
            chosen[count++] = i;
    return chosen[index % WG_MAX(count, 1)];
}

/* A number that was given for --bonus is for the puzzles of that sort alone. */
wg_status wg_take_turn(wg_options *options, uint64_t index, wg_error *error)
{
    size_t sort = sort_at(options->mix, index);
    wg_setting own = sorts[sort].own;
    bool is_bonus = own.name && strcmp(own.name, "bonus") == 0;
    const char *bonus = wg_options_given(options, "bonus");
    WG_TRY(wg_options_set(options, "kind", sorts[sort].kind, error));
    WG_TRY(wg_options_set(options, "bonus", NULL, error));
    if (strcmp(sorts[sort].kind, "search") != 0)
        WG_TRY(wg_options_set(options, "size", NULL, error));
    return own.name
               ? wg_options_set(options, own.name, is_bonus && bonus ? bonus : own.value, error)
               : WG_OK;
}
