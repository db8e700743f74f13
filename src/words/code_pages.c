/* Text in the Latin script has a few high bytes among ASCII letters, and the right language has
 * them all in its alphabet. Any other has runs of high bytes, which are either pairs from the
 * ranges of an East Asian encoding, or mostly the commonest letters of some language. */
#include "words/code_pages.h"

typedef struct alphabet {
    wg_code_page page;
    const char *tags;
    const char *bytes; /* of its letters; for a script other than Latin, of the commonest */
} alphabet;

/* On a tie, the first wins. */
static const alphabet latin[] = {
    {{NULL, "French"},
     "fr",
     "\x8C\x9C\x9F\xC0\xC2\xC6\xC7\xC8\xC9\xCA\xCB\xCE\xCF\xD4\xD9\xDB\xDC\xE0\xE2\xE6"
     "\xE7\xE8\xE9\xEA\xEB\xEE\xEF\xF4\xF9\xFB\xFC\xFF"},
    {{NULL, "Spanish"}, "es", "\xC1\xC9\xCD\xD1\xD3\xDA\xDC\xE1\xE9\xED\xF1\xF3\xFA\xFC"},
    {{NULL, "Portuguese"},
     "pt",
     "\xC0\xC1\xC2\xC3\xC7\xC9\xCA\xCD\xD3\xD4\xD5\xDA\xDC\xE0\xE1\xE2\xE3\xE7\xE9\xEA"
     "\xED\xF3\xF4\xF5\xFA\xFC"},
    {{NULL, "Italian"}, "it", "\xC0\xC8\xC9\xCC\xD2\xD3\xD9\xE0\xE8\xE9\xEC\xF2\xF3\xF9"},
    {{NULL, "German"}, "de", "\xC4\xC9\xD6\xDC\xDF\xE4\xE9\xF6\xFC"},
    {{NULL, "Danish"},
     "da nb sv fi",
     "\x8A\x8E\x9A\x9E\xC4\xC5\xC6\xC9\xD6\xD8\xE4\xE5\xE6\xE9\xF6\xF8"},
    {{NULL, "Icelandic"},
     "",
     "\xC1\xC6\xC9\xCD\xD0\xD3\xD6\xDA\xDD\xDE\xE1\xE6\xE9\xED\xF0\xF3\xF6\xFA\xFD\xFE"},
    {{NULL, "Dutch"},
     "nl en cy",
     "\xC0\xC1\xC2\xC7\xC8\xC9\xCA\xCB\xCF\xD1\xD3\xD4\xD6\xDC\xE0\xE1\xE2\xE7\xE8\xE9"
     "\xEA\xEB\xEF\xF1\xF3\xF4\xF6\xFC"},
    {{"windows-1250", "Polish"},
     "pl",
     "\x8C\x8F\x9C\x9F\xA3\xA5\xAF\xB3\xB9\xBF\xC6\xCA\xD1\xD3\xE6\xEA\xF1\xF3"},
    {{"windows-1250", "Czech"},
     "cs",
     "\x8A\x8D\x8E\x9A\x9D\x9E\xBC\xBE\xC1\xC4\xC8\xC9\xCC\xCD\xCF\xD2\xD3\xD4\xD8\xD9"
     "\xDA\xDD\xE1\xE4\xE8\xE9\xEC\xED\xEF\xF2\xF3\xF4\xF8\xF9\xFA\xFD"},
    {{"windows-1250", "Hungarian"},
     "hu",
     "\xC1\xC9\xCD\xD3\xD5\xD6\xDA\xDB\xDC\xE1\xE9\xED\xF3\xF5\xF6\xFA\xFB\xFC"},
    {{"windows-1250", "Romanian"}, "", "\xAA\xBA\xC2\xC3\xCE\xDE\xE2\xE3\xEE\xFE"},
    {{"windows-1250", "Croatian"}, "", "\x8A\x8E\x9A\x9E\xC6\xC8\xD0\xE6\xE8\xF0"},
    {{"windows-1254", "Turkish"}, "tr", "\xC2\xC7\xD0\xD6\xDC\xDD\xDE\xE2\xE7\xF0\xF6\xFC\xFD\xFE"},
    {{"windows-1257", "Lithuanian"},
     "",
     "\xC0\xC1\xC2\xC6\xC7\xC8\xCB\xCC\xCD\xCE\xCF\xD0\xD2\xD8\xDB\xDE\xE0\xE1\xE2\xE6"
     "\xE7\xE8\xEB\xEC\xED\xEE\xEF\xF0\xF2\xF8\xFB\xFE"},
};

