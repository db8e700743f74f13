#include "scramble/clean.h"

#include "core/buffer.h"
#include "core/options.h"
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
        wg_matcher_build(&dictionary->blocked, &dictionary->pool, letters, blocked, error);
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

/* A run has no blank, so wherever the goal has it, it is inside a word. */
static bool is_in_goal(const wg_cell *run, int length, int step, const wg_cell *goal, int area)
{
    for (int start = 0; start + length <= area; start++) {
        int same = 0;
        for (int at = 0; same < length && goal[start + same] == run[at]; at += step)
            same++;
        if (same == length)
            return true;
    }
    return false;
}

wg_blemishes wg_find_blemishes(const wg_dictionary *dictionary, const wg_cell *board,
                               const wg_cell *goal, int size)
{
    const wg_matcher *matcher = &dictionary->blocked;
    wg_blemishes found = {0};
    for (int line = 0; line < 2 * size; line++) {
        int step = line < size ? 1 : size, at = line < size ? line * size : line - size;
        uint32_t state = 0;
        for (int i = 0; i < size; i++, at += step) {
            state = wg_matcher_step(matcher, state, board[at]);
            int length = state & WG_MATCHED ? wg_matcher_forward_length(matcher, state) : 0;
            int first = at - (length - 1) * step;
            if (length && !is_in_goal(board + first, length, step, goal, size * size))
                found = (wg_blemishes){found.count + 1, at - length / 2 * step};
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
