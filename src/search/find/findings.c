#include "search/find/findings.h"

#include "core/options.h"
#include "search/find/grid_words.h"
#include "search/find/json_grid.h"
#include "search/find/read_grid.h"
#include "search/scan.h"
#include "util/buffer.h"
#include "words/blocked.h"
#include "words/text/json_text.h"

#include <stdlib.h>

enum { MOST_OCCURRENCES = 4000000, MOST_PAIRS = 4 };

/* Joins neighbouring cells wherever the grid has them as one, except for those of the first few
 * pairs that have a bit in `apart`. Returns the new length, and counts the pairs. */
static int join_cells(const wg_alphabet *alphabet, size_t grid_letters, const wg_word *word,
                      unsigned apart, wg_cell *joined, int *pairs)
{
    int length = *pairs = 0;
    for (int i = 0; i < word->length; i++) {
        const wg_letter *a = &alphabet->letters[word->cells[i]];
        const wg_letter *b =
            &alphabet->letters[i + 1 < word->length ? word->cells[i + 1] : WG_EMPTY];
        char pair[2 * WG_MAX_LETTER_BYTES];
        memcpy(pair, a->text, a->size);
        memcpy(pair + a->size, b->text, b->size);
        wg_cell both =
            b->size ? wg_alphabet_find(alphabet, pair, (size_t)a->size + b->size) : WG_EMPTY;
        bool is_pair = both != WG_EMPTY && both < grid_letters;
        bool joins = is_pair && !(apart >> WG_MIN(*pairs, MOST_PAIRS - 1) & 1);
        *pairs += is_pair;
        joined[length++] = joins ? both : word->cells[i];
        i += joins;
    }
    return length;
}

/* Spells a word without those of its accents that the grid has nowhere, as the rules of its
 * language may have. */
static wg_status spell_for_grid(wg_folding *folding, const wg_word *word, wg_alphabet *alphabet,
                                size_t grid_letters, wg_buffer *cells, wg_error *error)
{
    int accents = folding->rules.accents;
    wg_cell own[2 * WG_MAX_WORD_CELLS];
    WG_TRY(wg_fold(folding, wg_span_of(wg_hidden_text(word)), alphabet, error));
    size_t count = WG_MIN(folding->count, WG_COUNT(own));
    memcpy(own, folding->cells, count * sizeof *own);
    cells->size = 0;
    for (size_t i = 0; i < count; i++) {
        bool may_drop =
            own[i] >= grid_letters && !folding->rules.language && accents == WG_ACCENTS_AUTO;
        folding->rules.accents = WG_ACCENTS_DROP;
        wg_status status =
            may_drop ? wg_fold(folding, wg_span_of(alphabet->letters[own[i]].text), alphabet, error)
                     : WG_OK;
        folding->rules.accents = accents;
        WG_TRY(status);
        may_drop &= folding->count > 0;
        wg_buffer_append(cells, may_drop ? folding->cells : &own[i],
                         (may_drop ? folding->count : 1) * sizeof *own);
    }
    return wg_buffer_finish(cells, error);
}

static wg_status add_spelling(wg_findings *self, uint32_t word, const wg_list *source,
                              const wg_word *spelling, wg_error *error)
{
    self->word_of = wg_pool_grow(&self->pool, self->word_of, self->spellings->count, sizeof word);
    if (!self->word_of)
        return WG_OUT_OF_MEMORY(error);
    self->word_of[self->spellings->count] = word;
    return wg_list_import(self->spellings, source, spelling, error);
}

static bool is_spelled(const wg_list *spellings, size_t first, const wg_word *word)
{
    for (const wg_word *other = spellings->words + first;
         other < spellings->words + spellings->count; other++)
        if (other->length == word->length &&
            memcmp(other->cells, word->cells, (size_t)word->length * sizeof(wg_cell)) == 0)
            return true;
    return false;
}

