#include "trail/route.h"

int wg_direction_between(const wg_grid *grid, int from, int to)
{
    static const int directions[3][3] = {{7, 0, 1}, {6, -1, 2}, {5, 4, 3}};
    int down = wg_grid_row(grid, to) - wg_grid_row(grid, from) + 1,
        right = wg_grid_col(grid, to) - wg_grid_col(grid, from) + 1;
    return down >= 0 && down < 3 && right >= 0 && right < 3 ? directions[down][right] : -1;
}

int wg_count_turns(const wg_grid *grid, int turns, const int *cells, int count)
{
    int made = 0;
    for (int i = 1, before = 0; i < count; i++) {
        int direction = wg_direction_between(grid, cells[i - 1], cells[i]);
        bool is_turn = i > 1 && direction != before;
        if (direction < 0 || (turns == WG_TURNS_SQUARE && direction % 2))
            return -1;
        if (turns == WG_TURNS_ONE && is_turn &&
            (made || (direction - before + WG_DIRECTIONS) % 4 != 2))
            return -1;
        made += is_turn;
        before = direction;
    }
    return made;
}

bool wg_is_route(const wg_grid *grid, int turns, const int *cells, int count)
{
    for (int i = 0; i < count; i++)
        for (int k = 0; k < i; k++)
            if (cells[i] == cells[k])
                return false;
    return wg_count_turns(grid, turns, cells, count) >= (turns == WG_TURNS_ONE && count > 2);
}
