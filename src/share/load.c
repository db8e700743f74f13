#include "share/load.h"

#include "core/error.h"
#include "scramble/puzzle.h"
#include "search/puzzle.h"

#include <string.h>

wg_status wg_puzzle_load(const wg_options *options, wg_value root, wg_search **search,
                         wg_scramble **scramble, wg_error *error)
{
    const char *kind;
    *search = NULL;
    *scramble = NULL;
    WG_TRY(wg_document_kind(root, &kind, error));
    if (strcmp(kind, "scramble") == 0)
        return wg_scramble_load(options, root, scramble, error);
    if (strcmp(kind, "search") == 0)
        return wg_search_load(options, root, search, error);
    return WG_FAIL(error, WG_BAD_INPUT, "\"%s\" is no kind of puzzle that this wordgrid knows",
                   wg_excerpt(kind).text);
}
