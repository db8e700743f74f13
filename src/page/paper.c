#include "page/paper.h"

#include <stdio.h>
#include <string.h>

const char *wg_paper_of_locale(const char *locale)
{
    const char *country = strpbrk(locale, "_-");
    char code[4];
    snprintf(code, sizeof code, " %.2s", country ? country + 1 : "");
    return strlen(code) == 3 && strstr(" US CA MX PH PR CL CO VE CR GT NI PA SV DO", code)
               ? "letter"
               : "a4";
}