static const alphabet others[] = {
    {{"windows-1251", "Russian"},
     "ru uk",
     "\xB3\xE0\xE1\xE2\xE3\xE4\xE5\xE8\xEA\xEB\xEC\xED\xEE\xEF\xF0\xF1\xF2\xF3\xF8\xFB"
     "\xFC\xFF"},
    {{"windows-1253", "Greek"},
     "el",
     "\xDC\xDD\xDE\xDF\xE1\xE3\xE5\xE7\xE9\xEA\xEB\xEC\xED\xEF\xF0\xF1\xF2\xF3\xF4\xF5"
     "\xFC"},
    {{"windows-1255", "Hebrew"},
     "he",
     "\xE0\xE1\xE3\xE4\xE5\xE7\xE9\xEC\xED\xEE\xF0\xF1\xF2\xF4\xF7\xF8\xF9\xFA"},
    {{"windows-1256", "Arabic"},
     "ar",
     "\xC7\xC8\xC9\xCA\xCD\xCF\xD1\xD3\xDA\xDD\xDE\xDF\xE1\xE3\xE4\xE5\xE6\xED"},
    {{"windows-874", "Thai"},
     "th",
     "\xA1\xA7\xB4\xB7\xB9\xC1\xC2\xC3\xC5\xC7\xCA\xCD\xD1\xD2\xD5\xE0\xE8\xE9"},
    {{"koi8-r", "Russian"},
     "",
     "\xC1\xC4\xC5\xC9\xCB\xCC\xCD\xCE\xCF\xD0\xD1\xD2\xD3\xD4\xD5\xD7\xD8\xD9"},
};

static const struct {
    wg_code_page page;
    const char *tags;
    uint8_t leads[2], trails[2]; /* of the common characters */
} wide[] = {
    {{"windows-949", "Korean"}, "ko", {0xB0, 0xC8}, {0xA1, 0xFE}},
    {{"shift_jis", "Japanese"}, "ja", {0x81, 0x9F}, {0x40, 0xFC}},
    {{"gbk", "Chinese"}, "zh", {0xB0, 0xD7}, {0xA1, 0xFE}},
    {{"big5", "Chinese"}, "", {0xA4, 0xC6}, {0x40, 0xFE}},
};

/* Signs of Windows-1252 that are at home beside a letter: quotes, dashes, bullets and the like. */
static const char punctuation[] =
    "\x82\x84\x85\x91\x92\x93\x94\x95\x96\x97\x99\xA0\xA9\xAA\xAB\xAD\xAE\xB0\xB2\xB4\xB7\xBA\xBB";

enum { SAMPLE_BYTES = 1 << 16, WHOLE = 100 };

static uint8_t byte_at(wg_span bytes, size_t index)
{
    return index < bytes.size ? (uint8_t)bytes.text[index] : ' ';
}

static bool is_letter_at(wg_span bytes, size_t index)
{
    return byte_at(bytes, index) >= 0xC0 || wg_is_ascii_letter((char)byte_at(bytes, index));
}

static bool has_tag(const char *tags, const char *tag)
{
    wg_span rest = wg_span_of(tags);
    for (wg_span own; tag && (own = wg_span_token(&rest, " ")).size;) {
        wg_span given = {tag, strcspn(tag, "-_.")};
        if (given.size == own.size &&
            wg_span_skip(&given, (char[]){own.text[0], own.text[1], '\0'}))
            return true;
    }
    return false;
}

/* Whether a Western language would not have that letter there, as it has no œ before w. */
static bool is_out_of_place(wg_span bytes, size_t at)
{
    uint8_t before = byte_at(bytes, at - 1), after = byte_at(bytes, at + 1);
    bool before_vowel = strchr("aeiouAEIOU", after) || after >= 0xC0;
    switch (byte_at(bytes, at) | (byte_at(bytes, at) >= 0xC0 ? 0x20 : 0x10)) {
    case 0x9C: /* œ */
        return !strchr("uUiIsSdDnNtTlL", after);
    case 0xF1: /* ñ */
        return !before_vowel;
    case 0xE6: /* æ */
        return !is_letter_at(bytes, at + 1) && strchr("aeiouy", before);
    case 0xEA: /* ê */
        return !is_letter_at(bytes, at + 1) ? !strchr("cbdlvu", before)
                                            : after == 'k' || after == 'b' || after >= 0x80;
    case 0xEC: /* ì */
    case 0xF2: /* ò */
    case 0xF9: /* ù */
        return is_letter_at(bytes, at + 1);
    default:
        return false;
    }
}

