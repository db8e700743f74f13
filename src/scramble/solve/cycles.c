/* Finishing any board by three-cycles.
 *
 * Turning a row, then a column, then each back again moves just three cells, which form an L. Any
 * three cells can be brought into an L by at most two moves, which are undone afterwards. A cycle
 * can nearly always put two cells right, so the worst case is about 8 / 2 moves a cell. In practice
 * it is under half of that, because cycles that need no set-up and put three right go first. */
#include "scramble/solve/solve.h"

#include <string.h>

typedef struct cycler {
    int size, area;
    wg_cell cells[WG_MAX_BOARD_CELLS];
    const wg_cell *goal;
    wg_route *route;
} cycler;

/* The letter of `at[1]` goes to `at[0]`, that of `at[2]` to `at[1]`, and that of `at[0]`
 * to `at[2]`. */
typedef struct cycle {
    int at[3];
} cycle;

typedef struct position {
    int row, col;
} position;

typedef struct setup {
    wg_move moves[2];
    int count;
    position at[3]; /* of the cycle's cells after those moves */
} setup;

static void set_up_with(setup *self, wg_move move, int size)
{
    if (move.distance == 0)
        return;
    self->moves[self->count++] = move;
    for (position *at = self->at; at < self->at + 3; at++)
        if ((move.is_column ? at->col : at->row) == move.line) {
            int *moved = move.is_column ? &at->row : &at->col;
            *moved = (*moved + move.distance + size) % size;
        }
}

/* Tries to bring cell `mate` into the row of cell `corner`, and the third into its column. */
static bool try_setup(const cycler *self, cycle cells, int corner, int mate, setup *result)
{
    int size = self->size, third = 3 - corner - mate;
    *result = (setup){0};
    for (int i = 0; i < 3; i++)
        result->at[i] = (position){cells.at[i] / size, cells.at[i] % size};
    position *a = &result->at[corner], *b = &result->at[mate], *c = &result->at[third];
    if (a->row == b->row && a->row == c->row) /* all in one row: take the third out of it */
        set_up_with(result, (wg_move){true, c->col, 1}, size);
    else if (a->col == b->col && a->col == c->col)
        set_up_with(result, (wg_move){false, b->row, 1}, size);
    for (int turn = 0; turn < 2 && result->count < 2; turn++)
        set_up_with(result,
                    turn ? (wg_move){false, c->row, a->col - c->col}
                         : (wg_move){true, b->col, a->row - b->row},
                    size);
    return a->row == b->row && a->col == c->col;
}

/* The cheapest set-up, and through *corner and *mate the L that it makes. */
static setup best_setup(const cycler *self, cycle cells, int *corner, int *mate)
{
    setup best = {.count = 3}, trial;
    for (int roles = 0; roles < 6; roles++) {
        int a = roles / 2, b = (a + 1 + roles % 2) % 3;
        if (try_setup(self, cells, a, b, &trial) && trial.count < best.count) {
            best = trial;
            *corner = a;
            *mate = b;
        }
    }
    return best;
}

static void apply(cycler *self, cycle cells)
{
    int corner = 0, mate = 1;
    setup before = best_setup(self, cells, &corner, &mate);
    position a = before.at[corner], b = before.at[mate], c = before.at[3 - corner - mate];
    wg_move row = {false, a.row, a.col - b.col}, column = {true, a.col, a.row - c.row};
    /* The line that turns first is the one whose letter ends in the corner. */
    bool corner_takes_from_mate = mate == (corner + 1) % 3;
    wg_move first = corner_takes_from_mate ? row : column,
            second = corner_takes_from_mate ? column : row;
    wg_move middle[] = {first, second, wg_move_inverse(first), wg_move_inverse(second)};
    for (int i = 0; i < before.count; i++)
        wg_route_add(self->route, before.moves[i], self->size);
    for (size_t i = 0; i < WG_COUNT(middle); i++)
        wg_route_add(self->route, middle[i], self->size);
    for (int i = before.count; i-- > 0;)
        wg_route_add(self->route, wg_move_inverse(before.moves[i]), self->size);
    wg_cell displaced = self->cells[cells.at[0]];
    self->cells[cells.at[0]] = self->cells[cells.at[1]];
    self->cells[cells.at[1]] = self->cells[cells.at[2]];
    self->cells[cells.at[2]] = displaced;
}

static bool is_wrong(const cycler *self, int at)
{
    return self->cells[at] != self->goal[at];
}

