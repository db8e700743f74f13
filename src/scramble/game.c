/* The game always holds a way to the goal: at first par, and after a move, that move undone and
 * then the way from before. A hint may shorten it but never needs to, so there is a hint at once
 * from any position, and following hints uses the way up. */
#include "scramble/game.h"

#include "core/buffer.h"
#include "core/error.h"

#include <string.h>

enum { HINT_STEPS = 60000000 };

wg_status wg_scramble_game_new(const wg_scramble *puzzle, wg_scramble_game **game, wg_error *error)
{
    wg_scramble_game *self = *game = wg_pool_new_owner(sizeof *self);
    wg_status status =
        self ? wg_scramble_copy(puzzle, &self->puzzle, error) : WG_OUT_OF_MEMORY(error);
    if (status == WG_OK)
        status = wg_board_copy(self->puzzle->start, &self->board, error);
    if (status == WG_OK) {
        wg_scramble_game_reset(self);
        status = wg_buffer_finish(&self->way_out.moves, error);
    }
    if (status != WG_OK) {
        wg_scramble_game_free(self);
        *game = NULL;
    }
    return status;
}

void wg_scramble_game_free(wg_scramble_game *game)
{
    if (game) {
        wg_scramble_free(game->puzzle);
        wg_board_free(game->board);
        wg_buffer_free(&game->history);
        wg_route_free(&game->way_out);
        wg_pool_free(&game->pool);
    }
}

static void set_way(wg_scramble_game *game, const wg_route *to_goal)
{
    game->way_out.moves.size = 0;
    wg_route_add_reversed(&game->way_out, to_goal, game->board->size);
    game->way_out.optimal = to_goal->optimal;
}

void wg_scramble_game_reset(wg_scramble_game *game)
{
    memcpy(game->board->cells, game->puzzle->start->cells, wg_board_bytes(game->board->size));
    game->history.size = game->made = 0;
    game->shows_hint = false;
    set_way(game, &game->puzzle->route);
    game->way_is_searched = game->way_out.optimal;
}

static void turn(wg_scramble_game *game, wg_move move)
{
    size_t before = wg_route_length(&game->way_out);
    game->shows_hint = false;
    wg_rotate(game->board->cells, game->board->size, move);
    wg_route_add(&game->way_out, move, game->board->size);
    /* The rest of a shortest way is a shortest way. */
    game->way_out.optimal &= wg_route_length(&game->way_out) < before;
    game->way_is_searched = game->way_out.optimal;
}

static wg_move *history_of(const wg_scramble_game *game)
{
    return (void *)game->history.data;
}

wg_status wg_scramble_game_move(wg_scramble_game *game, wg_move move, wg_error *error)
{
    WG_TRY(wg_move_check(move, game->board->size, error));
    if (!wg_buffer_reserve(&game->history, sizeof move) ||
        !wg_buffer_reserve(&game->way_out.moves, sizeof move))
        return WG_OUT_OF_MEMORY(error);
    if (move.distance == 0)
        return WG_OK;
    turn(game, move);
    if (game->made && wg_same_line(history_of(game)[game->made - 1], move))
        move.distance += history_of(game)[--game->made].distance;
    move.distance = wg_shortest_turn(move.distance, game->board->size);
    if (move.distance)
        history_of(game)[game->made++] = move;
    game->history.size = game->made * sizeof move;
    return WG_OK;
}

static const wg_move *last_move(const wg_scramble_game *game)
{
    return game->made ? &history_of(game)[game->made - 1] : NULL;
}

static const wg_move *undone_move(const wg_scramble_game *game)
{
    return game->made * sizeof(wg_move) < game->history.size ? &history_of(game)[game->made] : NULL;
}

bool wg_scramble_game_undo(wg_scramble_game *game)
{
    const wg_move *last = last_move(game);
    if (last) {
        turn(game, wg_move_inverse(*last));
        game->made--;
    }
    return last != NULL;
}

bool wg_scramble_game_redo(wg_scramble_game *game)
{
    const wg_move *undone = undone_move(game);
    if (undone) {
        turn(game, *undone);
        game->made++;
    }
    return undone != NULL;
}

