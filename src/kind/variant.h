/* Another try at a puzzle, for when the usual one is in its set already. */
#ifndef WG_KIND_VARIANT_H
#define WG_KIND_VARIANT_H

#include <stdint.h>

enum { WG_EASES = 3 };

/* {0} is the usual puzzle. */
typedef struct wg_variant {
    int ease; /* each gives it more room than the last, as far as its options allow */
    uint64_t draw;
} wg_variant;

#endif
