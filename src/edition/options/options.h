/* Setting and copying options. */
#ifndef WG_EDITION_OPTIONS_OPTIONS_H
#define WG_EDITION_OPTIONS_OPTIONS_H

#include "core/options.h"

/* NULL without memory. */
wg_options *wg_options_copy(const wg_options *options);

/* A copy that borrows their texts. Free its pool once it has been set. */
wg_options wg_options_borrow(const wg_options *options);

/* The text that the option of that name has been set to, or NULL. */
const char *wg_options_given(const wg_options *options, const char *name);

#endif
