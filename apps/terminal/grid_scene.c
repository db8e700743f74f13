/* Playing a word search: a word is picked by its two ends. */
#include "terminal/hunt.h"
#include "terminal/scenes.h"

#include <stdlib.h>

static void draw(session *self)
{
    const controls *at = &self->controls;
    wg_position from = at->chosen.at[0];
    int down = at->row - from.row, right = at->col - from.col,
        steps = WG_MAX(abs(down), abs(right));
    bool is_straight = !down || !right || abs(down) == abs(right);
    wg_track line = at->chosen;
    for (int i = 1; line.count && is_straight && i <= steps && i < WG_MAX_WORD_CELLS; i++)
        line.at[line.count++] =
            (wg_position){from.row + i * down / steps, from.col + i * right / steps};
    hunt_draw(self, "Word search", &line);
}

static void mark_end(session *self)
{
    wg_track *ends = &self->controls.chosen;
    ends->at[ends->count++] = hunt_cursor(self);
    if (ends->count == 1) {
        session_say(self, "Now pick the word's other end.");
        return;
    }
    hunt_offer(self, ends);
    ends->count = 0;
}

/* A drag picks both ends, and a click one. */
static void follow_mouse(session *self, event mouse)
{
    controls *at = &self->controls;
    int row, col;
    bool is_inside = viewport_cell_at(&at->view, mouse, &row, &col);
    if (mouse.type == PRESS ? is_inside : at->dragging)
        hunt_move_to(self, row, col);
    if (mouse.type == PRESS && is_inside) {
        mark_end(self);
        at->dragging = at->chosen.count > 0;
    } else if (mouse.type == RELEASE && at->dragging) {
        at->dragging = false;
        if (at->row != at->chosen.at[0].row || at->col != at->chosen.at[0].col)
            mark_end(self);
    }
}

static bool handle(session *self, event input)
{
    if (!self->won && input.type == KEY && (input.key == ENTER || input.key == ' '))
        mark_end(self);
    else if (!self->won && input.type >= PRESS)
        follow_mouse(self, input);
    else
        return hunt_handle(self, input);
    return true;
}

static const char *const keys[] = {"arrows or h j k l",
                                   "move the cursor; five cells with Shift",
                                   "Space or Enter",
                                   "pick a word's first cell, then its last",
                                   "mouse",
                                   "drag along a word, or click both its ends",
                                   "Esc",
                                   "drop the first cell",
                                   HUNT_KEYS};

const scene grid_scene = {draw, handle,
                          "Space pick an end   c clues   i hint   n new   m menu   ? keys   q quit",
                          keys, "search"};