/* Nobody says where a stranger's grid has IJ or NG in one cell, so a word is sought each way. */
static wg_status spell_words(wg_findings *self, wg_folding *folding, wg_buffer *cells,
                             wg_error *error)
{
    wg_list *spellings = self->spellings;
    size_t grid_letters = spellings->alphabet.count;
    for (uint32_t i = 0; i < self->words->count; i++) {
        WG_TRY(spell_for_grid(folding, &self->words->words[i], &spellings->alphabet, grid_letters,
                              cells, error));
        wg_cell joined[2 * WG_MAX_WORD_CELLS];
        wg_word whole = {.cells = (const void *)cells->data,
                         .length = (int)WG_MIN(cells->size / sizeof *joined, WG_COUNT(joined))};
        size_t first = spellings->count;
        for (unsigned apart = 0, ways = 1; apart < ways; apart++) {
            int pairs;
            wg_word spelling = {.cells = joined,
                                .length = join_cells(&spellings->alphabet, grid_letters, &whole,
                                                     apart, joined, &pairs)};
            ways = WG_MAX(ways, 1U << WG_MIN(pairs, MOST_PAIRS));
            if (spelling.length && spelling.length <= WG_MAX_WORD_CELLS &&
                !is_spelled(spellings, first, &spelling))
                WG_TRY(add_spelling(self, i, spellings, &spelling, error));
        }
    }
    return WG_OK;
}

static void add_occurrences(wg_findings *self, const wg_matcher *matcher, wg_hit hit)
{
    int step = wg_grid_step(&self->grid, wg_direction_of(hit.axis, false));
    for (uint32_t at = wg_matcher_node(matcher, hit.state)->match; at;
         at = matcher->nodes[matcher->nodes[at].fail].match) {
        const wg_pattern *pattern = matcher->patterns + matcher->nodes[at].first_pattern;
        for (uint32_t left = matcher->nodes[at].pattern_count; left > 0; left--, pattern++) {
            wg_occurrence found = {
                .word = pattern->blocked ? (uint32_t)self->words->count + pattern->word
                                         : self->word_of[pattern->word],
                .spot = {pattern->reversed ? hit.end : hit.end - (pattern->length - 1) * step,
                         wg_direction_of(hit.axis, pattern->reversed)},
                .length = pattern->length};
            if ((pattern->length > 1 || hit.axis == 0) &&
                wg_pattern_is_at(pattern, self->grid.cells + hit.end, step))
                wg_buffer_append(&self->occurrences, &found, sizeof found);
        }
    }
}

static int compare_occurrences(const void *left, const void *right)
{
    const wg_occurrence *a = left, *b = right;
    if (a->word != b->word)
        return a->word < b->word ? -1 : 1;
    return a->spot.start != b->spot.start ? a->spot.start - b->spot.start
                                          : a->spot.direction - b->spot.direction;
}

static void index_occurrences(wg_findings *self)
{
    wg_occurrence *all = wg_occurrences(self);
    size_t count = self->occurrences.size / sizeof *all, at = 0;
    qsort(all, count, sizeof *all, compare_occurrences);
    for (size_t word = 0; word < self->words->count; word++) {
        for (; at < count && all[at].word == word; at++)
            for (int i = 0, step = wg_grid_step(&self->grid, all[at].spot.direction);
                 i < all[at].length; i++)
                self->used[all[at].spot.start + i * step] = 1;
        self->firsts[word + 1] = at;
    }
    self->firsts[self->words->count + 1] = count;
}

