/* The row of the trail. */
#ifndef WG_TRAIL_KIND_H
#define WG_TRAIL_KIND_H

#include "kind/kind.h"

extern const wg_kind wg_trail_kind;

#endif
