#include "words/letters/fold.h"

#include "core/options.h"
#include "util/buffer.h"
#include "util/error.h"
#include "words/letters/letters.h"
#include "words/text/tidy.h"

/* In the notation of wg_language. Unicode counts some apostrophes, and the tatweel, as letters. */
static const char always_replaced[] = "ẞ=SS ʼ= ʻ= ʽ= ʹ= ˈ= ـ=";
static const char plain_spellings[] = "Œ=OE Æ=AE Ø=O Ł=L Đ=D Ð=D Þ=TH Ħ=H";

wg_status wg_rules_from(const wg_options *options, wg_rules *rules, wg_error *error)
{
    *rules = (wg_rules){.services = options->services,
                        .accents = options->accents,
                        .graphemes = options->graphemes};
    return wg_language_find(options->language, &rules->language, error);
}

void wg_folding_free(wg_folding *folding)
{
    wg_buffer_free(&folding->text);
    wg_buffer_free(&folding->spare);
    wg_buffer_free(&folding->graphemes);
    wg_buffer_free(&folding->output);
}

static wg_span contents(wg_buffer *buffer)
{
    const char *text = wg_buffer_text(buffer);
    return (wg_span){text, buffer->failed ? 0 : buffer->size};
}

/* Ligatures, width variants and the like: other ways to type ordinary letters. NFKD on all text
 * would also spell out ™ and split Thai vowels. */
static bool is_typographic(uint32_t c)
{
    return c == 0xAA || c == 0xB2 || c == 0xB3 || c == 0xB9 || c == 0xBA || c == 0x132 ||
           c == 0x133 || c == 0x13F || c == 0x140 || (c >= 0x2070 && c <= 0x209C) ||
           (c >= 0x2160 && c <= 0x217F) || (c >= 0xFB00 && c <= 0xFDFB) ||
           (c >= 0xFE70 && c <= 0xFFDC) || (c >= 0x1D400 && c <= 0x1D7FF);
}

/* Leaves the text in capitals and NFC in folding->text. */
static void capitalise(wg_folding *folding, wg_span text)
{
    const wg_text_services *services = folding->rules.services;
    bool dotted_i = folding->rules.language && folding->rules.language->dotted_i;
    wg_buffer *plain = &folding->text, *upper = &folding->spare;
    plain->size = upper->size = 0;
    for (uint32_t c = 0; text.size;) {
        const char *start = text.text;
        bool takes_joiner = wg_spells_with_joiner(c);
        c = wg_span_next(&text);
        if (c == 'i' && dotted_i && wg_span_first(text) != 0x302) /* î is the small Î */
            wg_buffer_put(plain, "İ");
        else if (c == 0x587) /* Unicode's capitals of և are those of the classical spelling */
            wg_buffer_put(plain, "ԵՎ");
        else if (c < 0x80)
            wg_buffer_repeat(plain, wg_ascii_upper((char)c), 1);
        else if (is_typographic(c))
            services->normalise(WG_NFKD, start, (size_t)(text.text - start), plain);
        else if (!wg_only_shapes(c) || (takes_joiner && c == 0x200D))
            wg_buffer_put_code_point(plain, c);
    }
    wg_span source = contents(plain);
    if (wg_is_ascii(source.text, source.size)) {
        for (size_t i = 0; i < source.size; i++)
            plain->data[i] = wg_ascii_upper(plain->data[i]);
        return;
    }
    services->change_case(true, source.text, source.size, upper);
    source = contents(upper);
    plain->size = 0;
    services->normalise(WG_NFC, source.text, source.size, plain);
}

/* Finds a letter in a table such as "Ä=AE Ö=OE". */
static bool look_up(const char *table, uint32_t letter, wg_span *value)
{
    char key[6] = "";
    key[wg_utf8_encode(letter, key)] = '=';
    const char *entry = table ? strstr(table, key) : NULL;
    if (entry) {
        entry += strlen(key);
        *value = (wg_span){entry, strcspn(entry, " ")};
    }
    return entry != NULL;
}

static bool drops_marks(const wg_rules *rules, const wg_language *language)
{
    if (language->script < WG_LATIN || language->script > WG_ARABIC)
        return false;
    return rules->accents == WG_ACCENTS_AUTO ? language->keeps != NULL
                                             : rules->accents == WG_ACCENTS_DROP;
}

