/* How a trail stands against its guarantee. */
#ifndef WG_TRAIL_AUDIT_H
#define WG_TRAIL_AUDIT_H

#include "trail/route.h"

/* As the row of a kind has it. */
wg_status wg_audit_trail(const void *trail, const wg_options *options, wg_buffer *out,
                         size_t *faults, wg_error *error);

#endif
