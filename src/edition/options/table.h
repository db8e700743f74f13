/* Every option. Checking a value, the flags with their help and completions, and the choices of the
 * page and the terminal game all come from here. */
#ifndef WG_EDITION_OPTIONS_TABLE_H
#define WG_EDITION_OPTIONS_TABLE_H

#include "edition/options/values.h"

/* A row with no name ends it. */
extern const wg_option_row wg_option_table[];

/* NULL if there is none of that name. */
const wg_option_row *wg_option_row_named(const char *name);

#endif