static wg_status scan(wg_findings *self, const wg_options *options, wg_buffer *hits,
                      wg_error *error)
{
    wg_matcher matcher;
    WG_TRY(wg_blocked_new(self->words, options, WG_NO_FOREIGN, &self->blocked, error));
    WG_TRY(wg_matcher_build(&matcher, &self->pool, self->spellings, self->blocked, false, error));
    wg_scan(&matcher, &self->grid, hits);
    WG_TRY(wg_buffer_finish(hits, error));
    const wg_hit *hit = (const void *)hits->data;
    for (size_t left = hits->size / sizeof *hit; left > 0; left--) {
        add_occurrences(self, &matcher, *hit++);
        if (self->occurrences.size > MOST_OCCURRENCES * sizeof(wg_occurrence))
            return WG_FAIL(error, WG_BAD_INPUT, "past-limit.finds limit=%d", MOST_OCCURRENCES);
    }
    WG_TRY(wg_buffer_finish(&self->occurrences, error));
    index_occurrences(self);
    return WG_OK;
}

/* Needs the words, the grid and its alphabet. With `puzzle`, the words are its own. */
static wg_status search(wg_findings *self, const wg_options *options, const wg_hunt *puzzle,
                        wg_error *error)
{
    if (self->words->next)
        return WG_FAIL(error, WG_BAD_INPUT, "bad-grid.lists");
    self->firsts = WG_NEW(&self->pool, size_t, self->words->count + 2);
    self->used = WG_NEW(&self->pool, uint8_t, (size_t)self->grid.size);
    if (self->pool.failed)
        return WG_OUT_OF_MEMORY(error);
    wg_folding folding = {.rules = self->words->rules};
    wg_buffer hits = {0}, cells = {0};
    folding.rules.no_digraphs = true;
    wg_status status = puzzle ? WG_OK : spell_words(self, &folding, &cells, error);
    for (uint32_t i = 0; puzzle && i < self->words->count && status == WG_OK; i++)
        status = add_spelling(self, i, self->words, &self->words->words[i], error);
    if (status == WG_OK)
        status = scan(self, options, &hits, error);
    wg_buffer_free(&hits);
    wg_buffer_free(&cells);
    wg_folding_free(&folding);
    return status == WG_OK ? wg_audit(self, puzzle, error) : status;
}

/* The grids that wordgrid prints carry marks that hold their first column on the left. In any
 * other, a right-to-left row starts with the letter that is read first. */
static size_t count_missing(const wg_findings *self)
{
    size_t count = 0;
    for (size_t word = 0; word < self->words->count; word++)
        count += wg_findings_count(self, word) == 0;
    return count;
}

static wg_status search_again(wg_findings *self, const wg_options *options, wg_list **words,
                              wg_error *error)
{
    wg_list *others = self->words;
    self->words = *words;
    *words = others;
    self->spellings->count = self->occurrences.size = self->key_faults.size = self->faults = 0;
    self->word_of = NULL;
    wg_list_free(self->blocked);
    self->blocked = NULL;
    return search(self, options, NULL, error);
}

/* Rows that were copied from a PDF have only spaces between their words. So an entry that is not in
 * the grid is tried as several, if nearly all of those are then there. */
static wg_status search_both_ways(wg_findings *self, const wg_options *options, wg_error *error)
{
    WG_TRY(search(self, options, NULL, error));
    size_t missing = count_missing(self), before = self->words->count;
    if (!missing)
        return WG_OK;
    wg_buffer entries = {0};
    for (size_t word = 0; word < before; word++)
        for (wg_span rest = wg_span_of(self->words->words[word].text), part;
             (part = wg_span_token(&rest, wg_findings_count(self, word) ? "" : " ")).size;) {
            wg_list_entry entry = {wg_pool_copy(&self->pool, part.text, part.size), NULL};
            wg_buffer_append(&entries, &entry, sizeof entry);
        }
    wg_options quiet = *options;
    wg_list *apart = NULL;
    size_t count = entries.size / sizeof(wg_list_entry);
    quiet.audience = (wg_audience){0};
    wg_status status = entries.failed || self->pool.failed ? WG_NO_MEMORY
                       : count == before
                           ? WG_NO_RESULT
                           : wg_list_of_entries(&quiet, self->file.name, (const void *)entries.data,
                                                count, NULL, &apart, NULL);
    wg_buffer_free(&entries);
    if (status != WG_OK)
        return status == WG_NO_MEMORY ? WG_OUT_OF_MEMORY(error) : WG_OK;
    status = search_again(self, options, &apart, error);
    if (status == WG_OK && count_missing(self) >= missing)
        status = search_again(self, options, &apart, error);
    wg_list_free(apart);
    return status;
}

