#include "host/encoding.h"

#include "core/buffer.h"
#include "core/error.h"
#include "words/decode.h"

#include <unicode/ucnv.h>

/* ICU takes cp949 and some others for IBM's encodings of those numbers, which lack letters that
 * files from Windows have. */
static UConverter *open_as_on_windows(const char *encoding, UErrorCode *status)
{
    static const char *const synonyms[][2] = {
        {"euc-kr", "windows-949"}, {"ks_c_5601-1987", "windows-949"}, {"gb2312", "gbk"}};
    wg_span number = wg_span_of(encoding);
    for (size_t i = 0; i < WG_COUNT(synonyms); i++)
        if (ucnv_compareNames(encoding, synonyms[i][0]) == 0)
            encoding = synonyms[i][1];
    if (wg_span_skip(&number, "cp") || wg_span_skip(&number, "ms")) {
        UErrorCode own = U_ZERO_ERROR;
        UConverter *converter =
            ucnv_open(wg_phrase("windows-%s", wg_excerpt(number.text).text).text, &own);
        if (converter)
            return converter;
    }
    return *encoding ? ucnv_open(encoding, status) : NULL;
}

wg_status wg_convert_to_utf8(const char *name, const char *encoding, const wg_buffer *bytes,
                             wg_buffer *text, wg_error *error)
{
    UErrorCode status = U_ZERO_ERROR;
    UConverter *converter = open_as_on_windows(encoding, &status);
    if (!converter)
        return WG_FAIL(error, WG_BAD_INPUT,
                       "unknown encoding \"%s\"; use a name such as utf-8, windows-1251, "
                       "iso-8859-2, shift_jis or gbk",
                       wg_excerpt(encoding).text);
    ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    const char *at = bytes->data, *end = at + bytes->size;
    for (;;) {
        UChar32 c = ucnv_getNextUChar(converter, &at, end, &status);
        if (U_FAILURE(status))
            break;
        wg_buffer_put_code_point(text, (uint32_t)c);
    }
    ucnv_close(converter);
    WG_TRY(wg_buffer_finish(text, error));
    if (status != U_INDEX_OUTOFBOUNDS_ERROR) /* which is how ICU reports the end */
        return WG_FAIL(error, WG_BAD_INPUT, "%s, line %zu: this is not %s; name another --encoding",
                       name, wg_line_at(text->data, text->size), wg_excerpt(encoding).text);
    return WG_OK;
}