static bool keeps_letter(const wg_rules *rules, const wg_language *language, uint32_t letter)
{
    return rules->accents == WG_ACCENTS_AUTO && (strcmp(language->keeps, WG_WHOLE_LETTERS) == 0 ||
                                                 wg_utf8_contains(language->keeps, letter));
}

static uint32_t without_accent(wg_folding *folding, uint32_t letter)
{
    size_t slot = letter % WG_COUNT(folding->recent);
    if (folding->recent[slot].letter != letter) {
        char bytes[4];
        folding->spare.size = 0;
        folding->rules.services->normalise(WG_NFD, bytes, wg_utf8_encode(letter, bytes),
                                           &folding->spare);
        folding->recent[slot].letter = letter;
        folding->recent[slot].plain = wg_span_first(contents(&folding->spare));
    }
    return folding->recent[slot].plain;
}

static wg_status emit(wg_folding *folding, wg_span text, size_t columns, wg_alphabet *alphabet,
                      wg_error *error)
{
    wg_cell cell;
    WG_TRY(wg_alphabet_add(alphabet, text.text, text.size, columns, &cell, error));
    wg_buffer_append(&folding->output, &cell, sizeof cell);
    return WG_OK;
}

/* In capitals, a dialytika does the work of a tonos that kept two vowels apart: ρολόι is ΡΟΛΟΪ. */
static wg_span parted_from(uint32_t before, wg_span letter)
{
    if (wg_span_equals(letter, wg_span_of("Ι")) && before && wg_utf8_contains("ΆΈΌΎ", before))
        return wg_span_of("Ϊ");
    if (wg_span_equals(letter, wg_span_of("Υ")) && before && wg_utf8_contains("ΆΈΉΌ", before))
        return wg_span_of("Ϋ");
    return letter;
}

/* Emits the cells of one grapheme that starts with a letter. */
static wg_status fold_letter(wg_folding *folding, wg_span grapheme, size_t columns,
                             wg_alphabet *alphabet, wg_error *error)
{
    wg_span marks = grapheme, spelling = {0};
    uint32_t letter = wg_span_next(&marks);
    const wg_language *language = wg_language_for(folding->rules.language, wg_script_of(letter));
    bool respelled = look_up(always_replaced, letter, &spelling) ||
                     look_up(language->replaces, letter, &spelling);
    if (drops_marks(&folding->rules, language)) {
        marks.size = 0;
        if (!respelled && !keeps_letter(&folding->rules, language, letter)) {
            uint32_t accented = letter;
            letter = without_accent(folding, letter);
            respelled = look_up(language->spells, accented, &spelling) ||
                        look_up(plain_spellings, letter, &spelling);
        }
    }
    if (letter >= 0x1C90 && letter <= 0x1CBF) /* Georgian has capitals only in headlines */
        letter -= 0x1C90 - 0x10D0;
    if (respelled && !spelling.size)
        return WG_OK;
    do {
        folding->spare.size = 0;
        wg_buffer_put_code_point(&folding->spare, respelled ? wg_span_next(&spelling) : letter);
        wg_buffer_append(&folding->spare, marks.text, spelling.size ? 0 : marks.size);
        WG_TRY(emit(folding, contents(&folding->spare), columns, alphabet, error));
    } while (spelling.size);
    return WG_OK;
}

/* Whether the language lists the pair at that place of a text as two letters. */
static bool is_exception(const wg_language *language, wg_span text, const char *pair)
{
    wg_span rest = wg_span_of(language->apart ? language->apart : "");
    for (wg_span after; (after = wg_span_token(&rest, " ")).size;) {
        bool is_at_start = wg_span_skip(&after, "^");
        wg_span before = wg_span_cut(&after, "·"), left = wg_span_between(text.text, pair + 1);
        if (before.size > left.size || after.size > text.size - left.size)
            continue;
        const char *start = pair + 1 - before.size;
        if (memcmp(start, before.text, before.size) == 0 &&
            memcmp(pair + 1, after.text, after.size) == 0 &&
            (!is_at_start || start == text.text || !wg_is_ascii_letter(start[-1])))
            return true;
    }
    return false;
}

