#include "support/boards.h"

plain_board plain_of(const wg_board *board)
{
    plain_board plain = {""};
    int size = wg_board_size(board);
    for (int i = 0; i < size * size; i++)
        plain.text[i] = *wg_board_cell(board, i / size, i % size);
    return plain;
}

void plain_rotate(char *text, int size, wg_move move)
{
    int first = move.is_column ? move.line : move.line * size, step = move.is_column ? size : 1;
    char old[WG_MAX_BOARD];
    for (int i = 0; i < size; i++)
        old[(i + move.distance + size) % size] = text[first + i * step];
    for (int i = 0; i < size; i++)
        text[first + i * step] = old[i];
}

wg_board *board_of(const char *text)
{
    wg_options *options = options_of("");
    wg_board *board;
    OK(wg_board_read(options, text, 0, &board, &error));
    wg_options_free(options);
    return board;
}

wg_dictionary *dictionary_of(const char *words)
{
    wg_options *options = options_of("");
    wg_list *list = words ? list_of("read=words", words) : NULL;
    wg_dictionary *dictionary;
    OK(wg_dictionary_new(options, list, &dictionary, &error));
    wg_list_free(list);
    wg_options_free(options);
    return dictionary;
}

size_t replay(const char *board, const wg_solutions *solutions, size_t index)
{
    const wg_board *goal = wg_solutions_goal(solutions, index);
    int size = wg_board_size(goal);
    plain_board position;
    snprintf(position.text, sizeof position.text, "%s", board);
    size_t count;
    const wg_move *moves = wg_solutions_moves(solutions, index, &count);
    for (size_t i = 0; i < count; i++) {
        assert_in_range(moves[i].line, 0, size - 1);
        assert_in_range(abs(moves[i].distance), 1, size - 1);
        plain_rotate(position.text, size, moves[i]);
    }
    assert_string_equal(position.text, plain_of(goal).text);
    return count;
}
