#include "scramble/solve/anneal.h"

#include "scramble/solve/chance.h"
#include "scramble/solve/likelihood.h"
#include "scramble/solve/sketch.h"

#include <string.h>

/* A guess may for a while be longer than the scramble, so that a right move can join it before a
 * wrong one has left. */
enum { SPARE_MOVES = 2 };

_Static_assert(2 * WG_MOST_ANNEALED + SPARE_MOVES <= WG_MOST_SKETCHED, "a sketch holds any guess");

enum { STEPS_OF_FIRST_RUN = 40000000, RUNS_A_ROUND = 3, MOST_DOUBLINGS = 3, STEPS_PER_DRAW = 20 };

/* How one run goes, in scores. A cell in place scores a nat. */
typedef struct schedule {
    int hot, cool;
    int move_cost, lapse_cost;
} schedule;

#define NATS(number) ((int)((number) * WG_NAT))

/* The figures were tuned on boards of 6×6 to 32×32. */
static const schedule to_goal = {NATS(0.9), NATS(0.5), NATS(1), NATS(0.5)},
                      to_words = {NATS(1.35), NATS(1.15), NATS(0.4), NATS(2.25)},
                      to_words_in_fewer = {NATS(1.6), NATS(1.1), NATS(1.25), NATS(1.5)};

/* A move of a longer line changes the score by more, so a wrong one takes more heat to undo. */
enum { LEAST_HEAT_PER_ROW = WG_NAT / 8 };

typedef struct search {
    wg_annealer *task;
    const wg_model *model; /* without a goal */
    int most;              /* moves */
    schedule plan;
    wg_sketch sketch;
    wg_chance chance;
    int likeness, lapses; /* of the sketch */
    uint8_t start[WG_MAX_BOARD_CELLS], goal[WG_MAX_BOARD_CELLS];
} search;

static int draw_move(search *self)
{
    return wg_chance_below(&self->chance, self->sketch.turns.count);
}

static int draw_cut(search *self)
{
    return wg_chance_below(&self->chance, self->sketch.turns.count + 1);
}

static wg_turn turn_back(const search *self, int line)
{
    return (wg_turn){(uint8_t)line, (uint8_t)(self->sketch.size - 1)};
}

static void insert(search *self, wg_edit *edit)
{
    int cut = draw_cut(self), line = wg_chance_below(&self->chance, 2 * self->sketch.size);
    wg_edit_add(edit, cut, turn_back(self, line));
}

/* A line that was turned several times looks no better until all those turns are undone. */
static void insert_several(search *self, wg_edit *edit)
{
    wg_turn turn = turn_back(self, wg_chance_below(&self->chance, 2 * self->sketch.size));
    for (int left = 2 + wg_chance_below(&self->chance, WG_MOST_CHANGES - 1); left > 0; left--)
        wg_edit_add(edit, draw_cut(self), turn);
}

static void drop(search *self, wg_edit *edit)
{
    wg_edit_remove(edit, &self->sketch, draw_move(self));
}

/* A turn of the line that lies so many lines after that of a move. */
static wg_turn turn_beside(const search *self, int index, int lines)
{
    return turn_back(self,
                     (self->sketch.turns.at[index].line + 2 * lines) % (2 * self->sketch.size));
}

static void slide(search *self, wg_edit *edit)
{
    int index = draw_move(self),
        lines = wg_chance_below(&self->chance, 2) ? 1 : self->sketch.size - 1;
    wg_edit_replace(edit, &self->sketch, index, turn_beside(self, index, lines));
}

static void redraw(search *self, wg_edit *edit)
{
    int index = draw_move(self), lines = 1 + wg_chance_below(&self->chance, self->sketch.size - 1);
    wg_edit_replace(edit, &self->sketch, index, turn_beside(self, index, lines));
}

