#include "words/reader/look.h"

#include "words/reader/cuts.h"

enum { MOST_BYTES = 1000, MOST_TOKENS_IN_NAME = 3 };

typedef struct tally {
    int letters, digits, capitals, smalls, spaceless;
    int tokens, capitalised, small_tokens; /* the last leaves out "of" and its like */
    int separators;
    bool opens_capital;
    wg_script script;

    int parts, known, in_titles, in_asides, in_prose; /* finer than tokens: "word_list" has two */
    uint32_t senses, first_senses, last_senses;
} tally;

static bool is_letter(uint32_t c, wg_script script)
{
    if (c < 0xC0)
        return c < 0x80 && wg_is_ascii_letter((char)c);
    return script != WG_OTHER_SCRIPT ? c != 0xD7 && c != 0xF7 && c != 0x60C
                                     : c >= 0x300 && c < 0x2000;
}

static void add_part(tally *self, const wg_vocabulary *vocabulary, wg_span part, bool is_small)
{
    uint32_t senses = wg_senses_of(vocabulary, part);
    if (self->parts++ == 0)
        self->first_senses = senses;
    self->last_senses = senses;
    self->senses |= senses;
    self->known += senses != 0;
    self->in_titles += (senses & WG_IN_TITLES) != 0;
    self->in_asides += (senses & WG_IN_ASIDES) != 0;
    self->in_prose += (senses & WG_IN_PROSE) != 0;
    self->small_tokens += is_small && !(senses & WG_IN_PROSE);
}

/* A part is a run of letters; a capital after a small letter starts another, as in "wordList". */
static void add_token(tally *self, const wg_vocabulary *vocabulary, wg_span token)
{
    const char *part = NULL;
    bool after_small = false, opens_small = false;
    int letters_before = self->letters, digits_before = self->digits;
    for (bool more = true; more;) {
        const char *at = token.text;
        more = token.size > 0;
        uint32_t c = wg_span_next(&token);
        wg_script script = c < 0x80 ? WG_LATIN : wg_script_of(c);
        bool letter = is_letter(c, script), capital = letter && wg_small_letter(c) != c;
        bool small = letter && !capital && script <= WG_ARMENIAN && script >= WG_LATIN &&
                     script != WG_HEBREW && script != WG_ARABIC;
        if (part && (!letter || (capital && after_small))) {
            add_part(self, vocabulary, wg_span_between(part, at), opens_small);
            part = NULL;
            opens_small = false;
        }
        if (letter && self->letters == letters_before) {
            self->capitalised += capital;
            opens_small = small;
        }
        if (letter && self->letters == 0) {
            self->script = script;
            self->opens_capital = capital;
        }
        part = letter && !part ? at : part;
        after_small = small;
        self->letters += letter;
        self->capitals += capital;
        self->smalls += small;
        self->digits += c >= '0' && c <= '9';
        self->spaceless += script >= WG_HIRAGANA ? 7 : script == WG_THAI ? 3 : 0;
        self->separators +=
            !letter && (token.size || c == '\t') && wg_utf8_contains("\n" WG_SEPARATORS, c);
    }
    self->tokens += self->letters > letters_before || self->digits > digits_before;
}

static uint8_t length_of(int tokens)
{
    return tokens <= 1   ? WG_ONE_TOKEN
           : tokens == 2 ? WG_TWO_TOKENS
           : tokens == 3 ? WG_THREE_TOKENS
           : tokens <= 5 ? WG_FEW_TOKENS
                         : WG_MANY_TOKENS;
}

static uint8_t capitals_of(const tally *self)
{
    if (!self->capitals && !self->smalls)
        return WG_CASELESS;
    if (!self->smalls && self->capitals > 1)
        return WG_ALL_CAPITALS;
    if (!self->opens_capital)
        return WG_SMALL;
    return self->tokens > 1 && !self->small_tokens ? WG_TITLE_CASE : WG_INITIAL;
}

static uint8_t ending_of(const tally *self, uint32_t last)
{
    if (wg_utf8_contains(":：", last))
        return WG_COLON_END;
    bool is_abbreviation = last == '.' && self->tokens == 1;
    return wg_utf8_contains(".!?。！？؟", last) && !is_abbreviation ? WG_FULL_STOP : WG_OPEN_END;
}

static uint8_t punctuation_of(const tally *self, const wg_vocabulary *vocabulary, wg_span text,
                              bool is_number)
{
    wg_span gloss;
    bool has_short_items = 2 * self->tokens <= 4 * (self->separators + 1) && self->in_prose < 2;
    if (is_number)
        return WG_UNBROKEN;
    if (self->separators >= 2 && has_short_items)
        return self->separators == 2 ? WG_SHORT_SERIES : WG_SERIES;
    if (self->separators)
        return WG_SEPARATED;
    bool is_bare = self->tokens == 1 && self->parts <= 1;
    return !is_bare && wg_find_gloss(vocabulary, text, &gloss) ? WG_GLOSSED : WG_UNBROKEN;
}