static bool has_direction_marks(wg_span bytes)
{
    for (; bytes.size; bytes = wg_span_after(bytes, 1))
        if (wg_span_skip(&bytes, "\u200E"))
            return true;
    return false;
}

static wg_status read_grid(wg_findings *self, const wg_options *options, wg_lines lines,
                           wg_error *error)
{
    wg_rules rules;
    WG_TRY(wg_rules_from(options, &rules, error));
    self->spellings = wg_list_new(self->words ? &self->words->rules : &rules);
    if (!self->spellings)
        return WG_OUT_OF_MEMORY(error);
    wg_status status = wg_grid_from_text(lines.text, lines.first, &self->spellings->rules,
                                         &self->spellings->alphabet, &self->grid, error);
    if (status == WG_BAD_INPUT)
        WG_REWORD(error, "at.file name=%s cause=%s", self->file.name);
    return status;
}

/* Searches the next puzzle of its file. */
static wg_status search_rest(wg_findings *self, const wg_options *options, wg_error *error)
{
    wg_grid_file parts = wg_split_grid_file(self->file.rest);
    self->file.rest = parts.rest;
    WG_TRY(read_grid(self, options, parts.grid, error));
    if (!self->words)
        WG_TRY(wg_read_grid_words(options, self->file.name, &parts, &self->words, error));
    self->spellings->rtl = self->words->rtl && self->file.has_direction_marks;
    return search_both_ways(self, options, error);
}

static wg_status search_json(wg_findings *self, const wg_options *options, wg_span json,
                             wg_error *error)
{
    wg_report report = {.source = self->file.name};
    wg_buffer rows = {0};
    size_t line = 1;
    wg_status status = wg_json_grid_to_text(json, &rows, &line, &report);
    status = wg_report_end(&report, status, options->audience, error);
    if (status == WG_OK)
        status = read_grid(self, options, (wg_lines){{rows.data, rows.size}, line}, error);
    wg_buffer_free(&rows);
    if (status == WG_OK && !self->words)
        status = wg_list_read(options, self->file.name, json.text, json.size, &self->words, error);
    return status == WG_OK ? search(self, options, NULL, error) : status;
}

static wg_status search_text(wg_findings *self, const wg_options *options, const char *name,
                             wg_span bytes, wg_error *error)
{
    self->file.name = wg_pool_string(&self->pool, name);
    self->file.has_given_words = self->words != NULL;
    self->file.has_direction_marks = has_direction_marks(bytes);
    if (self->pool.failed)
        return WG_OUT_OF_MEMORY(error);
    WG_TRY(wg_text_decode(options, name, bytes.text, bytes.size, &self->file.text, error));
    wg_span text = {self->file.text.data, self->file.text.size};
    if (wg_json_within(text).size)
        return search_json(self, options, text, error);
    wg_move_words_below(&self->file.text);
    WG_TRY(wg_buffer_finish(&self->file.text, error));
    self->file.rest = (wg_lines){{self->file.text.data, self->file.text.size}, 1};
    return search_rest(self, options, error);
}

static wg_status search_puzzle(wg_findings *self, const wg_options *options, const wg_hunt *puzzle,
                               wg_error *error)
{
    bool own_words = !self->words;
    if (own_words)
        self->words = wg_list_retain(puzzle->list);
    self->spellings = wg_list_new(&self->words->rules);
    if (!self->spellings ||
        !wg_grid_init(&self->grid, &self->pool, puzzle->grid.width, puzzle->grid.height))
        return WG_OUT_OF_MEMORY(error);
    WG_TRY(wg_alphabet_copy(&self->spellings->alphabet, &puzzle->list->alphabet, error));
    memcpy(self->grid.cells, puzzle->grid.cells, (size_t)self->grid.size * sizeof(wg_cell));
    self->spellings->rtl = puzzle->list->rtl;
    return search(self, options, own_words ? puzzle : NULL, error);
}