static wg_status search_for_way(wg_scramble_game *game, wg_error *error)
{
    wg_trip trip = {game->board->size, game->board->cells, game->puzzle->goal->cells};
    wg_route to_goal = {0};
    wg_route_add_reversed(&to_goal, &game->way_out, trip.size);
    wg_status status = wg_buffer_finish(&to_goal.moves, error);
    if (status == WG_OK)
        status = wg_improve_route(&trip, HINT_STEPS, &to_goal, error);
    if (status == WG_OK)
        set_way(game, &to_goal);
    game->way_is_searched = status == WG_OK;
    wg_route_free(&to_goal);
    return status;
}

static void describe_hint(const wg_scramble_game *game, wg_move *move, size_t *left, bool *optimal)
{
    size_t length = wg_route_length(&game->way_out);
    *move = wg_route_moves(&game->way_out)[length - 1];
    move->distance = wg_shortest_turn(-move->distance, game->board->size);
    if (left)
        *left = length;
    if (optimal)
        *optimal = game->way_out.optimal;
}

wg_status wg_scramble_game_hint(wg_scramble_game *game, wg_move *move, size_t *left, bool *optimal,
                                wg_error *error)
{
    if (wg_scramble_game_won(game))
        return WG_FAIL(error, WG_NO_RESULT, "the board is solved");
    if (!game->way_is_searched)
        WG_TRY(search_for_way(game, error));
    WG_TRY(wg_buffer_finish(&game->way_out.moves, error));
    describe_hint(game, move, left, optimal);
    game->helped = true;
    return WG_OK;
}

bool wg_scramble_game_shown(const wg_scramble_game *game, wg_move *move, size_t *left,
                            bool *optimal)
{
    if (game->shows_hint)
        describe_hint(game, move, left, optimal);
    return game->shows_hint;
}

bool wg_scramble_game_allows(const wg_scramble_game *game, wg_action action)
{
    switch (action) {
    case WG_MOVE:
    case WG_HELP:
        return !wg_scramble_game_won(game);
    case WG_UNDO:
        return last_move(game) != NULL;
    case WG_REDO:
        return undone_move(game) != NULL;
    case WG_RESET:
        return true;
    }
    return false;
}

static wg_status help(wg_scramble_game *game, wg_move *made, wg_error *error)
{
    wg_move hint;
    if (wg_scramble_game_shown(game, made, NULL, NULL))
        return wg_scramble_game_move(game, *made, error);
    WG_TRY(wg_scramble_game_hint(game, &hint, NULL, NULL, error));
    game->shows_hint = true;
    return WG_OK;
}

wg_status wg_scramble_game_act(wg_scramble_game *game, wg_action action, wg_move *move,
                               wg_error *error)
{
    bool is_allowed = wg_scramble_game_allows(game, action);
    if (!is_allowed || action != WG_MOVE)
        *move = (wg_move){0};
    if (!is_allowed)
        return WG_OK;
    switch (action) {
    case WG_MOVE:
        return wg_scramble_game_move(game, *move, error);
    case WG_HELP:
        return help(game, move, error);
    case WG_UNDO:
        *move = wg_move_inverse(*last_move(game));
        wg_scramble_game_undo(game);
        break;
    case WG_REDO:
        *move = *undone_move(game);
        wg_scramble_game_redo(game);
        break;
    case WG_RESET:
        wg_scramble_game_reset(game);
        break;
    }
    return WG_OK;
}

const wg_scramble *wg_scramble_game_puzzle(const wg_scramble_game *game)
{
    return game->puzzle;
}

bool wg_scramble_game_helped(const wg_scramble_game *game)
{
    return game->helped;
}

const wg_board *wg_scramble_game_board(const wg_scramble_game *game)
{
    return game->board;
}

size_t wg_scramble_game_moves(const wg_scramble_game *game)
{
    return game->made;
}

bool wg_scramble_game_won(const wg_scramble_game *game)
{
    return memcmp(game->board->cells, game->puzzle->goal->cells,
                  wg_board_bytes(game->board->size)) == 0;
}