static void redraw_elsewhere(search *self, wg_edit *edit)
{
    int index = draw_move(self), cut = draw_cut(self),
        lines = wg_chance_below(&self->chance, self->sketch.size);
    wg_edit_remove(edit, &self->sketch, index);
    wg_edit_add(edit, cut, turn_beside(self, index, lines));
}

static void carry(search *self, wg_edit *edit)
{
    int index = draw_move(self), cut = draw_cut(self);
    wg_edit_carry(edit, &self->sketch, index, cut);
}

/* Carries two neighbours, in the order that suits the move before their new place. */
static void carry_pair(search *self, wg_edit *edit)
{
    const wg_turns *turns = &self->sketch.turns;
    int index = draw_move(self), cut = draw_cut(self);
    if (index + 1 == turns->count || (cut >= index && cut <= index + 2))
        return;
    bool is_reversed = cut && !wg_lines_cross(turns->at[cut - 1].line, turns->at[index].line);
    wg_edit_carry(edit, &self->sketch, index + is_reversed, cut);
    wg_edit_carry(edit, &self->sketch, index + !is_reversed, cut);
}

static void swap(search *self, wg_edit *edit)
{
    int index = draw_move(self), other = draw_move(self);
    wg_turn first = self->sketch.turns.at[index], second = self->sketch.turns.at[other];
    if (first.line == second.line || wg_lines_cross(first.line, second.line))
        return;
    wg_edit_replace(edit, &self->sketch, index, second);
    wg_edit_replace(edit, &self->sketch, other, first);
}

/* The edit may come out empty. */
static void draw_edit(search *self, wg_edit *edit)
{
    static void (*const ways[])(search *, wg_edit *) = {insert,
                                                        insert,
                                                        insert,
                                                        insert,
                                                        insert_several,
                                                        drop,
                                                        slide,
                                                        slide,
                                                        redraw,
                                                        redraw_elsewhere,
                                                        redraw_elsewhere,
                                                        carry,
                                                        carry,
                                                        carry,
                                                        carry_pair,
                                                        swap,
                                                        swap};
    int way = self->sketch.turns.count ? wg_chance_below(&self->chance, WG_COUNT(ways)) : 0;
    ways[way](self, edit);
    self->sketch.spent += STEPS_PER_DRAW;
}

/* Of the board that was tried last. */
static int likeness_of(search *self)
{
    enum { STEPS_PER_FOUR_CELLS = 3 };
    wg_sketch *sketch = &self->sketch;
    if (!self->model)
        return WG_NAT * wg_sketch_in_place(sketch, self->goal);
    sketch->spent += sketch->area * STEPS_PER_FOUR_CELLS / 4;
    return wg_likelihood(self->model, sketch->tried, sketch->area);
}

/* The moves that would have to be put in for columns and rows to take turns, a column first. */
static int lapses_in(const wg_turns *turns)
{
    int lapses = turns->count && !wg_is_column(turns->at[0].line);
    for (int i = 1; i < turns->count; i++)
        lapses += !wg_lines_cross(turns->at[i - 1].line, turns->at[i].line);
    return lapses;
}

static bool spells_words(const wg_dictionary *dictionary, const wg_cell *cells, int area)
{
    uint32_t node = 0;
    for (int i = 0; i < area; i++)
        if (!wg_dealing_allows(dictionary, &node, cells[i], area - i))
            return false;
    return true;
}

/* Any way to a given goal will do. Words count only if a classic scramble could start from them. */
static bool arrives(const search *self)
{
    const wg_annealer *task = self->task;
    const wg_sketch *sketch = &self->sketch;
    wg_cell end[WG_MAX_BOARD_CELLS];
    if (task->goal ? self->likeness < WG_NAT * sketch->area
                   : sketch->turns.count + self->lapses > self->most)
        return false;
    wg_sketch_play(sketch, task->board, end);
    return task->goal ? memcmp(end, task->goal, wg_board_bytes(task->size)) == 0
                      : spells_words(task->dictionary, end, sketch->area);
}

