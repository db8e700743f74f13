/* A saved puzzle of either kind, from JSON that a host has parsed. */
#ifndef WG_SHARE_LOAD_H
#define WG_SHARE_LOAD_H

#include "core/json_value.h"

#include <wordgrid/saved.h>

/* One of *search and *scramble is the puzzle and the other is NULL. */
wg_status wg_puzzle_load(const wg_options *options, wg_value root, wg_search **search,
                         wg_scramble **scramble, wg_error *error);

#endif
