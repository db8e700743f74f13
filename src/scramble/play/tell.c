#include "scramble/play/tell.h"

#include "scramble/make/lesson.h"
#include "scramble/play/game.h"
#include "util/buffer.h"

#include <stdio.h>

#include <string.h>

static const char *spell(const wg_board *board, wg_run run, wg_buffer *text)
{
    text->size = 0;
    wg_alphabet_spell(&board->alphabet, board->cells + run.start, (size_t)run.length, text);
    return wg_buffer_text(text);
}

wg_game_entry *wg_scramble_entries(const void *puzzle, wg_pool *pool, size_t *count)
{
    const wg_board *goal = wg_scramble_goal(puzzle);
    wg_buffer text = {0};
    wg_game_entry *entries = WG_NEW(pool, wg_game_entry, *count = wg_count_runs(goal)),
                  *entry = entries;
    for (wg_run word = {0}; entries && wg_next_run(goal, &word); entry++) {
        entry->text = wg_pool_string(pool, spell(goal, word, &text));
        entry->length = (size_t)word.length;
    }
    pool->failed |= text.failed;
    wg_buffer_free(&text);
    return entries;
}

/* How many of the goal's words the board has, in any order. */
static size_t count_spelled(const wg_board *board, const wg_board *goal)
{
    bool is_taken[WG_MAX_BOARD_CELLS] = {0};
    size_t spelled = 0;
    for (wg_run word = {0}; wg_next_run(goal, &word);)
        for (wg_run run = {0}; wg_next_run(board, &run);)
            if (!is_taken[run.start] && wg_runs_match(board, run, goal, word)) {
                is_taken[run.start] = true;
                spelled++;
                break;
            }
    return spelled;
}

/* The two have the same letters, so neither runs out first. */
static bool has_letters_in_order(const wg_board *board, const wg_board *goal)
{
    const wg_cell *own = board->cells;
    for (int i = 0; i < goal->size * goal->size; i++) {
        if (goal->cells[i] == WG_BLANK)
            continue;
        while (*own == WG_BLANK)
            own++;
        if (*own++ != goal->cells[i])
            return false;
    }
    return true;
}

/* A board may look solved and not be. */
static wg_sentence remark_on_words(const wg_scramble_game *game)
{
    size_t spelled = count_spelled(game->board, game->puzzle->goal),
           all = wg_count_runs(game->puzzle->goal);
    if (has_letters_in_order(game->board, game->puzzle->goal))
        return wg_say(spelled == all ? "game.words-in-order" : "game.letters-in-order");
    if (spelled == all)
        return wg_say("game.out-of-order");
    if (spelled + 1 == all && wg_count_runs(game->board) == all)
        return wg_say(spelled ? "game.one-anagram" : "game.anagram");
    return 2 * spelled >= all ? wg_say("game.spelled count=%zu all=%zu", spelled, all)
                              : (wg_sentence){""};
}

static wg_sentence remark(const wg_scramble_game *game)
{
    size_t left, par = wg_scramble_par(game->puzzle, NULL);
    if (game->given.length) {
        wg_buffer word = {0};
        wg_sentence told =
            wg_say("game.given-word word=%s", spell(game->puzzle->goal, game->given, &word));
        wg_buffer_free(&word);
        return told;
    }
    if (game->is_won || game->is_watched || !wg_scramble_game_moves(game))
        return (wg_sentence){""};
    if (!wg_scramble_game_shown(game, &(wg_move){0}, &left, NULL))
        return remark_on_words(game);
    return left > par ? wg_say("game.start-again count=%zu", par) : (wg_sentence){""};
}

static wg_sentence explain(const wg_scramble *puzzle, const char *lesson)
{
    for (size_t i = 0; lesson && wg_lesson_at(i); i++)
        if (strcmp(wg_lesson_at(i)->name, lesson) == 0)
            return wg_say_id(wg_lesson_at(i)->text);
    wg_sentence rules =
        wg_say("game.board-rules rtl=%d proved=%d", puzzle->rtl, puzzle->route.optimal);
    return puzzle->is_mystery && puzzle->title ? wg_say("game.mystery-rules rules=%s", rules.text)
                                               : rules;
}

wg_sentence wg_scramble_tell(const void *played, wg_game_text text, const char *lesson)
{
    const wg_scramble_game *game = played;
    wg_sentence category = {""};
    if (text == WG_GAME_RULES)
        return explain(game->puzzle, lesson);
    if (text == WG_GAME_STANDING)
        return wg_say("game.moves count=%zu", wg_scramble_game_moves(game));
    if (text == WG_GAME_REMARK)
        return remark(game);
    snprintf(category.text, sizeof category.text, "scramble %d par %zu", game->board->size,
             wg_scramble_par(game->puzzle, NULL));
    return category;
}

wg_sentence wg_scramble_summarise(const int *numbers)
{
    return wg_say("game.board size=%d par=%d", numbers[0], numbers[1]);
}
