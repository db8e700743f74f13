#include "puzzle/kinds.h"

#include "scramble/kind.h"
#include "search/kind.h"
#include "trail/kind.h"

static const wg_kind *const kinds[] = {&wg_search_kind, &wg_trail_kind, &wg_scramble_kind};

const wg_kind *wg_kind_at(size_t index)
{
    return index < WG_COUNT(kinds) ? kinds[index] : NULL;
}

wg_status wg_kind_named(const char *name, const wg_kind **kind, wg_error *error)
{
    for (size_t i = 0; (*kind = wg_kind_at(i)); i++)
        if (strcmp((*kind)->name, name) == 0)
            return WG_OK;
    return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.kind kind=%s", wg_excerpt(name).text);
}

wg_status wg_kind_of_code(char letter, const wg_kind **kind, wg_error *error)
{
    for (size_t i = 0; (*kind = wg_kind_at(i)); i++)
        if (letter == (*kind)->code_letter || letter == (*kind)->game_letter)
            return WG_OK;
    return WG_FAIL(error, WG_BAD_INPUT, "bad-code.kind");
}
