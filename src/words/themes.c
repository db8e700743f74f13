/* The built-in themed lists. */
#include "core/options.h"
#include "words/data.h"

#include <string.h>
#include <wordgrid/words.h>

wg_status wg_list_themes(const wg_options *options, wg_list **list, wg_error *error)
{
    const char *text = wg_data("", "themes");
    const wg_options plain = {.services = options->services};
    return wg_list_read(&plain, "themes", text, strlen(text), list, error);
}
