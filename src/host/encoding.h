/* Text in any encoding that ICU knows. */
#ifndef WG_HOST_ENCODING_H
#define WG_HOST_ENCODING_H

#include "util/base.h"

wg_status wg_convert_to_utf8(const char *name, const char *encoding, const wg_buffer *bytes,
                             wg_buffer *text, wg_error *error);

#endif
