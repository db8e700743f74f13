#include "share/kinds.h"

#include "core/error.h"
#include "core/options.h"

wg_status wg_code_read(const wg_options *options, const char *code, wg_search **search,
                       wg_scramble **scramble, wg_error *error)
{
    wg_code_reader reader = {.services = options->services};
    *search = NULL;
    *scramble = NULL;
    wg_status status = wg_code_open(&reader, code, error);
    if (status == WG_OK && reader.kind == WG_SCRAMBLE_CODE)
        status = wg_scramble_from_code(&reader, scramble, error);
    else if (status == WG_OK)
        status = WG_FAIL(error, WG_BAD_INPUT,
                         "this share code is of a kind that this wordgrid doesn't know");
    wg_pool_free(&reader.pool);
    return status;
}
