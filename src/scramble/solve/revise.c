/* Finding a short route of any moves, by simulated annealing over the route itself.
 *
 * A sketch of the route is scored by the cells that it puts in place, less a cost for each move.
 * Any one move of a shallow scramble puts a part of its line right wherever it stands, so the moves
 * are soon found, and carrying them about finds their order. The hard case is a line that was
 * turned twice: one turn by the sum of the distances, or none if they cancel, leaves only a few
 * cells wrong. So there are edits that make such a pair of turns, and trade distance within it. */
#include "scramble/solve/chance.h"
#include "scramble/solve/sketch.h"
#include "scramble/solve/solve.h"

#include <string.h>

/* A cell in place scores a nat. The figures were tuned on boards of 8×8 to 32×32. */
enum { MOVE_COST = WG_NAT, HOT = WG_NAT * 3 / 4, COOL = WG_NAT * 2 / 5 };
enum { MOST_MOVES = 32, MOST_MOVES_PER_ROW = 2 };
enum { STEPS_PER_RUN = 12000000, STEPS_AFTER_FINDING = 12000000, STEPS_PER_DRAW = 20 };

typedef struct reviser {
    const wg_trip *trip;
    wg_route *route;
    int least, most; /* moves */
    int64_t steps;
    bool has_found;
    wg_sketch sketch;
    wg_chance chance;
    int in_place;
    uint8_t start[WG_MAX_BOARD_CELLS], goal[WG_MAX_BOARD_CELLS];
} reviser;

static int draw_move(reviser *self)
{
    return wg_chance_below(&self->chance, self->sketch.turns.count);
}

static int draw_cut(reviser *self)
{
    return wg_chance_below(&self->chance, self->sketch.turns.count + 1);
}

static int draw_line(reviser *self)
{
    return wg_chance_below(&self->chance, 2 * self->sketch.size);
}

static int draw_distance(reviser *self)
{
    return 1 + wg_chance_below(&self->chance, self->sketch.size - 1);
}

static wg_turn turn_of(const reviser *self, int line, int distance)
{
    int size = self->sketch.size;
    return (wg_turn){(uint8_t)line, (uint8_t)((distance + size) % size)};
}

/* The turn of a line, at a cut, that would put the most of it in place. */
static wg_turn best_turn(reviser *self, int cut, int line)
{
    enum { BLOCK = 16, STEPS_PER_CELL = 5 };
    wg_sketch *sketch = &self->sketch;
    int size = sketch->size, best = draw_distance(self);
    uint8_t letters[2 * WG_MAX_BOARD], goal[2 * WG_MAX_BOARD] = {0};
    uint8_t right[WG_MAX_BOARD] = {0}; /* by distance */
    wg_sketch_read_line(sketch, sketch->cells, cut, line, letters);
    wg_sketch_read_line(sketch, self->goal, cut, line, goal);
    for (int block = 0; block < size; block += BLOCK)
        for (int i = 0; i < size; i++)
            for (int distance = block; distance < block + BLOCK; distance++)
                right[distance] = (uint8_t)(right[distance] + (goal[i + distance] == letters[i]));
    for (int distance = 1; distance < size; distance++)
        best = right[distance] > right[best] ? distance : best;
    sketch->spent += STEPS_PER_CELL * size + sketch->area / BLOCK;
    return turn_of(self, line, best);
}

/* Two turns of a line are as good as one, unless a move between them crosses it. */
static bool is_crossed(const reviser *self, int line, int cut, int other_cut)
{
    for (int i = WG_MIN(cut, other_cut); i < WG_MAX(cut, other_cut); i++)
        if (wg_lines_cross(self->sketch.turns.at[i].line, line))
            return true;
    return false;
}

static void insert(reviser *self, wg_edit *edit)
{
    int cut = draw_cut(self), line = draw_line(self);
    wg_edit_add(edit, cut, best_turn(self, cut, line));
}

static void drop(reviser *self, wg_edit *edit)
{
    wg_edit_remove(edit, &self->sketch, draw_move(self));
}

static void retune(reviser *self, wg_edit *edit)
{
    int index = draw_move(self);
    wg_turn old = self->sketch.turns.at[index], more = best_turn(self, index, old.line);
    wg_edit_replace(edit, &self->sketch, index,
                    turn_of(self, old.line, old.distance + more.distance));
}

static void carry(reviser *self, wg_edit *edit)
{
    int index = draw_move(self), cut = draw_cut(self);
    wg_edit_carry(edit, &self->sketch, index, cut);
}

/* Makes a part of a turn at another cut. */
static void split(reviser *self, wg_edit *edit)
{
    int index = draw_move(self), cut = draw_cut(self), part = draw_distance(self);
    wg_turn old = self->sketch.turns.at[index];
    if (!is_crossed(self, old.line, index, cut))
        return;
    wg_edit_replace(edit, &self->sketch, index, turn_of(self, old.line, old.distance - part));
    wg_edit_add(edit, cut, turn_of(self, old.line, part));
}

