/* The game always holds a way to the goal: at first par, and after a move, that move undone and
 * then the way from before. A hint may shorten it but never needs to, so there is a hint at once
 * from any position, and following hints uses the way up. */
#include "scramble/play/game.h"

#include "util/buffer.h"
#include "util/error.h"

#include <string.h>

enum { HINT_STEPS = 60000000 };

wg_status wg_scramble_game_new(const wg_scramble *puzzle, wg_scramble_game **game, wg_error *error)
{
    wg_scramble_game *self = *game = wg_pool_new_owner(sizeof *self);
    wg_status status =
        self ? wg_scramble_copy(puzzle, &self->puzzle, error) : WG_OUT_OF_MEMORY(error);
    if (status == WG_OK)
        status = wg_board_copy(self->puzzle->start, &self->board, error);
    if (status == WG_OK && puzzle->is_mystery) {
        self->secrets = wg_count_runs(puzzle->goal);
        self->known = WG_NEW(&self->pool, bool, self->secrets);
        status = self->pool.failed ? WG_OUT_OF_MEMORY(error) : WG_OK;
    }
    if (status == WG_OK) {
        self->gives_hints = true;
        wg_scramble_game_replay(self);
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
        wg_buffer_free(&game->history.presses);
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

static void show_start(wg_scramble_game *game)
{
    memcpy(game->board->cells, game->puzzle->start->cells, wg_board_bytes(game->board->size));
    game->shows_hint = false;
}

static void judge(wg_scramble_game *game)
{
    game->is_won = memcmp(game->board->cells, game->puzzle->goal->cells,
                          wg_board_bytes(game->board->size)) == 0;
    wg_note_spelled(game);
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

void wg_scramble_game_replay(wg_scramble_game *game)
{
    const wg_history *history = &game->history;
    size_t number = history->made;
    while (wg_history_at(history, number).turn.distance)
        number--;
    game->is_watched = false;
    show_start(game);
    set_way(game, &game->puzzle->route);
    game->way_is_searched = game->way_out.optimal;
    while (number < history->made)
        turn(game, wg_history_at(history, ++number).turn);
    judge(game);
}

/* Follows the history, once a press in it has been made or taken back. */
static void follow(wg_scramble_game *game, wg_move move)
{
    if (!move.distance || !wg_scramble_game_moves(game) || game->is_watched) {
        wg_scramble_game_replay(game);
        return;
    }
    turn(game, move);
    judge(game);
}

static wg_status press(wg_scramble_game *game, wg_move move, wg_error *error)
{
    if (!wg_buffer_reserve(&game->way_out.moves, sizeof move) ||
        !wg_history_add(&game->history, move, game->board->size))
        return WG_OUT_OF_MEMORY(error);
    follow(game, move);
    return WG_OK;
}

wg_status wg_scramble_game_move(wg_scramble_game *game, wg_move move, wg_error *error)
{
    WG_TRY(wg_move_check(move, game->board->size, error));
    move.distance = wg_shortest_turn(move.distance, game->board->size);
    return move.distance ? press(game, move, error) : WG_OK;
}

void wg_scramble_game_reset(wg_scramble_game *game)
{
    game->history.presses.size = game->history.made = 0;
    wg_scramble_game_replay(game);
}

/* A player who is on the way to par is kept on it, so that hints never show par to be too high. */
static wg_status search_for_way(wg_scramble_game *game, wg_error *error)
{
    wg_trip trip = {game->board->size, game->board->cells, game->puzzle->goal->cells};
    size_t length = wg_route_length(&game->way_out);
    if (wg_scramble_game_moves(game) + length <= wg_route_length(&game->puzzle->route)) {
        game->way_out.optimal = (size_t)wg_least_moves(&trip) >= length;
        return WG_OK;
    }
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
    const wg_route *way = game->is_watched ? &game->puzzle->route : &game->way_out;
    size_t length = wg_route_length(way);
    *move = game->is_watched ? wg_route_moves(way)[game->step]
                             : wg_move_inverse(wg_route_moves(way)[length - 1]);
    move->distance = wg_shortest_turn(move->distance, game->board->size);
    if (left)
        *left = length - (game->is_watched ? game->step : 0);
    if (optimal)
        *optimal = way->optimal;
}

wg_status wg_scramble_game_hint(wg_scramble_game *game, wg_move *move, size_t *left, bool *optimal,
                                wg_error *error)
{
    if (game->is_won || !game->gives_hints)
        return WG_FAIL(error, WG_NO_RESULT, game->is_won ? "no-hint.solved" : "no-hint.withheld");
    if (game->is_watched)
        wg_scramble_game_replay(game);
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
    bool is_shown = game->is_watched ? wg_scramble_game_allows(game, WG_REDO) : game->shows_hint;
    if (is_shown)
        describe_hint(game, move, left, optimal);
    return is_shown;
}

bool wg_scramble_game_allows(const wg_scramble_game *game, wg_action action)
{
    size_t done = game->is_watched ? game->step : game->history.made,
           all = game->is_watched ? wg_route_length(&game->puzzle->route)
                                  : wg_history_length(&game->history);
    switch (action) {
    case WG_MOVE:
        return !game->is_won && !game->is_watched;
    case WG_HELP:
        return !game->is_won && !game->is_watched && game->gives_hints;
    case WG_UNDO:
        return done > 0;
    case WG_REDO:
        return done < all;
    case WG_RESET:
        return true;
    case WG_WATCH:
        return game->gives_hints || game->is_won;
    }
    return false;
}

static wg_status help(wg_scramble_game *game, wg_move *made, wg_error *error)
{
    wg_move hint;
    if (wg_scramble_game_shown(game, made, NULL, NULL))
        return wg_scramble_game_move(game, *made, error);
    if (wg_give_word(game))
        return WG_OK;
    WG_TRY(wg_scramble_game_hint(game, &hint, NULL, NULL, error));
    game->shows_hint = true;
    return WG_OK;
}

/* The board shows the solution, and the history waits. */
static void watch(wg_scramble_game *game, wg_action action, wg_move *made)
{
    const wg_move *moves = wg_route_moves(&game->puzzle->route);
    if (action == WG_WATCH && game->is_watched) {
        wg_scramble_game_replay(game);
    } else if (action == WG_WATCH || action == WG_RESET) {
        game->is_watched = game->was_watched = true;
        game->helped |= !game->is_won;
        game->step = 0;
        show_start(game);
    } else {
        *made = action == WG_REDO ? moves[game->step++] : wg_move_inverse(moves[--game->step]);
        wg_rotate(game->board->cells, game->board->size, *made);
    }
}

wg_status wg_scramble_game_act(wg_scramble_game *game, wg_action action, wg_move *move,
                               wg_error *error)
{
    wg_history *history = &game->history;
    bool is_allowed = wg_scramble_game_allows(game, action);
    game->given = (wg_run){0};
    if (!is_allowed || action != WG_MOVE)
        *move = (wg_move){0};
    if (!is_allowed)
        return WG_OK;
    wg_action own = game->is_watched ? WG_WATCH : action;
    switch (own) {
    case WG_MOVE:
        return wg_scramble_game_move(game, *move, error);
    case WG_HELP:
        return help(game, move, error);
    case WG_RESET:
        return wg_scramble_game_moves(game) ? press(game, *move, error) : WG_OK;
    case WG_UNDO:
        *move = wg_move_inverse(wg_history_at(history, history->made--).turn);
        follow(game, *move);
        break;
    case WG_REDO:
        *move = wg_history_at(history, ++history->made).turn;
        follow(game, *move);
        break;
    case WG_WATCH:
        watch(game, action, move);
        break;
    }
    return WG_OK;
}

bool wg_scramble_game_watched(const wg_scramble_game *game, size_t *step)
{
    if (step)
        *step = game->is_watched ? game->step : 0;
    return game->is_watched;
}

const wg_scramble *wg_scramble_game_puzzle(const wg_scramble_game *game)
{
    return game->puzzle;
}

const wg_board *wg_scramble_game_board(const wg_scramble_game *game)
{
    return game->board;
}

size_t wg_scramble_game_moves(const wg_scramble_game *game)
{
    return wg_history_at(&game->history, game->history.made).moves;
}

bool wg_scramble_game_won(const wg_scramble_game *game)
{
    return game->is_won;
}
