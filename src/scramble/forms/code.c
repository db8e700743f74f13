/* An Unscrambler as a code: its goal, and the moves from which its start follows. A game adds the
 * player's presses. */
#include "scramble/forms/code.h"

#include "scramble/play/game.h"
#include "util/buffer.h"
#include "util/error.h"

static void put_move(wg_code_writer *code, wg_move move, int size)
{
    wg_code_put(code, move.is_column, 1);
    wg_code_put(code, (uint32_t)move.line, wg_bits_for((size_t)size));
    wg_code_put_number(code,
                       (uint32_t)((size - 1 - move.distance) % size)); /* -1 is the commonest */
}

static wg_move get_move(wg_code_reader *code, int size)
{
    wg_move move = {.is_column = wg_code_get(code, 1)};
    move.line = (int)wg_code_get(code, wg_bits_for((size_t)size));
    move.distance = wg_shortest_turn(-1 - (int)wg_code_get_number(code, (uint32_t)size - 1), size);
    code->damaged |= move.line >= size;
    return move;
}

static wg_code_writer put_puzzle(const wg_scramble *puzzle, char letter, const char *extras,
                                 wg_buffer *out)
{
    int size = puzzle->goal->size;
    wg_code_writer code = wg_code_begin(
        out, letter, wg_phrase("%s%s", puzzle->is_mystery ? "mystery=yes;" : "", extras).text);
    wg_code_put_number(&code, (uint32_t)(size - WG_MIN_BOARD));
    wg_code_put_text(&code, puzzle->title);
    wg_code_put_text(&code,
                     strcmp(puzzle->language->tag, "en") == 0 ? NULL : puzzle->language->tag);
    wg_code_put_cells(&code, &puzzle->goal->alphabet, puzzle->goal->cells,
                      (size_t)size * (size_t)size);
    wg_code_put(&code, puzzle->route.optimal, 1);
    wg_code_put_number(&code, (uint32_t)wg_route_length(&puzzle->route));
    for (size_t i = 0; i < wg_route_length(&puzzle->route); i++)
        put_move(&code, wg_route_moves(&puzzle->route)[i], size);
    return code;
}

wg_status wg_scramble_encode(const void *puzzle, const char *extras, wg_buffer *out,
                             wg_error *error)
{
    wg_code_writer code = put_puzzle(puzzle, WG_SCRAMBLE_CODE, extras, out);
    return wg_code_end(&code, error);
}

wg_status wg_scramble_game_encode(const void *played, const char *extras, wg_buffer *out,
                                  wg_error *error)
{
    const wg_scramble_game *game = played;
    wg_code_writer code = put_puzzle(game->puzzle, WG_SCRAMBLE_GAME_CODE, extras, out);
    size_t presses = wg_history_length(&game->history);
    wg_code_put_number(&code, (uint32_t)presses);
    for (size_t number = 1; number <= presses; number++)
        put_move(&code, wg_history_at(&game->history, number).turn, game->board->size);
    wg_code_put_number(&code, (uint32_t)(presses - game->history.made));
    wg_code_put(&code, game->helped, 1);
    for (size_t word = 0; word < game->secrets; word++)
        wg_code_put(&code, game->known[word], 1);
    return wg_code_end(&code, error);
}

wg_status wg_scramble_progress_from_code(wg_code_reader *code, wg_scramble_game *game,
                                         wg_error *error)
{
    int size = game->board->size;
    for (uint32_t left = wg_code_get_number(code, INT32_MAX); left > 0 && !code->damaged; left--)
        if (!wg_history_add(&game->history, get_move(code, size), size))
            return WG_OUT_OF_MEMORY(error);
    game->history.made -= wg_code_get_number(code, (uint32_t)game->history.made);
    game->helped = wg_code_get(code, 1);
    for (size_t word = 0; word < game->secrets; word++)
        game->known[word] = wg_code_get(code, 1);
    WG_TRY(wg_code_status(code, error));
    wg_scramble_game_replay(game);
    return wg_buffer_finish(&game->way_out.moves, error);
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

    (*puzzle)->is_mystery = wg_code_extra(code, "mystery");
    (*puzzle)->route.optimal = wg_code_get(code, 1);
    for (uint32_t left = wg_code_get_number(code, 2 * WG_MAX_SCRAMBLES); left > 0 && !code->damaged;
         left--)
        wg_route_add(&(*puzzle)->route, get_move(code, size), size);
    WG_TRY(wg_code_status(code, error));
    wg_scramble_rewind(*puzzle);
    return WG_OK;
}

wg_status wg_scramble_from_code(wg_code_reader *code, wg_scramble **puzzle, wg_error *error)
{
    return wg_scramble_hand_over(puzzle, read_scramble(code, puzzle, error), error);
}