static int count_mended(const cycler *self, cycle cells)
{
    int mended = 0;
    for (int i = 0; i < 3; i++)
        mended += self->cells[cells.at[(i + 1) % 3]] == self->goal[cells.at[i]];
    return mended;
}

/* Applies a cycle of wrong cells that needs no set-up and puts so many right, if the corner has
 * one. */
static void mend_corner(cycler *self, int corner, int wanted)
{
    int size = self->size, row = corner / size * size;
    for (int mate = row; mate < row + size; mate++) {
        if (mate == corner || !is_wrong(self, mate))
            continue;
        bool gives = self->cells[mate] == self->goal[corner],
             takes = self->cells[corner] == self->goal[mate];
        for (int third = corner % size; third < self->area && (gives || takes || wanted < 3);
             third += size) {
            if (third == corner || !is_wrong(self, third))
                continue;
            cycle ways[] = {{{corner, mate, third}}, {{corner, third, mate}}};
            for (int way = 0; way < 2; way++)
                if (count_mended(self, ways[way]) >= wanted) {
                    apply(self, ways[way]);
                    return;
                }
        }
    }
}

/* The cycle that mends a cell and most others for its moves. */
static bool choose_cycle(const cycler *self, int target, cycle *best)
{
    enum { MOST_WEIGHED = 400 };
    int best_worth = 0, weighed = 0, corner, mate;
    for (int source = 0; source < self->area && weighed < MOST_WEIGHED; source++) {
        if (self->cells[source] != self->goal[target] || !is_wrong(self, source))
            continue;
        for (int third = 0; third < self->area; third++) {
            cycle trial = {{target, source, third}};
            if (third == target || third == source || !is_wrong(self, third))
                continue;
            int mended = count_mended(self, trial);
            if (mended == 1 && best_worth >= 24 / 4)
                continue;
            int worth = 24 * mended / (4 + 2 * best_setup(self, trial, &corner, &mate).count);
            weighed++;
            if (worth > best_worth) {
                best_worth = worth;
                *best = trial;
            }
        }
    }
    return best_worth > 0;
}

/* The last two wrong cells need a swap. Swapping two equal letters as well makes that even. */
static void swap_last_pair(cycler *self, int a)
{
    int b = a + 1;
    while (!is_wrong(self, b))
        b++;
    for (int x = 0; x < self->area; x++)
        if (x != a && x != b &&
            (self->cells[x] == self->cells[a] || self->cells[x] == self->cells[b])) {
            apply(self, self->cells[x] == self->cells[a] ? (cycle){{a, b, x}} : (cycle){{b, a, x}});
            return;
        }
    for (int x = 0; x < self->area; x++)
        for (int y = x + 1; y < self->area; y++)
            if (self->cells[x] == self->cells[y]) {
                apply(self, (cycle){{a, b, x}});
                apply(self, (cycle){{b, x, y}});
                return;
            }
}

bool wg_needs_odd_permutation(const wg_trip *trip)
{
    int area = trip->size * trip->size;
    bool is_odd = false;
    wg_cell cells[WG_MAX_BOARD_CELLS];
    memcpy(cells, trip->start, wg_board_bytes(trip->size));
    for (int at = 0; at < area; at++) {
        int source = -1;
        for (int other = at; other < area; other++)
            if (cells[other] == trip->goal[at]) {
                if (source >= 0)
                    return false;
                source = other;
            }
        is_odd ^= source > at;
        cells[WG_MAX(source, at)] = cells[at];
    }
    return is_odd;
}

bool wg_finish_by_cycles(const wg_trip *trip, wg_route *route)
{
    cycler self = {
        .size = trip->size, .area = trip->size * trip->size, .goal = trip->goal, .route = route};
    memcpy(self.cells, trip->start, wg_board_bytes(trip->size));
    if (wg_needs_odd_permutation(trip)) { /* then the size is even, and so one step is odd */
        wg_rotate(self.cells, self.size, (wg_move){false, 0, 1});
        wg_route_add(route, (wg_move){false, 0, 1}, self.size);
    }
    for (int pass = 0; pass < 3; pass++)
        for (int corner = 0; corner < self.area; corner++)
            if (is_wrong(&self, corner))
                mend_corner(&self, corner, pass == 0 ? 3 : 2);
    for (int target = 0; target < self.area; target++) {
        cycle best;
        if (is_wrong(&self, target) && choose_cycle(&self, target, &best))
            apply(&self, best);
        else if (is_wrong(&self, target))
            swap_last_pair(&self, target);
    }
    return !route->moves.failed;
}
