#include "words/reader/columns.h"

#include "core/random.h"
#include "words/data.h"
#include "words/letters/fold.h"

#define TONES "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ"

typedef struct tally {
    int by_content[WG_TEXTS + 1], by_script[WG_SCRIPTS], toned, grammatical, distinct;
} tally;

int wg_cells_of(const wg_section *section, const wg_row *row, wg_piece cells[WG_COLUMNS])
{
    wg_pieces pieces = wg_pieces_of(section->vocabulary, row, section->cut);
    int width = 0;
    for (int column = 0; column < WG_COLUMNS && wg_next_piece(&pieces, &cells[column]); column++) {
        if (section->ignored >> column & 1)
            cells[column] = (wg_piece){0};
        width = cells[column].text.size ? column + 1 : width;
    }
    return width;
}

static wg_content content_of(const wg_piece *cell, const wg_look *look, bool is_first)
{
    wg_span text = cell->word;
    if (cell->is_marker || (look->has_digits && !look->letters && wg_is_numeral(text)))
        return WG_NUMBERS;
    if (look->has_digits && !wg_span_trim(text, "0123456789.,() +-−–×xX*÷/:=?_²³√%").size)
        return wg_span_has(text, " +×xX*÷") ? WG_SUMS : WG_NUMBERS;
    if (wg_span_find(text, wg_span_of(" + ")) && !look->is_prose)
        return WG_SUMS;
    if (wg_is_pronunciation(text) || (cell->is_emphasised && text.text[-1] == '['))
        return WG_SOUNDS;
    bool is_stock = !is_first && look->is_whole_name &&
                    look->senses & (WG_TRUTH | WG_PART_OF_SPEECH) && look->tokens == 1;
    bool is_code = look->has_digits && (look->tokens == 1 || look->letters <= 2 * look->tokens) &&
                   !look->says_title;
    return !look->letters || is_stock || is_code || wg_span_find(text, wg_span_of("://")) ||
                   wg_span_skip(&text, "[sound:") || wg_span_skip(&text, "<img")
               ? WG_DETAILS
               : WG_TEXTS;
}

static void add_cell(const wg_section *section, const wg_piece *cell, bool is_first,
                     wg_column *column, tally *seen)
{
    wg_look look = wg_look_of(section->vocabulary, cell->word);

    column->filled++;
    column->tokens += look.tokens;
    column->marked += cell->marker.size > 0;
    column->prose += look.is_prose || look.is_sentence;
    column->questions += wg_utf8_contains("?？؟", wg_span_last(cell->word)) || look.has_blank;
    column->capitalised += look.capitals > WG_SMALL;
    column->collectives += look.is_collective || look.says_title;
    column->series += look.items > 0;
    column->items += look.items;
    seen->by_content[content_of(cell, &look, is_first)]++;
    seen->by_script[look.script] += look.letters > 0;
    seen->grammatical += look.tokens == 1 && look.senses & (WG_IN_PROSE | 1U << WG_NAMES_LANGUAGE);
    seen->toned += look.script == WG_LATIN && wg_span_has(cell->word, TONES);
}

static void settle(wg_column *column, const tally *seen, bool follows_chinese)
{
    int filled = column->filled;
    for (wg_script script = 0; script < WG_SCRIPTS; script++)
        if (seen->by_script[script] > seen->by_script[column->script])
            column->script = script;
    column->content = !filled                                                ? WG_NOTHING
                      : wg_most(filled - seen->by_content[WG_TEXTS], filled) ? WG_DETAILS
                                                                             : WG_TEXTS;
    for (wg_content content = WG_NUMBERS; content <= WG_SOUNDS; content++)
        if (wg_most(seen->by_content[content], filled))
            column->content = content;
    column->is_uniform =
        wg_nearly_all(seen->by_content[column->content], filled) &&
        (column->content != WG_TEXTS || wg_nearly_all(seen->by_script[column->script], filled));
    if (column->content == WG_TEXTS && follows_chinese && wg_most(seen->toned, filled))
        column->content = WG_SOUNDS;
    else if (column->content == WG_TEXTS && filled > 2 && !wg_most(seen->distinct, filled))
        column->content = wg_most(seen->grammatical, filled) ? WG_DETAILS : WG_CATEGORIES;
}

void wg_describe_columns(const wg_section *section, const wg_row *first, wg_table *table)
{
    tally seen[WG_COLUMNS];
    wg_piece cells[WG_COLUMNS];
    wg_pool pool = {0};
    wg_map known = {0}; /* by the hash of a text, and its column */
    table->rows = table->width = 0;
    for (const wg_row *row = first; row < wg_sample_end(section); row++) {
        int width = row->role == WG_ROLE_WORD ? wg_cells_of(section, row, cells) : 0;
        table->rows += width > 0;
        for (; table->width < width; table->width++) {
            table->columns[table->width] = (wg_column){0};
            seen[table->width] = (tally){0};
        }
        for (int i = 0; i < width; i++) {
            if (!cells[i].word.size)
                continue;
            add_cell(section, &cells[i], i == 0, &table->columns[i], &seen[i]);
            uint64_t key = wg_hash(cells[i].word.text, cells[i].word.size) + (uint64_t)i;
            const void *kept = wg_map_get(&known, &key, sizeof key) == WG_ABSENT
                                   ? wg_pool_copy(&pool, &key, sizeof key)
                                   : NULL;
            seen[i].distinct += kept && wg_map_add(&known, &pool, kept, sizeof key, 0);
        }
    }
    bool has_chinese = false;
    for (int i = 0; i < table->width; i++) {
        settle(&table->columns[i], &seen[i], has_chinese);
        has_chinese |= table->columns[i].script == WG_HAN;
    }
    section->draft->pool.failed |= pool.failed;
    wg_pool_free(&pool);
}

int wg_englishness(const wg_section *section, int column)
{
    enum { ENOUGH = 40 };
    wg_piece cells[WG_COLUMNS];
    int english = 0, tried = 0;
    for (const wg_row *row = section->rows.at; row < wg_sample_end(section) && tried < ENOUGH;
         row++) {
        wg_span word = row->role == WG_ROLE_WORD && wg_cells_of(section, row, cells) > column
                           ? cells[column].word
                           : (wg_span){0};
        wg_tally_english(word, &english, &tried);
    }
    return wg_nearly_all(english, tried) ? 1 : tried && !wg_most(english, tried) ? -1 : 0;
}
