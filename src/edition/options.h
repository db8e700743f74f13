/* Setting and copying options. */
#ifndef WG_EDITION_OPTIONS_H
#define WG_EDITION_OPTIONS_H

#include "core/options.h"

/* NULL without memory. */
wg_options *wg_options_copy(const wg_options *options);

/* Whether the user has set the option of that name. */
bool wg_options_given(const wg_options *options, const char *name);

#endif
