#include "words/letters/likeness.h"

#include "util/error.h"
#include "words/letters/vowels.h"

enum { MOST_SPELLINGS = 256, MOST_PLAIN_LETTERS = WG_LONGEST_GRAPHEME };

/* A place where a plain letter is seen: in a cell that reads as these letters, at this offset. */
typedef struct wg_sighting {
    wg_cell cell, letters[MOST_PLAIN_LETTERS];
    uint8_t length, offset;
    uint32_t next; /* of the same letter, or 0 */
} sighting;

typedef struct builder {
    wg_likeness *likeness;
    wg_pool *pool;
    const wg_list *blocked;
    wg_folding folding;
    wg_alphabet plain;
    wg_map firsts;  /* by their plain cells */
    uint32_t count; /* of the sightings */
} builder;

static void add_sightings(builder *self, wg_cell cell)
{
    sighting own = {.cell = cell,
                    .length = (uint8_t)WG_MIN(self->folding.count, MOST_PLAIN_LETTERS)};
    for (int i = 0; i < own.length; i++) {
        const wg_letter *letter = &self->plain.letters[self->folding.cells[i]];
        own.letters[i] = wg_alphabet_find(&self->blocked->alphabet, letter->text, letter->size);
    }
    for (; own.offset < own.length; own.offset++) {
        uint32_t *first = &self->likeness->first_sighting[own.letters[own.offset]];
        own.next = *first;
        self->likeness->sightings[ *first = ++self->count] = own;
    }
}

static wg_status add_cell(builder *self, const wg_letter *letter, wg_cell cell, bool is_word,
                          wg_error *error)
{
    wg_likeness *likeness = self->likeness;
    WG_TRY(wg_fold(&self->folding, (wg_span){letter->text, letter->size}, &self->plain, error));
    size_t size = self->folding.count * sizeof(wg_cell);
    uint32_t first =
        is_word || !size ? WG_ABSENT : wg_map_get(&self->firsts, self->folding.cells, size);
    if (first != WG_ABSENT) {
        likeness->like[cell] = (wg_cell)first;
        likeness->next_alike[cell] = likeness->next_alike[first];
        likeness->next_alike[first] = cell;
        return WG_OK;
    }
    add_sightings(self, cell);
    const void *key = is_word || !size ? NULL : wg_pool_copy(self->pool, self->folding.cells, size);
    if (key)
        wg_map_add(&self->firsts, self->pool, key, size, cell);
    return self->pool->failed ? WG_OUT_OF_MEMORY(error) : WG_OK;
}

wg_status wg_likeness_build(wg_likeness *likeness, wg_pool *pool, const wg_list *words,
                            const wg_list *blocked, wg_error *error)
{
    size_t count = words->alphabet.count;
    *likeness = (wg_likeness){WG_NEW(pool, wg_cell, count), WG_NEW(pool, wg_cell, count),
                              WG_NEW(pool, sighting, MOST_PLAIN_LETTERS * count),
                              WG_NEW(pool, uint32_t, blocked->alphabet.count)};
    bool *is_word = WG_NEW(pool, bool, count);
    builder self = {likeness, pool, blocked, .folding.rules = blocked->rules};
    if (!wg_alphabet_init(&self.plain, pool) || pool->failed)
        return WG_OUT_OF_MEMORY(error);
    for (const wg_word *word = words->words; word < words->words + words->count; word++)
        is_word[word->cells[0]] |= word->length == 1;
    wg_status status = WG_OK;
    for (size_t cell = 0; cell < count && status == WG_OK; cell++) {
        likeness->like[cell] = (wg_cell)cell;
        if (cell >= WG_FIRST_LETTER)
            status = add_cell(&self, &words->alphabet.letters[cell], (wg_cell)cell, is_word[cell],
                              error);
    }
    wg_folding_free(&self.folding);
    return status;
}

typedef struct speller {
    const wg_likeness *likeness;
    const wg_word *word;
    wg_spelling_taker *take;
    void *context;
    wg_cell cells[WG_MAX_WORD_CELLS];
    int left; /* spellings that may yet be given */
} speller;

/* The word may start within its first cell, and end within its last. */
static void spell_from(speller *self, int letter, int length)
{
    const wg_word *word = self->word;
    if (letter >= word->length) {
        self->take(self->context, self->cells, length);
        return;
    }
    for (uint32_t at = self->likeness->first_sighting[word->cells[letter]]; at && self->left > 0;) {
        const sighting *seen = &self->likeness->sightings[at];
        int taken = WG_MIN(seen->length - seen->offset, word->length - letter);
        at = seen->next;
        if ((seen->offset && letter) || memcmp(seen->letters + seen->offset, word->cells + letter,
                                               (size_t)taken * sizeof(wg_cell)) != 0)
            continue;
        self->cells[length] = seen->cell;
        spell_from(self, letter + taken, length + 1);
        self->left -= letter + taken == word->length;
    }
}

void wg_each_spelling(const wg_likeness *likeness, const wg_word *blocked, wg_spelling_taker *take,
                      void *context)
{
    for (int i = 0; i < blocked->length; i++)
        if (!likeness->first_sighting[blocked->cells[i]])
            return; /* before any search for the letters ahead of it */
    speller self = {likeness, blocked, take, context, .left = MOST_SPELLINGS};
    spell_from(&self, 0, 0);
}

void wg_likeness_merge_vowels(wg_likeness *likeness, const wg_list *words)
{
    wg_cell first = WG_EMPTY, last = WG_EMPTY;
    for (size_t index = WG_FIRST_LETTER; index < words->alphabet.count; index++) {
        wg_cell cell = (wg_cell)index;
        if (!wg_is_vowel(words, cell) && !(first && likeness->like[likeness->like[cell]] == first))
            continue;
        first = first ? first : cell;
        likeness->like[cell] = first;
        likeness->next_alike[cell] = WG_EMPTY;
        if (last)
            likeness->next_alike[last] = cell;
        last = cell;
    }
}
