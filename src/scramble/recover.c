/* Recovering the words of a board from a dictionary alone.
 *
 * The search never tries a sequence of moves. It spells the goal, cell by cell in reading order,
 * by following each cell through the scramble to where it lies on the board. Each move starts out
 * as the set of all the lines that it might have turned, and is narrowed only when a cell needs to
 * know: either the move turned this cell's line, or that line leaves its set. A letter that no
 * word allows then rules out, at once, every scramble that agrees with the answers so far. Nearly
 * all wrong guesses die in the first row or two, so the work hardly grows with the board's area. */
#include "core/error.h"
#include "core/options.h"
#include "scramble/dictionary.h"
#include "scramble/solutions.h"

enum { DEFAULT_SCRAMBLES = 3, MOST_SCRAMBLES = 16, MOST_GOALS = 1000 };

/* A step is one cell followed through one move. */
#define STEPS_PER_EFFORT INT64_C(600000000)

typedef struct recovery {
    const wg_dictionary *dictionary;
    int size, moves;
    wg_cell board[WG_MAX_BOARD_CELLS]; /* in the dictionary's cells */
    int64_t steps;
    wg_solutions *solutions;
    wg_pool pool;
    wg_map goals;
    wg_status status;
    wg_error *error;
} recovery;

/* The lines that each move may have turned. Even moves turn a row, odd ones a column. */
typedef struct scramble {
    uint64_t lines[2 * MOST_SCRAMBLES];
} scramble;

/* A cell of the goal on its way through the scramble. */
typedef struct cursor {
    int goal_row, goal_col;
    int move, row, col;
    uint32_t node; /* of the word so far; 0 between words */
} cursor;

/* Takes the goal's next cell, with `free` cells left, this one included. False if the dealing rule
 * could not have put it there. */
static bool accept(const wg_dictionary *dictionary, uint32_t *node, wg_cell cell, int free)
{
    if (*node == 0 && free < wg_dictionary_room(dictionary))
        return cell == WG_BLANK;
    if (cell == WG_BLANK) {
        bool ends_word = dictionary->nodes[*node].rank != 0;
        *node = 0;
        return ends_word;
    }
    *node = wg_trie_child(dictionary, *node, cell);
    return *node && (free > 1 || dictionary->nodes[*node].rank);
}

/* Checks a whole goal, and scores it by the mean rank of its words. */
static bool read_goal(const wg_dictionary *dictionary, const wg_cell *goal, int area,
                      uint64_t *strangeness)
{
    uint64_t ranks = 0, words = 0;
    uint32_t node = 0;
    for (int i = 0; i < area; i++) {
        if (!accept(dictionary, &node, goal[i], area - i))
            return false;
        if (node && (i + 1 == area || goal[i + 1] == WG_BLANK)) {
            ranks += dictionary->nodes[node].rank;
            words++;
        }
    }
    *strangeness = words ? (ranks << 12) / words : 0;
    return words > 0;
}

static void record(recovery *self, const scramble *found)
{
    wg_move undo[2 * MOST_SCRAMBLES];
    for (int move = 0; move < self->moves; move++)
        undo[self->moves - 1 - move] =
            (wg_move){move % 2 == 1, __builtin_ctzll(found->lines[move]), -1};
    wg_cell goal[WG_MAX_BOARD_CELLS];
    size_t bytes = wg_board_bytes(self->size);
    memcpy(goal, self->board, bytes);
    wg_rotate_all(goal, self->size, undo, (size_t)self->moves);
    uint64_t strangeness;
    if (wg_map_get(&self->goals, goal, bytes) != WG_ABSENT ||
        !read_goal(self->dictionary, goal, self->size * self->size, &strangeness))
        return;
    const void *key = wg_pool_copy(&self->pool, goal, bytes);
    self->status =
        key && wg_map_add(&self->goals, &self->pool, key, bytes, 0)
            ? wg_solutions_add(self->solutions, undo, (size_t)self->moves, strangeness, self->error)
            : WG_OUT_OF_MEMORY(self->error);
    if (self->status != WG_OK || self->solutions->count == MOST_GOALS)
        self->steps = 0;
}