static int count_misfits(wg_span bytes, const alphabet *language)
{
    int misfits = 0;
    for (size_t at = 0; at < bytes.size; at++) {
        uint8_t byte = byte_at(bytes, at);
        bool after_letter = is_letter_at(bytes, at - 1),
             before_letter = is_letter_at(bytes, at + 1);
        if (byte < 0x80 || (byte < 0xC0 && !after_letter && !before_letter))
            continue;
        if (strchr(language->bytes, byte))
            misfits += !language->page.name && is_out_of_place(bytes, at);
        else if (byte == 0xBF || byte == 0xA1) /* ¿ and ¡ open a sentence */
            misfits +=
                3 * (after_letter || !wg_span_find(bytes, wg_span_of(byte == 0xBF ? "?" : "!")));
        else if (!strchr(punctuation, byte))
            misfits += byte < 0xC0 ? 3 : 1;
    }
    return misfits;
}

/* A Western list may borrow from several languages, so another must fit clearly better. */
static wg_code_page likely_latin(wg_span bytes, const char *tag)
{
    const alphabet *best = latin;
    int least = INT32_MAX;
    for (const alphabet *language = latin; language < latin + WG_COUNT(latin); language++) {
        int misfits = count_misfits(bytes, language) * (language->page.name ? 4 : 1);
        misfits = 2 * misfits - has_tag(language->tags, tag);
        if (misfits < least) {
            least = misfits;
            best = language;
        }
    }
    return best->page;
}

/* The percentage of the high bytes that are in such pairs. */
static int share_of_pairs(wg_span bytes, size_t index, size_t high)
{
    size_t paired = 0;
    for (size_t at = 0; at < bytes.size; at++) {
        uint8_t lead = byte_at(bytes, at), trail = byte_at(bytes, at + 1);
        if (lead < 0x80)
            continue;
        if (trail < 0x40)
            return 0;
        if (lead >= wide[index].leads[0] && lead <= wide[index].leads[1] &&
            trail >= wide[index].trails[0] && trail <= wide[index].trails[1])
            paired += trail >= 0x80 ? 2 : 1;
        at++;
    }
    return (int)(WHOLE * paired / high);
}

static wg_code_page likely_other(wg_span bytes, size_t high, const char *tag)
{
    wg_code_page best = others->page;
    int most = -1;
    for (const alphabet *language = others; language < others + WG_COUNT(others); language++) {
        size_t common = 0;
        for (size_t at = 0; at < bytes.size; at++) {
            uint8_t byte = byte_at(bytes, at);
            bool may_be_capital =
                language < others + 2 && byte >= 0xC0 && byte_at(bytes, at - 1) < 0xE0;
            common += byte >= 0x80 && (strchr(language->bytes, byte) ||
                                       (may_be_capital && strchr(language->bytes, byte | 0x20)));
        }
        int share = (int)(WHOLE * common / high) * 9 / 10 + WHOLE * has_tag(language->tags, tag) +
                    (language == others ? WHOLE / 8 : 0);
        best = share > most ? language->page : best;
        most = WG_MAX(most, share);
    }
    bool has_pair_bytes = false; /* which no small alphabet uses as letters */
    for (size_t at = 0; at < bytes.size; at++)
        has_pair_bytes |= byte_at(bytes, at) > 0x80 && byte_at(bytes, at) < 0xC0 &&
                          !strchr("\xA8\xB8\xB2\xB3\xBF\xBA\xAF\xAA", byte_at(bytes, at));
    for (size_t i = 0; i < WG_COUNT(wide); i++) {
        int share = share_of_pairs(bytes, i, high) + (has_pair_bytes ? WHOLE / 8 : -WHOLE / 8) +
                    (i == 0 ? WHOLE / 4 : 0) + WHOLE * has_tag(wide[i].tags, tag);
        best = share > most ? wide[i].page : best;
        most = WG_MAX(most, share);
    }
    return best;
}

wg_code_page wg_likely_code_page(wg_span bytes, const char *tag)
{
    size_t high = 0, among_high = 0;
    bytes.size = WG_MIN(bytes.size, SAMPLE_BYTES);
    for (size_t at = 0; at < bytes.size; at++) {
        if (byte_at(bytes, at) < 0x80)
            continue;
        high++;
        size_t start = at, end = at;
        while (at - start < 3 && byte_at(bytes, start - 1) >= 0x80)
            start--;
        while (end - at < 3 && byte_at(bytes, end + 1) >= 0x80)
            end++;
        bool touches_ascii = wg_is_ascii_letter((char)byte_at(bytes, start - 1)) ||
                             wg_is_ascii_letter((char)byte_at(bytes, end + 1));
        among_high += end - start >= 3 || (end > start && !touches_ascii);
    }
    return high && 2 * among_high > high ? likely_other(bytes, high, tag)
                                         : likely_latin(bytes, tag);
}
