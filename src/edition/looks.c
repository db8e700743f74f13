#include "edition/looks.h"

#include "edition/options.h"

#include <string.h>

static const char *of_list(wg_look_sources sources, const char *name)
{
    if (strcmp(name, "mark") == 0)
        return sources.mark;
    if (strcmp(name, "topic") == 0)
        return sources.list && sources.list->is_topic ? "yes" : NULL;
    return sources.list ? wg_list_detail(sources.list, name) : NULL;
}

wg_status wg_gather_looks(const wg_options *options, wg_look_sources sources, wg_looks **looks,
                          wg_error *error)
{
    const char *values[WG_LOOKS];
    for (size_t i = 0; i < WG_LOOKS; i++) {
        wg_look_name look = wg_look_names[i];
        values[i] = look.scope == WG_OF_LIST ? of_list(sources, look.name)
                    : look.scope == WG_OF_FIRST && !sources.is_first
                        ? NULL
                        : wg_options_given(options, look.name);
        if (!values[i] && sources.saved)
            values[i] = sources.saved->values[i];
    }
    return wg_looks_new(values, looks, error);
}

wg_status wg_adopt_looks(wg_options *options, const wg_looks *looks, wg_look_scope least,
                         wg_error *error)
{
    wg_audience audience = options->audience;
    wg_status status = WG_OK;
    options->audience = (wg_audience){0}; /* the fault is not in an option that the user gave */
    for (size_t i = 0; looks && i < WG_LOOKS && status == WG_OK; i++)
        if (looks->values[i] && wg_look_names[i].scope >= least &&
            !wg_options_given(options, wg_look_names[i].name))
            status = wg_options_set(options, wg_look_names[i].name, looks->values[i], error);
    options->audience = audience;
    if (status == WG_BAD_INPUT)
        wg_error_prefix(error, "in a saved puzzle's \"looks\", ");
    return status;
}
