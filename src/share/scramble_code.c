/* An Unscrambler as a share code: its goal, and the moves from which its start follows. */
#include "scramble/puzzle.h"
#include "share/kinds.h"

#include <wordgrid/saved.h>

wg_status wg_scramble_write_code(const wg_scramble *puzzle, wg_buffer *out, wg_error *error)
{
    int size = puzzle->goal->size;
    wg_code_writer code = wg_code_begin(out, WG_SCRAMBLE_CODE);
    wg_code_put_number(&code, (uint32_t)(size - WG_MIN_BOARD));
    wg_code_put_text(&code, puzzle->title);
    wg_code_put_text(&code,
                     strcmp(puzzle->language->tag, "en") == 0 ? NULL : puzzle->language->tag);
    wg_code_put_cells(&code, &puzzle->goal->alphabet, puzzle->goal->cells,
                      (size_t)size * (size_t)size);
    wg_code_put(&code, puzzle->route.optimal, 1);
    wg_code_put_number(&code, (uint32_t)wg_route_length(&puzzle->route));
    for (size_t i = 0; i < wg_route_length(&puzzle->route); i++) {
        wg_move move = wg_route_moves(&puzzle->route)[i];
        wg_code_put(&code, move.is_column, 1);
        wg_code_put(&code, (uint32_t)move.line, wg_bits_for((size_t)size));
        wg_code_put_number(&code,
                           (uint32_t)((size - 1 - move.distance) % size)); /* -1 is the commonest */
    }
    return wg_code_end(&code, error);
}

static wg_status read_scramble(wg_code_reader *code, wg_scramble **puzzle, wg_error *error)
{
    int size = WG_MIN_BOARD + (int)wg_code_get_number(code, WG_MAX_BOARD - WG_MIN_BOARD);
    const char *title = wg_code_get_text(code), *tag = wg_code_get_text(code);
    wg_alphabet alphabet;
    wg_cell goal[WG_MAX_BOARD_CELLS] = {0};
    WG_TRY(wg_board_alphabet_init(&alphabet, &code->pool, error));
    wg_code_get_cells(code, &alphabet, goal, (size_t)size * (size_t)size);
    for (int at = 0; at < size * size; at++)
        code->damaged |= goal[at] < WG_BLANK;
    WG_TRY(wg_code_status(code, error));
    WG_TRY(wg_scramble_new(size, &alphabet, goal, puzzle, error));
    (*puzzle)->title = wg_pool_string(&(*puzzle)->pool, title);
    WG_TRY(wg_language_find(tag ? tag : "en", &(*puzzle)->language, error));

    (*puzzle)->route.optimal = wg_code_get(code, 1);
    for (uint32_t left = wg_code_get_number(code, 2 * WG_MAX_SCRAMBLES); left > 0 && !code->damaged;
         left--) {
        wg_move move = {.is_column = wg_code_get(code, 1)};
        move.line = (int)wg_code_get(code, wg_bits_for((size_t)size));
        move.distance =
            wg_shortest_turn(-1 - (int)wg_code_get_number(code, (uint32_t)size - 2), size);
        code->damaged |= move.line >= size;
        wg_buffer_append(&(*puzzle)->route.moves, &move, sizeof move);
    }
    WG_TRY(wg_code_status(code, error));
    wg_scramble_rewind(*puzzle);
    return WG_OK;
}

wg_status wg_scramble_from_code(wg_code_reader *code, wg_scramble **puzzle, wg_error *error)
{
    return wg_scramble_hand_over(puzzle, read_scramble(code, puzzle, error), error);
}