static uint8_t wording_of(const tally *self, const wg_look *look, uint32_t last, bool is_address)
{
    bool has_stop = look->traits[WG_ENDING] == WG_FULL_STOP;
    bool is_statement = has_stop && !wg_utf8_contains("?？؟", last);
    bool is_sentence = has_stop || self->in_prose > 1;
    bool is_label = look->traits[WG_ENDING] == WG_COLON_END;
    bool is_counted = self->digits && self->first_senses & 1U << WG_NAMES_OTHER; /* "Page 2" */
    int asides = self->in_asides +
                 (self->in_asides && (look->has_blank || is_statement || is_label || is_counted));
    bool ends_in_words =
        self->parts > 1 && self->last_senses & 1U << WG_NAMES_WORDS && look->is_collective;
    bool says_title = self->in_titles > 1 ||
                      (self->in_titles && self->digits && self->tokens > 1) || ends_in_words;
    bool is_rather_title =
        !is_sentence && (self->in_titles > asides || (self->digits && self->in_titles));
    bool has_two_signs = asides > 1 || (asides && self->in_titles && self->known > 1);
    if (is_address || (has_two_signs && !is_rather_title))
        return WG_SAYS_ASIDE;
    if (says_title && !(self->first_senses & WG_ARTICLE))
        return WG_SAYS_TITLE;
    if (self->tokens < 2)
        return WG_PLAIN;
    if (self->in_prose && (self->tokens > 2 || self->first_senses & WG_ARTICLE))
        return WG_PROSE;
    return self->in_titles ? WG_HINTS_AT_TITLE : asides ? WG_HINTS_AT_ASIDE : WG_PLAIN;
}

static uint8_t name_of(const tally *self, wg_span text)
{
    uint32_t names = self->senses & (WG_IN_TITLES - 1);
    if (text.size == 1 && *text.text == '#')
        return WG_NAMES_OTHER;
    if (self->parts > 1 && self->in_prose) /* "it" and "de" are tags only when alone */
        names &= ~(1U << WG_NAMES_LANGUAGE);
    if (self->digits) /* "Week 2" is a title, and "Week" the name of a column of them */
        names &= ~(1U << WG_NAMES_GROUP | 1U << WG_NAMES_CHAPTER);
    if (!names || self->parts > MOST_TOKENS_IN_NAME || self->parts - self->known > 1 ||
        (self->parts > 1 && self->first_senses & WG_ARTICLE))
        return WG_NO_NAME;
    return (uint8_t)(31 - __builtin_clz(names));
}

/* English has the most lists, and its plurals are easy to tell. */
static bool is_plural(wg_span text)
{
    enum { SHORTEST = 4 };
    text = wg_span_trim_end(text, " :");
    const char *end = wg_span_end(text);
    return text.size >= SHORTEST && wg_ascii_lower(end[-1]) == 's' && wg_is_ascii_letter(end[-2]) &&
           !strchr("siu", wg_ascii_lower(end[-2]));
}

static bool contains(wg_span text, const char *part)
{
    return wg_span_find(text, wg_span_of(part)) != NULL;
}

static uint8_t up_to_255(int count)
{
    return (uint8_t)WG_MIN(count, UINT8_MAX);
}

wg_look wg_look_of(const wg_vocabulary *vocabulary, wg_span text)
{
    enum { SPACELESS_PER_TOKEN = 21 }; /* three of Japanese, or seven of Thai */
    uint32_t last = wg_span_last(text);
    text.size = wg_utf8_valid_prefix(text.text, WG_MIN(text.size, MOST_BYTES));
    tally self = {0};
    for (wg_span rest = text; rest.size;) {
        const char *space = memchr(rest.text, ' ', rest.size);
        wg_span token = space ? wg_span_between(rest.text, space) : rest;
        rest = wg_span_after(rest, token.size + (space != NULL));
        add_token(&self, vocabulary, token);
        bool opens_wide_gap = rest.size > 2 && memcmp(rest.text, "  ", 2) == 0;
        bool is_divider = wg_span_count_characters(token) == 1 && wg_span_has(token, "/•·*");
        self.separators +=
            rest.size && token.size &&
            (opens_wide_gap || is_divider || wg_utf8_contains(WG_SEPARATORS, wg_span_last(token)));
    }
    self.tokens =
        WG_MAX(WG_MAX(self.tokens, self.separators + 1), self.spaceless / SPACELESS_PER_TOKEN);
    bool is_number = self.digits && !self.letters && self.tokens <= 2 && wg_is_numeral(text);
    wg_look look = {.tokens = up_to_255(self.tokens),
                    .separators = up_to_255(is_number ? 0 : self.separators),
                    .letters = up_to_255(self.letters + self.digits),
                    .script = (uint8_t)(self.script >= WG_HIRAGANA ? WG_HAN : self.script),
                    .name = name_of(&self, text),
                    .is_whole_name = self.known == self.parts,
                    .is_collective = is_plural(text) || self.last_senses & WG_SUBJECT,
                    .has_blank = contains(text, "___")};
    look.traits[WG_LENGTH] = length_of(is_number ? 1 : self.tokens);
    look.traits[WG_CAPITALS] = capitals_of(&self);
    look.traits[WG_ENDING] = ending_of(&self, last);
    look.traits[WG_PUNCTUATION] = punctuation_of(&self, vocabulary, text, is_number);
    look.traits[WG_DIGITS_IN] = !self.digits                               ? WG_NO_DIGITS
                                : self.letters                             ? WG_SOME_DIGITS
                                : !is_number && wg_span_has(text, "+−×÷*") ? WG_SUM
                                                                           : WG_ALL_DIGITS;
    look.traits[WG_WORDING] = wording_of(
        &self, &look, last, contains(text, "://") || contains(text, "www.") || contains(text, "©"));
    return look;
}
