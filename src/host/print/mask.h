/* A shape from a user's file. */
#ifndef WG_HOST_PRINT_MASK_H
#define WG_HOST_PRINT_MASK_H

#include "util/base.h"

/* Turns the bytes of a PNG silhouette or a text drawing into a value for the option mask. */
wg_status wg_mask_from_file(const char *name, const wg_buffer *bytes, wg_buffer *mask,
                            wg_error *error);

#endif
