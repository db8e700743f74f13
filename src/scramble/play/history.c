#include "scramble/play/history.h"

#include "util/buffer.h"

wg_press wg_history_at(const wg_history *history, size_t number)
{
    const wg_press *presses = (const void *)history->presses.data;
    return number ? presses[number - 1] : (wg_press){0};
}

bool wg_history_add(wg_history *history, wg_move turn, int size)
{
    wg_press last = wg_history_at(history, history->made),
             next = {.top = turn, .below = history->made, .moves = last.moves + 1};
    if (turn.distance == 0) {
        next = (wg_press){0};
    } else if (last.moves && wg_same_line(last.top, turn)) {
        last.top.distance = wg_shortest_turn(last.top.distance + turn.distance, size);
        next = last.top.distance ? last : wg_history_at(history, last.below);
    }
    next.turn = turn;
    if (!wg_buffer_reserve(&history->presses, sizeof next))
        return false;
    history->presses.size = history->made++ * sizeof next;
    wg_buffer_append(&history->presses, &next, sizeof next);
    return true;
}
