/* The screens of the game. */
#ifndef WG_TERMINAL_SCENES_H
#define WG_TERMINAL_SCENES_H

#include "terminal/session.h"

extern const scene menu_scene, board_scene, grid_scene, trail_scene;

/* menu.c: sets the menu's first choices, and starts a puzzle like the present one. */
void menu_init(session *self);
wg_status menu_start_another(session *self, wg_error *error);

/* record.c: draws the player's streak, bests and latest wins, in a column. */
void record_draw(const session *self, int top, int left);

#endif
