#include "scramble/board.h"

#include "util/error.h"

wg_status wg_board_alphabet_init(wg_alphabet *alphabet, wg_pool *pool, wg_error *error)
{
    wg_cell blank;
    if (!wg_alphabet_init(alphabet, pool))
        return WG_OUT_OF_MEMORY(error);
    return wg_alphabet_add(alphabet, " ", 1, 1, &blank, error);
}

static wg_status fill(wg_board *board, const wg_alphabet *alphabet, bool same_cells,
                      const wg_cell *cells, wg_error *error)
{
    board->cells = wg_pool_alloc(&board->pool, 1, wg_board_bytes(board->size));
    if (!board->cells)
        return WG_OUT_OF_MEMORY(error);
    WG_TRY(wg_board_alphabet_init(&board->alphabet, &board->pool, error));
    if (same_cells)
        WG_TRY(wg_alphabet_copy(&board->alphabet, alphabet, error));
    for (int i = 0; i < board->size * board->size; i++)
        WG_TRY(wg_alphabet_import(&board->alphabet, alphabet, cells[i], &board->cells[i], error));
    return WG_OK;
}

static wg_status create(int size, const wg_alphabet *alphabet, bool same_cells,
                        const wg_cell *cells, wg_board **board, wg_error *error)
{
    *board = wg_pool_new_owner(sizeof **board);
    if (!*board)
        return WG_OUT_OF_MEMORY(error);
    (*board)->size = size;
    wg_status status = fill(*board, alphabet, same_cells, cells, error);
    if (status != WG_OK) {
        wg_board_free(*board);
        *board = NULL;
    }
    return status;
}

wg_status wg_board_new(int size, const wg_alphabet *alphabet, const wg_cell *cells,
                       wg_board **board, wg_error *error)
{
    return create(size, alphabet, false, cells, board, error);
}

wg_status wg_board_copy(const wg_board *source, wg_board **board, wg_error *error)
{
    return create(source->size, &source->alphabet, true, source->cells, board, error);
}

void wg_board_free(wg_board *board)
{
    if (board)
        wg_pool_free(&board->pool);
}

wg_status wg_board_check_size(int size, wg_error *error)
{
    if (size >= WG_MIN_BOARD && size <= WG_MAX_BOARD)
        return WG_OK;
    return WG_FAIL_OPTION(error, WG_BAD_INPUT, "size",
                          "past-limit.board-size least=%d most=%d size=%d", WG_MIN_BOARD,
                          WG_MAX_BOARD, size);
}

int wg_board_size(const wg_board *board)
{
    return board->size;
}

const char *wg_board_cell(const wg_board *board, int row, int col)
{
    if (row < 0 || col < 0 || row >= board->size || col >= board->size)
        return NULL;
    return board->alphabet.letters[board->cells[row * board->size + col]].text;
}

bool wg_next_run(const wg_board *board, wg_run *run)
{
    int area = board->size * board->size;
    for (run->start += run->length; run->start < area && board->cells[run->start] == WG_BLANK;)
        run->start++;
    for (run->length = 0;
         run->start + run->length < area && board->cells[run->start + run->length] != WG_BLANK;)
        run->length++;
    return run->length > 0;
}

size_t wg_count_runs(const wg_board *board)
{
    size_t count = 0;
    for (wg_run run = {0}; wg_next_run(board, &run);)
        count++;
    return count;
}
