/* The kinds of share code, by their first letter. */
#ifndef WG_SHARE_KINDS_H
#define WG_SHARE_KINDS_H

#include "share/code.h"

#include <wordgrid/saved.h>

enum { WG_SCRAMBLE_CODE = 'U' };

wg_status wg_scramble_from_code(wg_code_reader *code, wg_scramble **puzzle, wg_error *error);

#endif
