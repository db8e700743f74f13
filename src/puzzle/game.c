/* A game of any kind. */
#include "layout/draw/picture.h"
#include "layout/style.h"
#include "puzzle/puzzle.h"
#include "util/buffer.h"
#include "words/anagram.h"
#include "words/headword.h"
#include "words/letters/fold.h"
#include "words/pictures.h"
#include "words/riddle.h"

static wg_progress progress_of(const wg_game *game)
{
    return game->puzzle.kind->progress(game->own);
}

static bool looks(const wg_game *game, const char *name, const char *value)
{
    const char *own = wg_look_value(game->puzzle.looks, name);
    return own && wg_equals_ignoring_case(own, value);
}

static int case_of(const wg_game *game)
{
    bool is_lower = looks(game, "case", "lower");
    for (size_t i = 0; wg_style_at(i); i++)
        is_lower |= wg_style_at(i)->has_small_letters && looks(game, "style", wg_style_at(i)->name);
    return looks(game, "case", "upper") ? WG_CASE_UPPER : is_lower ? WG_CASE_LOWER : WG_CASE_AUTO;
}

static const char *keep(wg_game *game, wg_buffer *text)
{
    const char *kept = wg_pool_string(&game->pool, wg_buffer_text(text));
    game->pool.failed |= text->failed;
    wg_buffer_free(text);
    return kept;
}

static void spell_letters(wg_game *game, wg_facts facts, const wg_text_services *services)
{
    int letter_case = case_of(game);
    wg_rules rules = {.services = services};
    wg_language_find(facts.language, &rules.language, NULL);
    if (letter_case != WG_CASE_AUTO)
        game->letters = WG_NEW(&game->pool, const char *, facts.alphabet->count);
    for (size_t cell = WG_FIRST_LETTER; game->letters && cell < facts.alphabet->count; cell++) {
        wg_buffer text = {0};
        (letter_case == WG_CASE_LOWER ? wg_lower_cell : wg_upper_cell)(
            &rules, &facts.alphabet->letters[cell], &text);
        game->letters[cell] = keep(game, &text);
    }
}

static const char *picture_of(wg_game *game, const char *language, const wg_word *word)
{
    wg_buffer svg = {0};
    wg_write_picture(wg_picture_of(language, word), &svg);
    return svg.size || svg.failed ? keep(game, &svg) : NULL;
}

static const char *riddle_of(wg_game *game, const wg_list *list, size_t index)
{
    wg_buffer text = {0};
    bool has_one = wg_write_riddle(&list->rules, &list->words[index], &text);
    const char *kept = keep(game, &text);
    return has_one ? kept : NULL;
}

static const char *lengths_of(wg_game *game, const wg_list *list, size_t index)
{
    wg_buffer text = {0};
    if (list)
        wg_write_lengths(&list->rules, &list->words[index], ", ", &text);
    else
        wg_buffer_put_number(&text, game->open[index].length);
    return keep(game, &text);
}

static const char *const *parts_of(wg_game *game, const wg_word *word)
{
    const char **parts = WG_NEW(&game->pool, const char *, strlen(word->text) + 3),
               *done = word->text;
    wg_span stretch = wg_headword_in(word->text, word->headword), run;
    size_t count = 0;
    for (; parts && (run = wg_next_hidden_run(&stretch)).size; done = wg_span_end(run)) {
        parts[count++] = wg_pool_copy(&game->pool, done, (size_t)(run.text - done));
        parts[count++] = wg_pool_copy(&game->pool, run.text, run.size);
    }
    if (parts)
        parts[count] = done;
    return parts;
}

static void list_words(wg_game *game, wg_facts facts)
{
    wg_listing listing = {looks(game, "list", "clues")                     ? WG_LIST_CLUES
                          : looks(game, "list", "none")                    ? WG_LIST_NONE
                          : looks(game, "list", "anagrams") && facts.words ? WG_LIST_ANAGRAMS
                                                                           : WG_LIST_WORDS,
                          .has_pictures = looks(game, "pictures", "yes")};
    game->open = game->puzzle.kind->entries(game->puzzle.own, &game->pool, &game->count);
    game->hidden = WG_NEW(&game->pool, wg_game_entry, game->count);
    game->gives_words = true;
    const wg_options plain = {.letter_case = case_of(game)};
    const char **anagrams =
        listing.form == WG_LIST_ANAGRAMS ? wg_anagrams_of(facts.words, &plain, &game->pool) : NULL;
    for (size_t i = 0; i < game->count && !game->pool.failed; i++) {
        wg_game_entry *open = &game->open[i], *hidden = &game->hidden[i];
        const wg_word *word = facts.words ? &facts.words->words[i] : &(wg_word){.text = open->text};
        open->picture = listing.has_pictures ? picture_of(game, facts.language, word) : NULL;
        open->parts = word->headword ? parts_of(game, word) : NULL;
        open->clue = listing.form == WG_LIST_NONE ? NULL : open->clue;
        open->lengths = lengths_of(game, facts.words, i);
        const char *riddle = anagrams                    ? anagrams[i]
                             : open->clue && facts.words ? riddle_of(game, facts.words, i)
                                                         : NULL;
        *hidden = *open;
        if (facts.words && i >= wg_count_listed(facts.words)) {
            *hidden = (wg_game_entry){.lengths = ""};
        } else if (facts.gives_only_lengths || wg_listing_hides(listing, riddle, open->picture)) {
            bool is_listed = facts.gives_only_lengths || riddle || open->picture;
            *hidden = (wg_game_entry){NULL,
                                      riddle,
                                      open->picture,
                                      is_listed ? open->length : 0,
                                      is_listed ? open->lengths : "",
                                      NULL};
            game->gives_words = false;
        }
    }
}

