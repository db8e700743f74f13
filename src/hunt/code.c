/* A hunt as a code: its grid, and where its words lie. A game adds which are found. */
#include "core/report.h"
#include "hunt/game.h"
#include "hunt/members.h"
#include "hunt/twists.h"
#include "util/buffer.h"
#include "util/number.h"
#include "words/text/tidy.h"

enum { RULE_BITS = 8 };

/* Most words are their cells in small letters, and need no text of their own. */
static const char *plain_text(const wg_alphabet *alphabet, const wg_word *word, wg_buffer *text)
{
    text->size = 0;
    wg_alphabet_spell(alphabet, word->cells, (size_t)word->length, text);
    for (size_t i = 0; i < text->size; i++)
        text->data[i] = wg_ascii_lower(text->data[i]);
    return wg_buffer_text(text);
}

static void put_word(wg_code_writer *code, const wg_hunt *hunt, size_t index, wg_buffer *scratch)
{
    const wg_word *word = &hunt->list->words[index];
    hunt->lie->put_place(hunt, index, code);
    bool is_plain = strcmp(word->text, plain_text(&hunt->list->alphabet, word, scratch)) == 0;
    wg_code_put_text(code, is_plain ? NULL : word->text);
    wg_code_put_text(code, word->clue);
}

static wg_long_text extras_of(const wg_hunt *hunt, bool has_headwords, const char *looks)
{
    wg_long_text all = wg_phrase("%s%s", has_headwords ? "headwords=yes;" : "", looks);
    if (hunt->message_is_first)
        all = wg_phrase("first=%d;%s", hunt->message_length, all.text);
    if (hunt->list->unlisted)
        all = wg_phrase("bonus=%zu;%s", hunt->list->unlisted, all.text);
    for (const wg_twist *twist = wg_twists; twist->name; twist++)
        if (hunt->twists & twist->bit)
            all = wg_phrase("%s=%s;%s", twist->name, twist->value, all.text);
    return all;
}

static wg_code_writer put_puzzle(const wg_hunt *hunt, char letter, const char *extras,
                                 wg_buffer *out)
{
    const wg_grid *grid = &hunt->grid;
    bool has_headwords = wg_list_has_headwords(hunt->list);
    wg_code_writer code = wg_code_begin(out, letter, extras_of(hunt, has_headwords, extras).text);
    wg_code_put_number(&code, (uint32_t)grid->width - 1);
    wg_code_put_number(&code, (uint32_t)grid->height - 1);
    wg_code_put_text(&code, hunt->list->title);
    wg_code_put_text(&code, hunt->list->language->tag);
    wg_code_put_text(&code, hunt->message_text);
    wg_code_put(&code, hunt->rule, RULE_BITS);
    wg_buffer scratch = {0};
    for (int row = 0; row < grid->height; row++)
        wg_buffer_append(&scratch, grid->cells + wg_grid_index(grid, row, 0),
                         (size_t)grid->width * sizeof(wg_cell));
    wg_code_put_cells(&code, &hunt->list->alphabet, (const void *)scratch.data,
                      scratch.size / sizeof(wg_cell));
    wg_code_put_number(&code, (uint32_t)hunt->list->count - 1);
    for (size_t i = 0; i < hunt->list->count; i++) {
        put_word(&code, hunt, i, &scratch);
        if (has_headwords)
            wg_code_put_text(&code, hunt->list->words[i].headword);
    }
    out->failed |= scratch.failed;
    wg_buffer_free(&scratch);
    return code;
}

wg_status wg_hunt_encode(const void *own, const char *extras, wg_buffer *out, wg_error *error)
{
    const wg_hunt *hunt = own;
    wg_code_writer code = put_puzzle(hunt, hunt->lie->code_letter, extras, out);
    return wg_code_end(&code, error);
}

wg_status wg_hunt_save(const void *played, const char *extras, wg_buffer *out, wg_error *error)
{
    const wg_hunt_game *game = played;
    wg_code_writer code = put_puzzle(game->hunt, game->hunt->lie->game_letter, extras, out);
    for (size_t word = 0; word < game->hunt->list->count; word++) {
        wg_code_put(&code, game->found[word], 1);
        wg_code_put_number(&code, game->shown[word]);
    }
    return wg_code_end(&code, error);
}

wg_status wg_hunt_resume(wg_code_reader *code, void *played, wg_error *error)
{
    wg_hunt_game *game = played;
    const wg_list *list = game->hunt->list;
    for (size_t word = 0; word < list->count; word++) {
        game->found[word] = wg_code_get(code, 1);
        game->shown[word] = (uint8_t)wg_code_get_number(code, (uint32_t)list->words[word].length);
    }
    return wg_code_status(code, error);
}