static bool is_digraph(const wg_rules *rules, char first, char second)
{
    const char *pair = rules->language && !rules->no_digraphs ? rules->language->digraphs : NULL;
    for (; pair; pair = pair[2] ? pair + 3 : NULL)
        if (pair[0] == wg_ascii_upper(first) && pair[1] == wg_ascii_upper(second))
            return true;
    return false;
}

void wg_drop_digraph_marks(const wg_rules *rules, wg_buffer *text)
{
    char *to = text->data;
    bool has_groups = rules->graphemes || (rules->language && rules->language->digraphs);
    for (wg_span rest = {text->data, text->size}; rest.size && has_groups;) {
        wg_span after = rest;
        if (to > text->data && wg_span_skip_one_of(&after, "·+") && after.size &&
            (is_digraph(rules, to[-1], *after.text) ||
             (rules->graphemes && wg_is_letter(wg_span_first(after)))))
            rest = after;
        *to++ = *rest.text;
        rest = wg_span_after(rest, 1);
        text->size = (size_t)(to - text->data);
    }
}

bool wg_is_numeral(wg_span text)
{
    wg_span_skip_one_of(&text, WG_MINUS_SIGNS "+");
    wg_span_skip(&text, ".");
    for (;;) {
        size_t before = text.size;
        text = wg_span_trim_start(text, "0123456789");
        if (text.size == before)
            return false;
        if (!wg_span_skip_one_of(&text, ".,/:"))
            return !text.size || wg_span_equals(text, wg_span_of("%"));
    }
}

static wg_status fold_numeral(wg_folding *folding, wg_span text, wg_alphabet *alphabet,
                              wg_error *error)
{
    while (text.size) {
        wg_span sign = wg_utf8_contains(WG_MINUS_SIGNS, wg_span_first(text))
                           ? wg_span_of("-")
                           : (wg_span){text.text, 1};
        WG_TRY(emit(folding, sign, 1, alphabet, error));
        wg_span_next(&text);
    }
    return WG_OK;
}

bool wg_are_graphemes(wg_span text)
{
    enum { MOST_BYTES = 1000 };
    if (text.size > MOST_BYTES)
        return false;
    for (wg_span group; (group = wg_span_token(&text, WG_BETWEEN_GRAPHEMES)).size;) {
        size_t count = wg_span_count_characters(group);
        if (count < 2 || count > WG_LONGEST_GRAPHEME)
            return false;
        while (group.size)
            if (!wg_is_letter(wg_span_next(&group)))
                return false;
    }
    return true;
}

/* The size of the longest of the user's graphemes that opens a text, or 0. */
static size_t grapheme_at(const wg_rules *rules, wg_span text)
{
    size_t longest = 0;
    wg_span all = wg_span_of(rules->graphemes && !rules->no_digraphs ? rules->graphemes : "");
    for (wg_span group; (group = wg_span_token(&all, WG_BETWEEN_GRAPHEMES)).size;) {
        wg_span rest = text;
        while (group.size &&
               wg_small_letter(wg_span_first(group)) == wg_small_letter(wg_span_next(&rest)))
            wg_span_next(&group);
        if (!group.size)
            longest = WG_MAX(longest, text.size - rest.size);
    }
    return longest;
}

/* Makes one cell of all the output from some byte on. */
static wg_status join_cells(wg_folding *folding, size_t first, wg_alphabet *alphabet,
                            wg_error *error)
{
    size_t columns = 0;
    folding->spare.size = 0;
    for (size_t at = first; at < folding->output.size; at += sizeof(wg_cell)) {
        const wg_letter *letter =
            &alphabet->letters[*(const wg_cell *)(const void *)(folding->output.data + at)];
        wg_buffer_append(&folding->spare, letter->text, letter->size);
        columns += letter->columns;
    }
    folding->output.size = first;
    return columns ? emit(folding, contents(&folding->spare), columns, alphabet, error) : WG_OK;
}

