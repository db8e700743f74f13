#include "scramble/make/clean.h"

#include "core/options.h"
#include "util/buffer.h"
#include "words/blocked.h"
#include "words/data.h"

static wg_status build(wg_dictionary *dictionary, wg_list *letters, const wg_list *words,
                       const wg_options *options, wg_error *error)
{
    wg_list *blocked;
    letters->language = dictionary->language;
    WG_TRY(wg_alphabet_copy(&letters->alphabet, &dictionary->alphabet, error));
    WG_TRY(wg_blocked_new(words ? words : letters, options, WG_LONG_FOREIGN, &blocked, error));
    wg_status status =
        wg_matcher_build(&dictionary->blocked, &dictionary->pool, letters, blocked, false, error);
    wg_list_free(blocked);
    return status;
}

wg_status wg_dictionary_guard(wg_dictionary *dictionary, const wg_list *words,
                              const wg_options *options, wg_error *error)
{
    wg_buffer block = {0};
    wg_list *letters = wg_list_new(&dictionary->rules);
    wg_buffer_format(&block, "%s\n%s", options->block ? options->block : "",
                     options->no_block ? "" : wg_data("", "misspellings"));
    wg_status status = letters ? wg_buffer_finish(&block, error) : WG_OUT_OF_MEMORY(error);
    if (status == WG_OK)
        status = build(dictionary, letters, words,
                       &(wg_options){.block = block.data, .no_block = options->no_block}, error);
    wg_buffer_free(&block);
    wg_list_free(letters);
    return status;
}

/* A line of a board: a column, or all its cells in reading order. */
typedef struct line {
    const wg_cell *cells;
    int step, length;
    int row; /* the cells to a row, or for a column its length */
} line;

static wg_cell cell_at(line self, int at)
{
    return at >= 0 && at < self.length ? self.cells[(ptrdiff_t)at * self.step] : WG_BLANK;
}

static bool stands_at(line self, int at, const wg_cell *word, int length)
{
    for (int i = 0; i < length; i++)
        if (cell_at(self, at + i) != word[i])
            return false;
    return true;
}

/* Whether blanks or the edges of its row set a run apart, so that it reads as a word. */
static bool stands_apart(line self, int first, int end)
{
    return first / self.row == (end - 1) / self.row &&
           (first % self.row == 0 || cell_at(self, first - 1) == WG_BLANK) &&
           (end % self.row == 0 || cell_at(self, end) == WG_BLANK);
}

/* A run is excused if a word of the goal stands whole around it, and no row's edge cuts it out. */
static bool is_excused(line self, int first, int end, const wg_cell *goal, int area)
{
    int spare = stands_apart(self, first, end) ? 0 : area;
    for (int start = 0, length; start < area; start += length + 1) {
        for (length = 0; start + length < area && goal[start + length] != WG_BLANK;)
            length++;
        for (int at = end - length; at <= first && length - (end - first) <= spare; at++)
            if (stands_at(self, at, goal + start, length))
                return true;
    }
    return false;
}

wg_blemishes wg_find_blemishes(const wg_dictionary *dictionary, const wg_cell *board,
                               const wg_cell *goal, int size)
{
    const wg_matcher *matcher = &dictionary->blocked;
    wg_blemishes found = {0};
    for (int column = 0; column <= size; column++) {
        line self = column < size ? (line){board + column, size, size, size}
                                  : (line){board, 1, size * size, size};
        uint32_t state = 0;
        for (int end = 1; end <= self.length; end++) {
            state = wg_matcher_step(matcher, state, cell_at(self, end - 1));
            int length = state & WG_MATCHED ? wg_matcher_forward_length(matcher, state) : 0;
            if (length && !is_excused(self, end - length, end, goal, size * size))
                found = (wg_blemishes){found.count + 1,
                                       column % size + (end - 1 - length / 2) * self.step};
        }
    }
    return found;
}

static void translate(const wg_dictionary *dictionary, const wg_board *board, wg_cell *cells)
{
    for (int at = 0; at < board->size * board->size; at++) {
        const wg_letter *letter = &board->alphabet.letters[board->cells[at]];
        cells[at] = wg_alphabet_find(&dictionary->alphabet, letter->text, letter->size);
    }
}

wg_blemishes wg_blemishes_of(const wg_dictionary *dictionary, const wg_scramble *puzzle)
{
    wg_cell board[WG_MAX_BOARD_CELLS] = {0}, goal[WG_MAX_BOARD_CELLS] = {0};
    translate(dictionary, puzzle->start, board);
    translate(dictionary, puzzle->goal, goal);
    return wg_find_blemishes(dictionary, board, goal, puzzle->goal->size);
}

wg_status wg_refuse_blemishes(wg_report *report)
{
    wg_report_way(report, "way.change-words");
    return WG_REFUSE(report, WG_NO_RESULT, "wont-fit.blocked");
}
