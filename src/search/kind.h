/* The word search as a row of the table of kinds. */
#ifndef WG_SEARCH_KIND_H
#define WG_SEARCH_KIND_H

#include "kind/kind.h"

extern const wg_kind wg_search_kind;

#endif
