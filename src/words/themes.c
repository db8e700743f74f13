/* The built-in themed lists. */
#include "core/error.h"
#include "core/options.h"
#include "words/data.h"

#include <string.h>
#include <wordgrid/words.h>

wg_status wg_list_themes(const wg_options *options, wg_list **list, wg_error *error)
{
    const char *text = wg_data("", "themes");
    wg_options *defaults = wg_options_new(options->services);
    *list = NULL;
    wg_status status = defaults ? wg_list_read(defaults, "themes", text, strlen(text), list, error)
                                : WG_OUT_OF_MEMORY(error);
    wg_options_free(defaults);
    return status;
}
