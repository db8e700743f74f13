/* The Unscrambler as a row of the table of kinds. */
#ifndef WG_SCRAMBLE_KIND_H
#define WG_SCRAMBLE_KIND_H

#include "kind/kind.h"

extern const wg_kind wg_scramble_kind;

#endif
