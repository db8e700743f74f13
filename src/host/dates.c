/* The names of months and weekdays, from ICU. */
#include "host/office/cell_format.h"
#include "util/buffer.h"

#include <unicode/udat.h>
#include <unicode/ustring.h>

void wg_put_date_name(const char *language, const char *pattern, double seconds, wg_buffer *out)
{
    UErrorCode status = U_ZERO_ERROR;
    UChar text[64];
    char name[3 * WG_COUNT(text)] = "";
    UDateFormat *format = udat_open(UDAT_PATTERN, UDAT_PATTERN, language, u"UTC", -1,
                                    u_uastrcpy(text, pattern), -1, &status);
    int32_t length = udat_format(format, 1000 * seconds, text, WG_COUNT(text), NULL, &status);
    u_strToUTF8(name, sizeof name, NULL, text, length, &status);
    udat_close(format);
    wg_buffer_put(out, name);
    out->failed |= U_FAILURE(status);
}