static wg_findings *findings_new(const wg_list *words)
{
    wg_findings *findings = wg_pool_new_owner(sizeof *findings);
    if (findings && words)
        findings->words = wg_list_retain(words);
    return findings;
}

static wg_status hand_over(wg_findings **findings, wg_status status)
{
    if (status != WG_OK) {
        wg_findings_free(*findings);
        *findings = NULL;
    }
    return status;
}

wg_status wg_find_in_text(const wg_options *options, const char *name, const void *bytes,
                          size_t size, const wg_list *words, wg_findings **findings,
                          wg_error *error)
{
    *findings = findings_new(words);
    return hand_over(
        findings, *findings ? search_text(*findings, options, name, (wg_span){bytes, size}, error)
                            : WG_OUT_OF_MEMORY(error));
}

wg_status wg_find_next(const wg_options *options, wg_findings *previous, wg_findings **next,
                       wg_error *error)
{
    *next = NULL;
    if (!previous->file.rest.text.size)
        return WG_OK;
    wg_findings *self = *next =
        findings_new(previous->file.has_given_words ? previous->words : NULL);
    const char *name = self ? wg_pool_string(&self->pool, previous->file.name) : NULL;
    if (!name)
        return hand_over(next, WG_OUT_OF_MEMORY(error));
    self->file = previous->file;
    self->file.name = name;
    previous->file = (wg_searched_file){0};
    return hand_over(next, search_rest(self, options, error));
}

wg_status wg_find_in_search(const wg_options *options, const wg_search *search,
                            const wg_list *words, wg_findings **findings, wg_error *error)
{
    const wg_hunt *puzzle = &search->hunt;
    *findings = findings_new(words);
    return hand_over(findings, *findings ? search_puzzle(*findings, options, puzzle, error)
                                         : WG_OUT_OF_MEMORY(error));
}

void wg_findings_free(wg_findings *findings)
{
    if (!findings)
        return;
    wg_list_free(findings->words);
    wg_list_free(findings->spellings);
    wg_list_free(findings->blocked);
    wg_buffer_free(&findings->occurrences);
    wg_buffer_free(&findings->key_faults);
    wg_buffer_free(&findings->file.text);
    wg_pool_free(&findings->pool);
}

const wg_list *wg_findings_words(const wg_findings *findings)
{
    return findings->words;
}

size_t wg_findings_count(const wg_findings *findings, size_t word)
{
    return findings->firsts[word + 1] - findings->firsts[word];
}

wg_place wg_findings_place(const wg_findings *findings, size_t word, size_t index)
{
    wg_spot spot = wg_occurrences(findings)[findings->firsts[word] + index].spot;
    return (wg_place){wg_grid_row(&findings->grid, spot.start),
                      wg_grid_col(&findings->grid, spot.start), (wg_direction)spot.direction};
}

size_t wg_findings_length(const wg_findings *findings, size_t word, size_t index)
{
    return wg_occurrences(findings)[findings->firsts[word] + index].length;
}

const char *wg_findings_cell(const wg_findings *findings, int row, int col)
{
    const wg_grid *grid = &findings->grid;
    if (row < 0 || col < 0 || row >= grid->height || col >= grid->width)
        return NULL;
    wg_cell cell = grid->cells[wg_grid_index(grid, row, col)];
    return cell < WG_FIRST_LETTER ? "" : findings->spellings->alphabet.letters[cell].text;
}

size_t wg_findings_faults(const wg_findings *findings)
{
    return findings->faults;
}
