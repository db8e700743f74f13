/* Typed moves and typed boards. */
#include "fuzz.h"

static void read_move(const char *text, int size)
{
    wg_move move, again;
    wg_buffer out = {0};
    if (!accepted(wg_move_read(text, size, &move, &error)))
        return;
    REQUIRE(move.line >= 0 && move.line < size);
    MUST(wg_move_write(move, &out, &error));
    MUST(wg_move_read(out.data, size, &again, &error));
    REQUIRE(again.is_column == move.is_column && again.line == move.line &&
            again.distance == move.distance);
    wg_buffer_free(&out);
}

static void read_board(const char *text, int size, const wg_options *options)
{
    wg_board *board, *again;
    wg_buffer out = {0};
    if (!accepted(wg_board_read(options, text, size, &board, &error)))
        return;
    size = wg_board_size(board);
    MUST(wg_board_draw(board, &out, &error));
    require_printable(&out);
    MUST(wg_board_write(board, &out, &error));
    MUST(wg_board_read(options, out.data, size, &again, &error));
    for (int i = 0; i < size * size; i++)
        REQUIRE(strcmp(wg_board_cell(board, i / size, i % size),
                       wg_board_cell(again, i / size, i % size)) == 0);
    wg_board_free(again);
    wg_board_free(board);
    wg_buffer_free(&out);
}

/* A form feed parts a board from its goal. */
static void interpret(const char *text, const wg_options *options)
{
    wg_board *board, *goal;
    char *copy = strdup(text), *rest = copy;
    const char *first = strsep(&rest, "\f");
    if (accepted(wg_board_interpret(options, first, rest, 0, &board, &goal, &error)))
        REQUIRE(!rest || wg_board_size(board) == wg_board_size(goal));
    wg_board_free(board);
    wg_board_free(goal);
    free(copy);
}

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    interpret(bytes, options);
    read_move(bytes, WG_MIN_BOARD);
    read_move(bytes, WG_MAX_BOARD);
    read_board(bytes, size % 2 ? 0 : WG_MIN_BOARD, options);
}