static wg_status get_word(wg_code_reader *code, wg_hunt *draft, bool has_headwords,
                          wg_buffer *scratch, wg_error *error)
{
    const wg_grid *grid = &draft->grid;
    wg_list *list = draft->list;
    wg_cell cells[WG_MAX_WORD_CELLS];
    wg_word word = {.cells = cells};
    word.length = draft->lie->get_place(draft, list->count, code);
    word.text = wg_code_get_text(code);
    word.clue = wg_code_get_text(code);
    word.headword = has_headwords ? wg_code_get_text(code) : NULL;
    code->damaged |= !word.length;
    WG_TRY(wg_code_status(code, error));
    wg_cells place;
    draft->lie->locate(draft, list->count, word.length, &place);
    for (int i = 0; i < word.length; i++) {
        cells[i] = grid->cells[place.at[i]];
        code->damaged |= cells[i] == WG_WALL;
    }
    word.columns = wg_text_columns(code->services, wg_span_of(word.text ? word.text : ""), scratch);
    for (int i = 0; i < word.length && !word.text; i++)
        word.columns += list->alphabet.letters[cells[i]].columns;
    if (!word.text)
        word.text = plain_text(&list->alphabet, &word, scratch);
    code->pool.failed |= scratch->failed;
    WG_TRY(wg_code_status(code, error));
    return wg_list_add(list, &word, error);
}

/* `spare` has room for all the cells. */
static void collect_message(wg_code_reader *code, wg_hunt *draft, wg_cell *spare)
{
    const wg_grid *grid = &draft->grid;
    uint8_t *in_word = WG_NEW(&code->pool, uint8_t, (size_t)grid->size);
    if (in_word)
        wg_hunt_mark_words(draft, in_word);
    for (int position = 0; in_word && position < grid->width * grid->height; position++) {
        int at = wg_reading_index(grid, draft->list->rtl, position);
        if (!in_word[at] && grid->cells[at] != WG_WALL)
            spare[draft->message_length++] = grid->cells[at];
    }
    draft->message = spare;
    const char *first = wg_code_extra(code, "first");
    uint64_t length = (uint64_t)draft->message_length;
    code->damaged |= (first && !wg_parse_number(first, &length)) || !length ||
                     length > (uint64_t)draft->message_length;
    draft->message_is_first = first != NULL;
    draft->message_length = code->damaged ? 0 : (int)length;
}

static void get_twists(wg_code_reader *code, wg_hunt *draft)
{
    const char *bonus = wg_code_extra(code, "bonus");
    uint64_t unlisted = 0;
    code->damaged |=
        bonus && (!wg_parse_number(bonus, &unlisted) || unlisted >= draft->list->count);
    draft->list->unlisted = code->damaged ? 0 : (size_t)unlisted;
    for (const wg_twist *twist = wg_twists; twist->name; twist++)
        draft->twists |= wg_code_extra(code, twist->name) ? twist->bit : 0;
}

static wg_status get_puzzle(wg_code_reader *code, wg_hunt *draft, wg_buffer *scratch,
                            wg_error *error)
{
    wg_list *list = draft->list;
    int width = 1 + (int)wg_code_get_number(code, WG_MAX_GRID - 1);
    int height = 1 + (int)wg_code_get_number(code, WG_MAX_GRID - 1);
    list->title = wg_pool_string(&list->pool, wg_code_get_text(code));
    WG_TRY(wg_language_find(wg_code_get_text(code), &list->rules.language, error));
    draft->message_text = wg_code_get_text(code);
    draft->rule = wg_code_get(code, RULE_BITS);
    wg_cell *cells = WG_NEW(&code->pool, wg_cell, (size_t)width * (size_t)height);
    wg_grid_init(&draft->grid, &code->pool, width, height);
    WG_TRY(wg_code_status(code, error));
    wg_code_get_cells(code, &list->alphabet, cells, (size_t)width * (size_t)height);
    for (int row = 0; row < height; row++)
        memcpy(draft->grid.cells + wg_grid_index(&draft->grid, row, 0), cells + row * width,
               (size_t)width * sizeof *cells);
    size_t count = 1 + (size_t)wg_code_get_number(code, WG_MAX_WORDS - 1);
    draft->places = wg_pool_alloc(&code->pool, count, draft->lie->place_size);
    WG_TRY(wg_code_status(code, error));
    for (bool has_headwords = wg_code_extra(code, "headwords"); list->count < count;)
        WG_TRY(get_word(code, draft, has_headwords, scratch, error));
    wg_list_settle_language(list);
    get_twists(code, draft);
    if (draft->message_text)
        collect_message(code, draft, cells);
    return wg_code_status(code, error);
}

wg_status wg_hunt_decode(const wg_lie *lie, wg_code_reader *code, void **hunt, wg_error *error)
{
    wg_hunt draft = {
        .lie = lie, .list = wg_list_new(&(wg_rules){.services = code->services}), .number = 1};
    wg_buffer scratch = {0};
    wg_status status =
        draft.list ? get_puzzle(code, &draft, &scratch, error) : WG_OUT_OF_MEMORY(error);
    if (status == WG_OK && !(*hunt = wg_hunt_copy(&draft)))
        status = WG_OUT_OF_MEMORY(error);
    wg_buffer_free(&scratch);
    wg_list_free(draft.list);
    return status;
}