/* Gives a part of a turn to the next turn of its line, or all of it if nothing parts them. */
static void trade(reviser *self, wg_edit *edit)
{
    const wg_turns *turns = &self->sketch.turns;
    int index = draw_move(self), twin = index;
    wg_turn old = turns->at[index];
    do
        twin = twin + 1 < turns->count ? twin + 1 : 0;
    while (turns->at[twin].line != old.line);
    if (twin == index)
        return;
    int part = is_crossed(self, old.line, index, twin) ? draw_distance(self) : old.distance;
    wg_edit_replace(edit, &self->sketch, index, turn_of(self, old.line, old.distance - part));
    wg_edit_replace(edit, &self->sketch, twin,
                    turn_of(self, old.line, turns->at[twin].distance + part));
}

/* Turns a line at one cut, and turns it back at another. */
static void bracket(reviser *self, wg_edit *edit)
{
    int cut = draw_cut(self), other_cut = draw_cut(self), line = draw_line(self),
        distance = draw_distance(self);
    if (!is_crossed(self, line, cut, other_cut))
        return;
    wg_edit_add(edit, cut, turn_of(self, line, distance));
    wg_edit_add(edit, other_cut, turn_of(self, line, -distance));
}

/* The edit may come out empty. */
static void draw_edit(reviser *self, wg_edit *edit)
{
    static void (*const ways[])(reviser *, wg_edit *) = {
        insert, insert, insert, insert, drop,  retune,  carry,   carry,
        carry,  split,  split,  split,  trade, bracket, bracket, bracket};
    int way = self->sketch.turns.count ? wg_chance_below(&self->chance, WG_COUNT(ways)) : 0;
    ways[way](self, edit);
    self->sketch.spent += STEPS_PER_DRAW;
}

static bool arrives(const reviser *self)
{
    wg_cell end[WG_MAX_BOARD_CELLS];
    wg_sketch_play(&self->sketch, self->trip->start, end);
    return memcmp(end, self->trip->goal, wg_board_bytes(self->trip->size)) == 0;
}

static void take_route(reviser *self)
{
    wg_move moves[MOST_MOVES];
    int count = wg_sketch_moves(&self->sketch, moves);
    self->route->moves.size = 0;
    for (int i = 0; i < count; i++)
        wg_route_add(self->route, moves[i], self->trip->size);
}

/* Takes a sketch that seems to reach the goal, and allows a little longer to better it. */
static void consider(reviser *self)
{
    int saving = (int)wg_route_length(self->route) - self->sketch.turns.count;
    if (saving < (self->has_found ? 1 : 0) || !arrives(self))
        return;
    if (saving)
        take_route(self);
    self->has_found = true;
    bool is_shortest = (int)wg_route_length(self->route) <= self->least;
    self->steps = is_shortest ? 0 : WG_MIN(self->steps, self->sketch.spent + STEPS_AFTER_FINDING);
}

static void try_edit(reviser *self, int temperature)
{
    wg_sketch *sketch = &self->sketch;
    wg_edit edit = {0};
    draw_edit(self, &edit);
    if (!edit.count || sketch->turns.count + edit.growth > self->most)
        return;
    wg_sketch_try(sketch, &edit);
    int in_place = wg_sketch_in_place(sketch, self->goal);
    int loss = WG_NAT * (self->in_place - in_place) + MOVE_COST * edit.growth;
    if (loss > wg_chance_loss(&self->chance, temperature))
        return;
    wg_sketch_keep(sketch, &edit);
    self->in_place = in_place;
    if (in_place == sketch->area)
        consider(self);
}

static void run(reviser *self)
{
    wg_sketch *sketch = &self->sketch;
    wg_sketch_reset(sketch, self->start);
    self->in_place = wg_sketch_in_place(sketch, self->goal);
    int64_t length = WG_MIN(STEPS_PER_RUN, self->steps - sketch->spent),
            end = sketch->spent + length;
    while (sketch->spent < WG_MIN(end, self->steps))
        try_edit(self, wg_temperature(HOT, COOL, end - sketch->spent, length));
}

bool wg_revise(const wg_trip *trip, int least, int64_t steps, wg_route *route, bool *has_found)
{
    wg_pool pool = {0};
    reviser self = {.trip = trip, .route = route, .least = least, .steps = steps};
    self.most = WG_MIN(MOST_MOVES, MOST_MOVES_PER_ROW * trip->size);
    wg_chance_init(&self.chance, (uint64_t)steps);
    for (int i = 0; i < trip->size * trip->size; i++) {
        self.start[i] = (uint8_t)trip->start[i];
        self.goal[i] = (uint8_t)trip->goal[i];
    }
    bool has_memory = wg_sketch_init(&self.sketch, trip->size, self.most, &pool);
    while (has_memory && least <= self.most && self.sketch.spent < self.steps)
        run(&self);
    *has_found = self.has_found;
    wg_pool_free(&pool);
    return has_memory;
}