static wg_status fold_letters(wg_folding *folding, wg_span text, wg_alphabet *alphabet,
                              wg_error *error)
{
    bool ascii = wg_is_ascii(text.text, text.size);
    if (!ascii)
        wg_split_letters(folding->rules.services, text, &folding->graphemes);
    const wg_grapheme *graphemes = (const void *)folding->graphemes.data;
    size_t count = ascii ? text.size : folding->graphemes.size / sizeof *graphemes;

    size_t to_join = 0, joined_from = 0; /* bytes of the text, and of the output */
    for (size_t i = 0; i < count; i++) {
        wg_span next = {text.text, ascii ? 1 : graphemes[i].size};
        if (folding->rules.graphemes && !to_join) {
            to_join = grapheme_at(&folding->rules, text);
            joined_from = folding->output.size;
        }
        if (next.size > 1) {
            uint32_t before = i && folding->rules.accents == WG_ACCENTS_AUTO
                                  ? wg_utf8_first(text.text - graphemes[i - 1].size)
                                  : 0;
            if (graphemes[i].is_letter)
                WG_TRY(fold_letter(folding, parted_from(before, next), graphemes[i].columns,
                                   alphabet, error));
        } else if (wg_is_ascii_letter(*next.text) || wg_is_digit(*next.text)) {
            if (i + 1 < count && (ascii || graphemes[i + 1].size == 1) &&
                is_digraph(&folding->rules, next.text[0], next.text[1]) &&
                !is_exception(folding->rules.language, contents(&folding->text), next.text))
                next.size++, i++;
            WG_TRY(emit(folding, next, next.size, alphabet, error));
        }
        text = wg_span_after(text, next.size);
        if (to_join && !(to_join -= WG_MIN(to_join, next.size)))
            WG_TRY(join_cells(folding, joined_from, alphabet, error));
    }
    return WG_OK;
}

wg_status wg_fold(wg_folding *folding, wg_span text, wg_alphabet *alphabet, wg_error *error)
{
    capitalise(folding, text);
    text = contents(&folding->text);
    folding->output.size = folding->graphemes.size = 0;
    bool keeps_signs = !folding->rules.no_signs && wg_is_numeral(text);
    WG_TRY((keeps_signs ? fold_numeral : fold_letters)(folding, text, alphabet, error));
    folding->cells = (const void *)wg_buffer_text(&folding->output);
    folding->count = folding->output.size / sizeof(wg_cell);
    if (folding->text.failed || folding->spare.failed || folding->graphemes.failed ||
        folding->output.failed)
        return WG_OUT_OF_MEMORY(error);
    return WG_OK;
}

void wg_lower_cell(const wg_rules *rules, const wg_letter *letter, wg_buffer *out)
{
    if (strcmp(letter->text, "İ") == 0)
        wg_buffer_put(out, "i");
    else if (strcmp(letter->text, "I") == 0 && rules->language && rules->language->dotted_i)
        wg_buffer_put(out, "ı");
    else if (letter->size == 1)
        wg_buffer_repeat(out, wg_ascii_lower(*letter->text), 1);
    else
        rules->services->change_case(false, letter->text, letter->size, out);
}

void wg_upper_cell(const wg_rules *rules, const wg_letter *letter, wg_buffer *out)
{
    if (strcmp(letter->text, "i") == 0 && rules->language && rules->language->dotted_i)
        wg_buffer_put(out, "İ");
    else if (wg_script_of(wg_utf8_first(letter->text)) == WG_GEORGIAN)
        wg_buffer_put(out, letter->text); /* it has capitals only in headlines */
    else
        rules->services->change_case(true, letter->text, letter->size, out);
}

void wg_write_capitals(const wg_rules *rules, const char *text, wg_buffer *out)
{
    enum { FIRST_MARK = 0x300, LAST_MARK = 0x36F };
    enum { TONOS = 0x301 }; /* which Greek capitals leave out */
    wg_buffer parted = {0}, capitals = {0};
    rules->services->normalise(WG_NFD, text, strlen(text), &parted);
    bool is_greek = false;
    for (wg_span rest = contents(&parted); rest.size;) {
        uint32_t c = wg_span_next(&rest);
        char one[5] = "";
        wg_letter letter = {.text = one, .size = (uint8_t)wg_utf8_encode(c, one)};
        is_greek = c >= FIRST_MARK && c <= LAST_MARK ? is_greek : wg_script_of(c) == WG_GREEK;
        if (c != TONOS || !is_greek)
            wg_upper_cell(rules, &letter, &capitals);
    }
    rules->services->normalise(WG_NFC, wg_buffer_text(&capitals), capitals.size, out);
    out->failed |= parted.failed || capitals.failed;
    wg_buffer_free(&parted);
    wg_buffer_free(&capitals);
}