static wg_status start(wg_game *game, wg_puzzle puzzle, wg_code_reader *reader, wg_error *error)
{
    const wg_kind *kind = game->puzzle.kind = puzzle.kind;
    game->puzzle.looks = wg_looks_retain(puzzle.looks);
    game->gives_hints = !looks(game, "no-hints", "yes");
    WG_TRY(kind->start(puzzle.own, game->gives_hints, &game->own, error));
    game->puzzle.own = (void *)progress_of(game).puzzle; /* which is only handed out as const */
    spell_letters(game, kind->describe(game->puzzle.own), reader->services);
    list_words(game, kind->describe(game->puzzle.own));
    if (game->pool.failed)
        return WG_OUT_OF_MEMORY(error);
    return reader->letter == kind->game_letter ? kind->resume(reader, game->own, error) : WG_OK;
}

wg_status wg_game_open(const wg_options *options, const char *code, wg_game **game, wg_error *error)
{
    *game = wg_pool_new_owner(sizeof **game);
    if (!*game)
        return WG_OUT_OF_MEMORY(error);
    wg_code_reader reader = {.services = options->services};
    wg_puzzle puzzle;
    wg_status status = wg_puzzle_decode(&reader, code, &puzzle, error);
    if (status == WG_OK)
        status = start(*game, puzzle, &reader, error);
    wg_puzzle_release(puzzle);
    wg_pool_free(&reader.pool);
    if (status != WG_OK) {
        wg_game_free(*game);
        *game = NULL;
    }
    return status;
}

void wg_game_free(wg_game *game)
{
    if (!game)
        return;
    if (game->own)
        game->puzzle.kind->free_game(game->own);
    wg_looks_free(game->puzzle.looks);
    wg_pool_free(&game->pool);
}

const wg_puzzle *wg_game_puzzle(const wg_game *game)
{
    return &game->puzzle;
}

bool wg_game_is(const wg_game *game, wg_game_fact fact)
{
    switch (fact) {
    case WG_GAME_BEGUN:
        return progress_of(game).begun;
    case WG_GAME_WON:
        return progress_of(game).won;
    case WG_GAME_HELPED:
        return progress_of(game).helped;
    case WG_GAME_REVEALED:
        return progress_of(game).helped || progress_of(game).watched;
    case WG_GAME_GIVES_HINTS:
        return game->gives_hints;
    case WG_GAME_GIVES_WORDS:
        return game->gives_words;
    }
    return false;
}

wg_status wg_game_write(const wg_game *game, wg_game_text text, wg_buffer *out, wg_error *error)
{
    const char *lesson = wg_look_value(game->puzzle.looks, "lesson");
    wg_sentence told = game->puzzle.kind->tell(game->own, text, lesson);
    if (text == WG_GAME_SUMMARY)
        return wg_write_category(told.text, out, error);
    if (text == WG_GAME_RULES && looks(game, "list", "anagrams"))
        wg_buffer_format(out, "%s ", wg_wording(wg_host_language(), "label.anagrams"));
    wg_buffer_put(out, text == WG_GAME_CATEGORY && lesson ? "" : told.text);
    return wg_buffer_finish(out, error);
}

const wg_game_entry *wg_game_entry_at(const wg_game *game, size_t index)
{
    if (index >= game->count)
        return NULL;
    return game->puzzle.kind->has_found(game->own, index) ? &game->open[index]
                                                          : &game->hidden[index];
}

const char *wg_game_letter(const wg_game *game, const char *letter)
{
    if (!letter || !game->letters)
        return letter;
    const wg_alphabet *alphabet = game->puzzle.kind->describe(game->puzzle.own).alphabet;
    wg_cell cell = wg_alphabet_find(alphabet, letter, strlen(letter));
    return cell >= WG_FIRST_LETTER ? game->letters[cell] : letter;
}

wg_status wg_game_save(const wg_game *game, wg_buffer *out, wg_error *error)
{
    return game->puzzle.kind->save(game->own, wg_looks_as_extras(game->puzzle.looks).text, out,
                                   error);
}
