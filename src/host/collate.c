/* Alphabetical order, from ICU. */
#include "host/host.h"

#include <unicode/ucol.h>

/* Opening a collator is quick once its language has been loaded, and threads then share nothing. */
int wg_icu_collate(const char *language, const char *first, const char *second)
{
    UErrorCode status = U_ZERO_ERROR;
    UCollator *collator = ucol_open(language, &status);
    int order = U_SUCCESS(status) ? ucol_strcollUTF8(collator, first, -1, second, -1, &status)
                                  : strcmp(first, second);
    ucol_close(collator);
    return order;
}