/* The first goal may have a better one close by, so the search goes on a little. */
static void report(search *self)
{
    enum { MORE_STEPS = 5000000, MORE_STEPS_PER_CELL = 50000 };
    wg_annealer *task = self->task;
    wg_move moves[WG_MOST_SKETCHED];
    task->steps =
        WG_MIN(task->steps, MORE_STEPS + (int64_t)MORE_STEPS_PER_CELL * self->sketch.area);
    task->found(task, moves, wg_sketch_moves(&self->sketch, moves));
}

static void try_edit(search *self, int temperature)
{
    wg_sketch *sketch = &self->sketch;
    wg_edit edit = {0};
    draw_edit(self, &edit);
    if (!edit.count || sketch->turns.count + edit.growth > self->most + SPARE_MOVES)
        return;
    wg_sketch_try(sketch, &edit);
    int likeness = likeness_of(self);
    /* What is left to pay for lapses. Most edits fail before those need counting. */
    int for_lapses = likeness - self->likeness - self->plan.move_cost * edit.growth +
                     self->plan.lapse_cost * self->lapses +
                     wg_chance_loss(&self->chance, temperature);
    if (for_lapses < 0)
        return;
    wg_turns turns;
    wg_sketch_preview(sketch, &edit, &turns);
    int lapses = lapses_in(&turns);
    if (self->plan.lapse_cost * lapses > for_lapses)
        return;
    wg_sketch_keep(sketch, &edit);
    bool is_news = likeness != self->likeness || lapses < self->lapses || edit.growth < 0;
    self->likeness = likeness;
    self->lapses = lapses;
    if (is_news && arrives(self))
        report(self);
}

static void run(search *self, int64_t length)
{
    wg_annealer *task = self->task;
    wg_sketch *sketch = &self->sketch;
    wg_sketch_reset(sketch, self->start);
    self->likeness = likeness_of(self);
    self->lapses = 0;
    for (int64_t left = length; left > 0 && task->steps > 0; left -= sketch->spent) {
        sketch->spent = 0;
        try_edit(self, wg_temperature(self->plan.hot, self->plan.cool, left, length));
        task->steps -= sketch->spent;
    }
}

/* Without a goal, most runs expect all the scrambles that there may be. */
static schedule plan_of(const wg_annealer *task, int runs)
{
    if (task->goal)
        return to_goal;
    schedule plan = runs % RUNS_A_ROUND ? to_words : to_words_in_fewer;
    plan.hot = WG_MAX(plan.hot, LEAST_HEAT_PER_ROW * task->size);
    return plan;
}

/* The runs grow longer with each round. */
static void run_all(search *self)
{
    const wg_annealer *task = self->task;
    for (int runs = 0; task->steps > 0; runs++) {
        self->plan = plan_of(task, runs);
        int64_t length = (int64_t)STEPS_OF_FIRST_RUN << WG_MIN(runs / RUNS_A_ROUND, MOST_DOUBLINGS);
        run(self, WG_MIN(length, task->steps));
    }
}

bool wg_anneal(wg_annealer *annealer)
{
    wg_pool pool = {0};
    search self = {.task = annealer, .most = 2 * WG_MIN(annealer->most, WG_MOST_ANNEALED)};
    const wg_cell *board = annealer->board, *goal = annealer->goal;
    for (int i = 0; i < annealer->size * annealer->size; i++) {
        self.start[i] = goal ? (uint8_t)board[i] : wg_class_of(board[i]);
        self.goal[i] = goal ? (uint8_t)goal[i] : 0;
    }
    wg_chance_init(&self.chance, (uint64_t)annealer->steps);
    self.model = goal ? NULL : wg_model_new(annealer->dictionary, &pool);
    bool has_memory = (goal || self.model) &&
                      wg_sketch_init(&self.sketch, annealer->size, self.most + SPARE_MOVES, &pool);
    if (has_memory)
        run_all(&self);
    wg_pool_free(&pool);
    return has_memory;
}
