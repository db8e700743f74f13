/* Finding a share code in what people paste.
 *
 * Mail and chat programs put a code in a link, add to it, escape it and break it over lines. So the
 * text is cut into pieces at whatever is no letter or digit, and the code is the run of pieces that
 * its own check digits vouch for. */
#ifndef WG_KIND_CODE_TEXT_H
#define WG_KIND_CODE_TEXT_H

#include "util/pool.h"
#include "util/span.h"

/* Crockford's base 32. */
#define WG_CODE_DIGITS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

enum { WG_DIGIT_BITS = 5, WG_CHECK_DIGITS = 4 };

uint32_t wg_code_check_of(wg_span code);

/* The code without its check digits, in capitals and in the pool. It is empty if there is none. */
wg_span wg_code_in_text(const char *text, wg_pool *pool);

#endif
