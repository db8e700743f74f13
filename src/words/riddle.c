/* Texts are compared as cells, so that neither case nor spacing hides an answer. */
#include "words/riddle.h"

#include "core/options.h"
#include "util/buffer.h"
#include "words/letters/letters.h"

#define DIGITS "0123456789"
#define OPERATORS WG_MINUS_SIGNS "+×xX*·÷:/²³√"
#define IN_SUMS DIGITS OPERATORS " .,()"

typedef struct speller {
    wg_pool pool;
    wg_folding folding;
    wg_alphabet alphabet;
    wg_buffer *out; /* which hears of a lack of memory */
} speller;

static void start(speller *self, const wg_rules *rules, wg_buffer *out)
{
    *self = (speller){.folding.rules = *rules, .out = out};
    out->failed |= !wg_alphabet_init(&self->alphabet, &self->pool);
}

static void finish(speller *self)
{
    self->out->failed |= self->pool.failed;
    wg_folding_free(&self->folding);
    wg_pool_free(&self->pool);
}

/* Leaves the cells in the folding, and returns how many. */
static size_t spell(speller *self, wg_span text)
{
    wg_status status =
        self->out->failed ? WG_NO_MEMORY : wg_fold(&self->folding, text, &self->alphabet, NULL);
    self->out->failed |= status == WG_NO_MEMORY;
    return status == WG_OK ? self->folding.count : 0;
}

typedef struct search {
    speller speller;
    const wg_cell *answer;
    size_t length;
    const wg_grapheme *end; /* of the text's */
} search;

/* These scripts put no spaces between words, or join their particles to them. */
static bool runs_on(const char *letter)
{
    return wg_script_of(wg_utf8_first(letter)) >= WG_THAI;
}

static bool is_edge_of_word(const search *self, const wg_grapheme *next, const char *text)
{
    return next == self->end || !next->is_letter || runs_on(text) || runs_on(text - next[-1].size);
}

static bool is_plural_ending(const search *self, const wg_grapheme *next, const char *text)
{
    int size = strncmp(text, "es", 2) == 0 ? 2 : *text == 's';
    return size && next->size == 1 && is_edge_of_word(self, next + size, text + size);
}

/* The number of graphemes from `first` that are the answer, or 0. */
static size_t answer_at(search *self, const wg_grapheme *first, const char *text)
{
    const char *end = text;
    size_t cells = 0;
    for (const wg_grapheme *next = first; next < self->end && cells < self->length;) {
        end += next++->size;
        if (!is_edge_of_word(self, next, end) && !is_plural_ending(self, next, end))
            continue;
        cells = spell(&self->speller, wg_span_between(text, end));
        if (cells == self->length &&
            memcmp(self->speller.folding.cells, self->answer, cells * sizeof(wg_cell)) == 0)
            return (size_t)(next - first);
    }
    return 0;
}

typedef struct blanking {
    size_t blanks, letters_left;
} blanking;

/* A number stays, since "6 × 1" is no clue without it. With no language to say which accents make
 * another letter, none does. */
static blanking blank(const wg_rules *rules, const wg_word *word, const char *text, wg_buffer *out)
{
    search self;
    wg_buffer graphemes = {0};
    blanking done = {0};
    bool is_ending = false;
    start(&self.speller, rules, out);
    if (!rules->language)
        self.speller.folding.rules.accents = WG_ACCENTS_DROP;
    self.length = wg_is_numeral(wg_span_of(wg_hidden_text(word)))
                      ? 0
                      : spell(&self.speller, wg_span_of(wg_hidden_text(word)));
    self.answer =
        wg_pool_copy(&self.speller.pool, self.speller.folding.cells, self.length * sizeof(wg_cell));
    self.length = self.answer ? self.length : 0;
    wg_split_letters(rules->services, wg_span_of(text), &graphemes);
    const wg_grapheme *first = (const void *)wg_buffer_text(&graphemes);
    self.end = first + graphemes.size / sizeof *first;
    for (const wg_grapheme *at = first; at < self.end && !graphemes.failed;) {
        bool starts_word =
            at->is_letter && (at == first || !at[-1].is_letter || is_edge_of_word(&self, at, text));
        size_t count = starts_word ? answer_at(&self, at, text) : 0;
        wg_buffer_append(out, count ? "____" : text, count ? 4 : at->size);
        done.blanks += count > 0;
        is_ending = count || (is_ending && at->is_letter && !starts_word);
        done.letters_left += !is_ending && at->is_letter;
        for (count = WG_MAX(count, 1); count > 0; count--)
            text += at++->size;
    }
    out->failed |= graphemes.failed;
    wg_buffer_free(&graphemes);
    finish(&self.speller);
    return done;
}

/* It ends in an equals sign, unless it has a gap to fill before one. */
static void write_sum(const char *clue, wg_buffer *out)
{
    wg_span sum = wg_span_trim_end(wg_span_of(clue), " =?_□");
    if (wg_span_has(sum, "="))
        wg_buffer_put(out, clue);
    else
        wg_buffer_format(out, "%.*s =", (int)sum.size, sum.text);
}

bool wg_write_riddle(const wg_rules *rules, const wg_word *word, wg_buffer *out)
{
    size_t size = out->size;
    if (!word->clue)
        return false;
    if (wg_is_sum(word)) {
        write_sum(word->clue, out);
        return true;
    }
    blanking done = blank(rules, word, word->clue, out);
    if (done.blanks && !done.letters_left)
        out->size = size;
    return out->size > size;
}

bool wg_gives_away(const wg_rules *rules, const wg_word *word, const char *text, wg_buffer *scratch)
{
    scratch->size = 0;
    return text && blank(rules, word, text, scratch).blanks > 0;
}

/* If its parts don't add up to the whole, as with the sign of a number, the whole will do. */
void wg_write_lengths(const wg_rules *rules, const wg_word *word, const char *comma, wg_buffer *out)
{
    speller self;
    size_t size = out->size, total = 0;
    start(&self, rules, out);
    for (wg_span rest = wg_span_of(wg_hidden_text(word)), part;
         (part = wg_span_token(&rest, " -‐")).size;) {
        size_t cells = spell(&self, part);
        if (cells)
            wg_buffer_format(out, "%s%zu", !total ? "" : part.text[-1] == ' ' ? comma : "-", cells);
        total += cells;
    }
    finish(&self);
    if (total != (size_t)word->length) {
        out->size = size;
        wg_buffer_format(out, "%d", word->length);
    }
}

bool wg_is_sum(const wg_word *word)
{
    wg_span clue = wg_span_of(word->clue ? word->clue : "");
    return wg_is_numeral(wg_span_of(word->text)) && wg_span_has(clue, OPERATORS) &&
           wg_span_has(clue, DIGITS) &&
           !wg_span_trim(clue, wg_span_has(clue, "=") ? IN_SUMS "=?_□" : IN_SUMS).size;
}

bool wg_is_list_of_sums(const wg_list *list)
{
    size_t sums = 0;
    for (const wg_word *word = list->words; word < list->words + list->count; word++) {
        if (!word->clue || !wg_is_numeral(wg_span_of(word->text)))
            return false;
        sums += wg_is_sum(word);
    }
    return 2 * sums >= list->count;
}

static bool are_coprime(size_t a, size_t b)
{
    while (b) {
        size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a == 1;
}

const wg_word *wg_banked_word(const wg_list *list, size_t place)
{
    size_t count = wg_count_listed(list), stride = count * 3 / 8 + 1;
    while (!are_coprime(stride, count))
        stride++;
    return &list->words[place < count ? ((uint64_t)place * stride + (count + 1) / 2) % count
                                      : place];
}
