#include "scramble/play/tell.h"

#include "scramble/make/lesson.h"
#include "scramble/play/game.h"
#include "util/buffer.h"

#include <string.h>

enum { MOST_WORDS = WG_MAX_BOARD_CELLS / 2 };

/* The runs of letters on a board, in reading order. */
typedef struct runs {
    const wg_cell *cells;
    struct run {
        uint16_t start, length;
    } at[MOST_WORDS];
    size_t count;
} runs;

static void find_runs(const wg_board *board, runs *self)
{
    self->cells = board->cells;
    self->count = 0;
    for (int i = 0; i < board->size * board->size; i++) {
        if (board->cells[i] == WG_BLANK)
            continue;
        if (i == 0 || board->cells[i - 1] == WG_BLANK)
            self->at[self->count++] = (struct run){(uint16_t)i, 0};
        self->at[self->count - 1].length++;
    }
}

wg_game_entry *wg_scramble_entries(const void *puzzle, wg_pool *pool, size_t *count)
{
    const wg_board *goal = wg_scramble_goal(puzzle);
    runs words;
    wg_buffer text = {0};
    find_runs(goal, &words);
    wg_game_entry *entries = WG_NEW(pool, wg_game_entry, *count = words.count);
    for (size_t i = 0; entries && i < words.count; i++) {
        text.size = 0;
        wg_alphabet_spell(&goal->alphabet, goal->cells + words.at[i].start, words.at[i].length,
                          &text);
        entries[i].text = wg_pool_string(pool, wg_buffer_text(&text));
        entries[i].length = words.at[i].length;
    }
    pool->failed |= text.failed;
    wg_buffer_free(&text);
    return entries;
}

static bool spell_the_same(const runs *a, size_t i, const runs *b, size_t k)
{
    return a->at[i].length == b->at[k].length &&
           memcmp(a->cells + a->at[i].start, b->cells + b->at[k].start,
                  a->at[i].length * sizeof(wg_cell)) == 0;
}

/* How many of the goal's words the board has, in any order. */
static size_t count_spelled(const runs *board, const runs *goal)
{
    bool is_taken[MOST_WORDS] = {0};
    size_t spelled = 0;
    for (size_t word = 0; word < goal->count; word++)
        for (size_t i = 0; i < board->count; i++)
            if (!is_taken[i] && spell_the_same(board, i, goal, word)) {
                is_taken[i] = true;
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
static void remark_on_words(const wg_scramble_game *game, wg_buffer *out)
{
    runs board, goal;
    find_runs(game->board, &board);
    find_runs(game->puzzle->goal, &goal);
    size_t spelled = count_spelled(&board, &goal);
    if (has_letters_in_order(game->board, game->puzzle->goal))
        wg_buffer_format(out,
                         "All the %s, but not the blanks: start in the first cell, and leave one "
                         "blank after each word.",
                         spelled == goal.count ? "words are right and in order"
                                               : "letters are in order");
    else if (spelled == goal.count)
        wg_buffer_put(out, "All the words are right, but they are not in the right order.");
    else if (spelled + 1 == goal.count && board.count == goal.count)
        wg_buffer_format(out, "%s has the right letters, but they must spell another word.",
                         spelled ? "All the words are right but one. That one" : "The word");
    else if (2 * spelled >= goal.count)
        wg_buffer_format(out, "The board has %zu of the %zu words.", spelled, goal.count);
}

static void remark(const wg_scramble_game *game, wg_buffer *out)
{
    size_t left, par = wg_scramble_par(game->puzzle, NULL);
    if (game->is_won || game->is_watched || !wg_scramble_game_moves(game))
        return;
    if (!wg_scramble_game_shown(game, &(wg_move){0}, &left, NULL))
        remark_on_words(game, out);
    else if (left > par)
        wg_buffer_format(out, "Starting again would be shorter: that takes %zu move%s.", par,
                         wg_plural(par));
}

static void explain(const wg_scramble *puzzle, const char *lesson, wg_buffer *out)
{
    for (size_t i = 0; lesson && wg_lesson_at(i); i++)
        if (strcmp(wg_lesson_at(i)->name, lesson) == 0) {
            wg_buffer_put(out, wg_lesson_at(i)->text);
            return;
        }
    wg_buffer_format(out,
                     "The words start at the top %s and run on from row to row, with one blank "
                     "between them. Par is the fewest moves %s.",
                     puzzle->rtl ? "right" : "left",
                     puzzle->route.optimal ? "that solve the board"
                                           : "known; there may be a shorter way");
}

void wg_scramble_tell(const void *played, wg_game_text text, const char *lesson, wg_buffer *out)
{
    const wg_scramble_game *game = played;
    size_t moves = wg_scramble_game_moves(game), par = wg_scramble_par(game->puzzle, NULL);
    int size = game->board->size;
    if (text == WG_GAME_RULES)
        explain(game->puzzle, lesson, out);
    else if (text == WG_GAME_SUMMARY)
        wg_buffer_format(out, "Unscrambler %d×%d, par %zu", size, size, par);
    else if (text == WG_GAME_STANDING)
        wg_buffer_format(out, "%zu move%s", moves, wg_plural(moves));
    else if (text == WG_GAME_REMARK)
        remark(game, out);
    else if (text == WG_GAME_CATEGORY && !lesson)
        wg_buffer_format(out, "scramble %d par %zu", size, par);
}