static void turn(cursor *at, int size)
{
    int *moved = at->move % 2 ? &at->row : &at->col;
    *moved = *moved + 1 == size ? 0 : *moved + 1;
}

/* Recurses where a move is pinned to a line, and so no deeper than there are moves. */
static void spell(recovery *self, const scramble *known, cursor at)
{
    scramble guess;
    memcpy(guess.lines, known->lines, (size_t)self->moves * sizeof *guess.lines);
    int size = self->size;
    while (self->steps > 0) {
        self->steps -= self->moves - at.move + 2;
        for (; at.move < self->moves; at.move++) {
            uint64_t line = (uint64_t)1 << (at.move % 2 ? at.col : at.row);
            uint64_t lines = guess.lines[at.move];
            if (lines == line) {
                turn(&at, size);
            } else if (lines & line) {
                guess.lines[at.move] = line;
                spell(self, &guess, at);
                guess.lines[at.move] = lines ^ line;
            }
        }
        int free = (size - at.goal_row) * size - at.goal_col;
        if (!accept(self->dictionary, &at.node, self->board[at.row * size + at.col], free))
            return;
        if (free == 1) {
            record(self, &guess);
            return;
        }
        if (++at.goal_col == size) {
            at.goal_col = 0;
            at.goal_row++;
        }
        at = (cursor){at.goal_row, at.goal_col, 0, at.goal_row, at.goal_col, at.node};
    }
}

static wg_status check_letters(const recovery *self, const wg_board *board, wg_error *error)
{
    for (int i = 0; i < self->size * self->size; i++)
        if (self->board[i] == WG_EMPTY)
            return WG_FAIL(
                error, WG_NO_RESULT,
                "no solution: no word of the dictionary has the letter \"%s\"; use --dict "
                "for other words",
                board->alphabet.letters[board->cells[i]].text);
    return WG_OK;
}

static wg_status search(recovery *self, const wg_board *board, const wg_options *options)
{
    WG_TRY(wg_dictionary_translate(self->dictionary, board, self->board, self->error));
    WG_TRY(check_letters(self, board, self->error));
    int most = options->scrambles ? options->scrambles : DEFAULT_SCRAMBLES, searched = -1;
    scramble unknown;
    for (size_t move = 0; move < WG_COUNT(unknown.lines); move++)
        unknown.lines[move] = UINT64_MAX >> (64 - self->size);
    self->steps = STEPS_PER_EFFORT * options->effort;
    while (searched < WG_MIN(most, MOST_SCRAMBLES) && self->steps > 0) {
        self->moves = 2 * (searched + 1);
        spell(self, &unknown, (cursor){0});
        searched += self->steps > 0;
    }
    WG_TRY(self->status);
    self->solutions->complete = searched == most;
    if (self->solutions->count)
        return WG_OK;
    if (self->solutions->complete)
        return WG_FAIL(self->error, WG_NO_RESULT,
                       "no solution: no board of the dictionary's words is within %d scramble%s of "
                       "this one; check its letters and blanks, or allow more scrambles",
                       most, wg_plural((size_t)most));
    return WG_FAIL(self->error, WG_NO_RESULT,
                   "no solution found: there is none within %d scrambles, and the effort ran out "
                   "beyond that; raise --effort, or give the --goal",
                   searched);
}

wg_status wg_board_recover(const wg_board *board, const wg_dictionary *dictionary,
                           const wg_options *options, wg_solutions **solutions, wg_error *error)
{
    recovery self = {.dictionary = dictionary, .size = board->size, .error = error};
    wg_status status = wg_solutions_new(board, &self.solutions, error);
    if (status == WG_OK)
        status = search(&self, board, options);
    wg_pool_free(&self.pool);
    *solutions = status == WG_OK ? self.solutions : NULL;
    if (status != WG_OK)
        wg_solutions_free(self.solutions);
    return status;
}
