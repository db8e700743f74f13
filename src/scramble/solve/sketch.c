#include "scramble/solve/sketch.h"

#include <string.h>

/* What the work costs, in steps. */
enum { STEPS_PER_TRY = 30, STEPS_PER_TURNED_CELL = 2, CELLS_COPIED_PER_STEP = 16 };

/* Where a line's cells lie in a board. */
typedef struct span {
    int first, stride;
} span;

static span span_of(int line, int size)
{
    return wg_is_column(line) ? (span){line / 2, size} : (span){line / 2 * size, 1};
}

static uint16_t *fates_at(const wg_sketch *sketch, int cut)
{
    return sketch->fates + (sketch->turns.count - cut) * sketch->area;
}

bool wg_sketch_init(wg_sketch *sketch, int size, int most, wg_pool *pool)
{
    int area = size * size;
    sketch->size = size;
    sketch->area = area;
    sketch->spent = 0;
    sketch->fates = WG_NEW(pool, uint16_t, (size_t)(most + 1) * (size_t)area);
    if (!sketch->fates)
        return false;
    for (int i = 0; i < area; i++)
        sketch->fates[i] = (uint16_t)i;
    return true;
}

void wg_sketch_reset(wg_sketch *sketch, const uint8_t *start)
{
    sketch->turns.count = 0;
    memcpy(sketch->cells, start, (size_t)sketch->area);
    memcpy(sketch->tried, start, (size_t)sketch->area);
}

static bool comes_before(wg_change change, wg_change other)
{
    return 2 * change.cut + change.removes < 2 * other.cut + other.removes;
}

static void add_change(wg_edit *edit, wg_change change)
{
    int at = edit->count++;
    for (; at > 0 && comes_before(change, edit->changes[at - 1]); at--)
        edit->changes[at] = edit->changes[at - 1];
    edit->changes[at] = change;
    edit->growth += change.removes ? -1 : 1;
}

void wg_edit_add(wg_edit *edit, int cut, wg_turn turn)
{
    if (turn.distance)
        add_change(edit, (wg_change){(uint8_t)cut, false, turn});
}

void wg_edit_remove(wg_edit *edit, const wg_sketch *sketch, int index)
{
    add_change(edit, (wg_change){(uint8_t)index, true, sketch->turns.at[index]});
}

void wg_edit_replace(wg_edit *edit, const wg_sketch *sketch, int index, wg_turn turn)
{
    wg_edit_add(edit, index, turn);
    wg_edit_remove(edit, sketch, index);
}

void wg_edit_carry(wg_edit *edit, const wg_sketch *sketch, int index, int cut)
{
    if (cut == index || cut == index + 1)
        return;
    wg_edit_add(edit, cut, sketch->turns.at[index]);
    wg_edit_remove(edit, sketch, index);
}

void wg_sketch_read_line(const wg_sketch *sketch, const uint8_t *cells, int cut, int line,
                         uint8_t letters[2 * WG_MAX_BOARD])
{
    int size = sketch->size;
    span along = span_of(line, size);
    const uint16_t *fates = fates_at(sketch, cut) + along.first;
    for (int i = 0; i < size; i++)
        letters[i] = letters[size + i] = cells[fates[i * along.stride]];
}

static void try_change(wg_sketch *sketch, wg_change change)
{
    int size = sketch->size;
    span along = span_of(change.turn.line, size);
    const uint16_t *fates = fates_at(sketch, change.cut) + along.first;
    uint8_t letters[2 * WG_MAX_BOARD], *tried = sketch->tried;
    wg_sketch_read_line(sketch, tried, change.cut, change.turn.line, letters);
    const uint8_t *turned =
        letters + (change.removes ? change.turn.distance : size - change.turn.distance);
    for (int i = 0; i < size; i++)
        tried[fates[i * along.stride]] = turned[i];
}

void wg_sketch_try(wg_sketch *sketch, const wg_edit *edit)
{
    memcpy(sketch->tried, sketch->cells, (size_t)sketch->area);
    for (int i = 0; i < edit->count; i++)
        try_change(sketch, edit->changes[i]);
    sketch->spent += STEPS_PER_TRY + sketch->area / CELLS_COPIED_PER_STEP +
                     STEPS_PER_TURNED_CELL * edit->count * sketch->size;
}

void wg_sketch_preview(const wg_sketch *sketch, const wg_edit *edit, wg_turns *turns)
{
    *turns = sketch->turns;
    for (int i = edit->count - 1; i >= 0; i--) {
        wg_change change = edit->changes[i];
        wg_turn *at = turns->at + change.cut;
        size_t later = (size_t)(turns->count - change.cut - change.removes);
        memmove(at + !change.removes, at + change.removes, later * sizeof *at);
        if (!change.removes)
            *at = change.turn;
        turns->count += change.removes ? -1 : 1;
    }
}

/* Works out the fates at a cut from those at the next. */
static void find_fates(wg_sketch *sketch, int cut)
{
    int size = sketch->size;
    wg_turn turn = sketch->turns.at[cut];
    span along = span_of(turn.line, size);
    const uint16_t *next = fates_at(sketch, cut + 1);
    uint16_t *fates = fates_at(sketch, cut);
    memcpy(fates, next, (size_t)sketch->area * sizeof *fates);
    for (int from = 0, to = turn.distance; from < size; from++, to = to + 1 < size ? to + 1 : 0)
        fates[along.first + from * along.stride] = next[along.first + to * along.stride];
    sketch->spent += sketch->area / CELLS_COPIED_PER_STEP + STEPS_PER_TURNED_CELL * size;
}

void wg_sketch_keep(wg_sketch *sketch, const wg_edit *edit)
{
    wg_change last = edit->changes[edit->count - 1];
    wg_turns turns;
    wg_sketch_preview(sketch, edit, &turns);
    sketch->turns = turns;
    memcpy(sketch->cells, sketch->tried, (size_t)sketch->area);
    for (int cut = last.cut + last.removes + edit->growth - 1; cut >= 0; cut--)
        find_fates(sketch, cut);
}

int wg_sketch_in_place(const wg_sketch *sketch, const uint8_t *goal)
{
    uint16_t in_place = 0;
    for (int i = 0; i < sketch->area; i++)
        in_place = (uint16_t)(in_place + (sketch->tried[i] == goal[i]));
    return in_place;
}

void wg_sketch_play(const wg_sketch *sketch, const wg_cell *start, wg_cell *end)
{
    const uint16_t *fates = fates_at(sketch, 0);
    for (int i = 0; i < sketch->area; i++)
        end[fates[i]] = start[i];
}

int wg_sketch_moves(const wg_sketch *sketch, wg_move *moves)
{
    for (int i = 0; i < sketch->turns.count; i++) {
        wg_turn turn = sketch->turns.at[i];
        moves[i] = (wg_move){wg_is_column(turn.line), turn.line / 2,
                             wg_shortest_turn(turn.distance, sketch->size)};
    }
    return sketch->turns.count;
}
