#include "words/reader/look.h"

#include "words/letters/fold.h"
#include "words/reader/rows.h"

enum { MOST_BYTES = 1000, MOST_TOKENS_IN_NAME = 3, LONGEST_IN_TITLE = 3 /* items */ };

typedef struct tally {
    int letters, digits, capitals, smalls, spaceless;
    int tokens, small_tokens; /* the last leaves out "of" and its like */
    bool opens_capital;
    wg_script script;

    int parts, known, in_titles, in_asides, in_prose; /* finer than tokens: "word_list" has two */
    uint32_t senses, first_senses, last_senses;
} tally;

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
        bool letter = wg_is_letter(c), capital = letter && wg_small_letter(c) != c;
        bool small = letter && !capital && script <= WG_ARMENIAN && script >= WG_LATIN &&
                     script != WG_HEBREW && script != WG_ARABIC;
        if (part && (!letter || (capital && after_small))) {
            add_part(self, vocabulary, wg_span_between(part, at), opens_small);
            part = NULL;
            opens_small = false;
        }
        if (letter && self->letters == letters_before)
            opens_small = small;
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
    }
    self->tokens += self->letters > letters_before || self->digits > digits_before;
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

/* It takes two signs to be an aside, such as a stock word and a blank to write on. */
static void take_wording(const tally *self, wg_look *look, uint32_t last)
{
    bool is_statement = look->is_sentence && !wg_utf8_contains("?？؟", last);
    bool is_counted = self->digits && self->first_senses & 1U << WG_NAMES_OTHER; /* "Page 2" */
    int asides = self->in_asides + (self->in_asides && (look->has_blank || is_statement ||
                                                        look->is_label || is_counted));
    bool ends_in_words =
        self->parts > 1 && self->last_senses & 1U << WG_NAMES_WORDS && look->is_collective;
    bool is_rather_title = !look->is_sentence && self->in_prose < 2 && self->in_titles &&
                           (self->in_titles > asides || self->digits);
    look->says_aside |=
        (asides > 1 || (asides && self->in_titles && self->known > 1)) && !is_rather_title;
    look->says_title = !look->says_aside && !(self->first_senses & WG_ARTICLE) &&
                       (self->in_titles > 1 ||
                        (self->in_titles && self->digits && self->tokens > 1) || ends_in_words);
    look->is_prose =
        self->in_prose && self->tokens > 1 && (self->tokens > 2 || self->first_senses & WG_ARTICLE);
}

static uint8_t name_of(const tally *self, wg_span text)
{
    uint32_t names = self->senses & (WG_IN_TITLES - 1);
    if (text.size == 1 && *text.text == '#')
        return WG_NAMES_OTHER;
    if (self->parts > 1 &&
        (self->in_prose || self->letters < 2 * self->parts + 3)) /* "de" is a tag only when alone */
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

static int items_in(wg_span text)
{
    enum { FEWEST = 3, USUAL_TOKENS = 2 };
    size_t items = wg_span_count_tokens(text, "\n" WG_SEPARATORS);
    bool are_short = items >= FEWEST &&
                     wg_span_count_tokens(text, " \n" WG_SEPARATORS) <= USUAL_TOKENS * items + 1;
    return are_short && !wg_is_numeral(text) ? (int)items : 0;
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
    for (wg_span rest = text; rest.size;)
        add_token(&self, vocabulary, wg_span_cut(&rest, " \t"));
    wg_look look = {.tokens = up_to_255(WG_MAX(self.tokens, self.spaceless / SPACELESS_PER_TOKEN)),
                    .letters = up_to_255(self.letters),
                    .script = (uint8_t)(self.script >= WG_HIRAGANA ? WG_HAN : self.script),
                    .capitals = capitals_of(&self),
                    .name = name_of(&self, text),
                    .senses = self.senses,
                    .is_whole_name = self.known == self.parts,
                    .is_collective = is_plural(text) || self.last_senses & WG_SUBJECT,
                    .has_digits = self.digits > 0,
                    .has_blank = wg_span_find(text, wg_span_of("___")),
                    .is_sentence =
                        wg_utf8_contains(".!?。！？؟", last) && (last != '.' || self.tokens > 1),
                    .is_label = wg_utf8_contains(":：", last),
                    .says_aside = self.parts > 1 && (wg_span_find(text, wg_span_of("://")) ||
                                                     wg_span_find(text, wg_span_of("www.")) ||
                                                     wg_span_has(text, "©"))};
    look.items = up_to_255(self.parts < 2 ? 0 : items_in(text));
    look.is_sentence &= look.items <= LONGEST_IN_TITLE;
    look.items = look.is_sentence ? 0 : look.items;
    if (look.items <= LONGEST_IN_TITLE)
        take_wording(&self, &look, last);
    return look;
}
