/* Playing a trail: a word is traced a cell at a time, and is taken as soon as it is whole. */
#include "terminal/hunt.h"
#include "terminal/scenes.h"

#include <stdlib.h>

static void draw(session *self)
{
    hunt_draw(self, "Word trail", &self->controls.chosen);
}

/* A cell of the route cuts it back to there, and one that is out of reach starts another. */
static void add_cell(session *self)
{
    wg_track *route = &self->controls.chosen;
    wg_position cell = hunt_cursor(self), last = route->at[WG_MAX(route->count, 1) - 1];
    if (!wg_hunt_cell(wg_puzzle_hunt(wg_game_puzzle(self->game)), cell.row, cell.col))
        return;
    size_t place = 0;
    while (place < route->count &&
           (route->at[place].row != cell.row || route->at[place].col != cell.col))
        place++;
    bool is_far = abs(cell.row - last.row) > 1 || abs(cell.col - last.col) > 1;
    if (place == route->count && (is_far || place == WG_MAX_WORD_CELLS))
        place = 0;
    route->at[place] = cell;
    route->count = place + 1;
    if (hunt_offer(self, route) != WG_FOUND) {
        session_say(self, "Go on to the next letter. Backspace takes one back.");
        return;
    }
    route->count = 0;
    self->controls.dragging = false;
}

static void submit(session *self)
{
    if (self->controls.chosen.count)
        hunt_offer(self, &self->controls.chosen);
    self->controls.chosen.count = 0;
}

/* A drag takes only the letters that it runs over, so that it can slip between two diagonally. */
static void follow_mouse(session *self, event mouse)
{
    controls *at = &self->controls;
    wg_position cell;
    bool is_inside = viewport_cell_at(&at->view, mouse, &cell.row, &cell.col);
    wg_position letter = hunt_place_on_screen(&at->view, cell);
    bool is_new = is_inside && (cell.row != at->row || cell.col != at->col) &&
                  letter.row == mouse.down && abs(letter.col - mouse.right) <= 1;
    if (mouse.type == PRESS ? is_inside : at->dragging && is_new) {
        at->dragging = true;
        at->has_moved = mouse.type != PRESS;
        hunt_move_to(self, cell.row, cell.col);
        add_cell(self);
    }
    if (mouse.type == RELEASE && at->dragging && at->has_moved)
        submit(self);
    at->dragging &= mouse.type != RELEASE;
}

static bool handle(session *self, event input)
{
    wg_track *route = &self->controls.chosen;
    int key = input.type == KEY && !self->won ? input.key : 0;
    if (key == ' ' || (key == ENTER && !route->count))
        add_cell(self);
    else if (key == ENTER)
        submit(self);
    else if (key == ERASE)
        route->count -= route->count > 0;
    else if (!self->won && input.type >= PRESS)
        follow_mouse(self, input);
    else
        return hunt_handle(self, input);
    return true;
}

static const char *const keys[] = {"arrows or h j k l",
                                   "move the cursor; five cells with Shift",
                                   "Space",
                                   "add the cell to the route",
                                   "Backspace, Esc",
                                   "take back one cell, or all",
                                   "mouse",
                                   "drag along a word, or click its letters in turn",
                                   HUNT_KEYS};

const scene trail_scene = {
    draw, handle, "Space add   Backspace take back   i hint   n new   m menu   ? keys   q quit",
    keys, "trail"};
