/* Playing the Unscrambler. */
#include "terminal/scenes.h"

#include <string.h>

enum { STEP_MS = 900, NO_AXIS = 0, ALONG_ROW, ALONG_COLUMN };

static wg_scramble_game *game_of(const session *self)
{
    return wg_game_scramble(self->game);
}

static const wg_scramble *puzzle_of(const session *self)
{
    return wg_scramble_game_puzzle(game_of(self));
}

static int size_of(const session *self)
{
    return wg_board_size(wg_scramble_goal(puzzle_of(self)));
}

/* Between the board's columns and the screen's, in either direction. */
static int mirror(const session *self, int col)
{
    return wg_scramble_is_rtl(puzzle_of(self)) ? size_of(self) - 1 - col : col;
}

static void draw_rule(const viewport *view, int row, const char *const parts[3])
{
    for (int x = 0, end = view->cols * view->col_step; x <= end; x++)
        screen_put(row, view->left - 2 + x, 1, FAINT, "%s",
                   x % view->col_step ? "─" : parts[(x > 0) + (x == end)]);
}

static void draw_frame(const viewport *view)
{
    static const char *const joints[][3] = {{"╭", "┬", "╮"}, {"├", "┼", "┤"}, {"╰", "┴", "╯"}};
    for (int row = 0; row <= view->rows; row++) {
        draw_rule(view, view->top - 1 + 2 * row, joints[(row > 0) + (row == view->rows)]);
        for (int col = 0; col <= view->cols && row < view->rows; col++)
            screen_put(view->top + 2 * row, view->left - 2 + col * view->col_step, 1, FAINT, "│");
    }
}

static void draw_cell(const session *self, const wg_board *board, int row, int shown_col, int width)
{
    const controls *at = &self->controls;
    int col = mirror(self, shown_col),
        y = at->view.top + (row - at->view.first_row) * at->view.row_step;
    int x = at->view.left + (shown_col - at->view.first_col) * at->view.col_step;
    const char *letter = wg_board_cell(board, row, col);
    bool is_right = at->shows_goal || wg_scramble_game_is_lit(game_of(self), row, col);
    wg_move hint;
    bool is_hinted = wg_scramble_game_shown(game_of(self), &hint, NULL, NULL) &&
                     hint.line == (hint.is_column ? col : row);
    screen_put(y, x, width,
               (is_right         ? RIGHT
                : *letter == ' ' ? FAINT
                                 : PLAIN) |
                   (is_hinted ? MARKED : PLAIN),
               "%s", *letter == ' ' ? "·" : wg_game_letter(self->game, letter));
    if (row == at->row && shown_col == at->col && wg_scramble_game_allows(game_of(self), WG_MOVE)) {
        screen_put(y, x - 1, 1, ACCENT, "[");
        screen_put(y, x + width, 1, ACCENT, "]");
    }
}

static void draw_board(session *self, int top)
{
    const wg_board *board = self->controls.shows_goal ? wg_scramble_goal(puzzle_of(self))
                                                      : wg_scramble_game_board(game_of(self));
    int size = size_of(self), width = 1, room = session_floor() - top - 1;
    for (int i = 0; i < size * size; i++)
        width = WG_MAX(width, screen_width_of(wg_game_letter(
                                  self->game, wg_board_cell(board, i / size, i % size))));
    bool framed = 2 * size + 1 <= room && size * (width + 3) + 8 <= screen_columns();
    viewport *view = &self->controls.view;
    view->row_step = 1 + framed;
    view->col_step = width + 2 + framed;
    view->top = top + 1 + framed;
    viewport_fit(view, size, size, room - framed, screen_columns() - 8, self->controls.row,
                 self->controls.col);
    view->left = WG_MAX(7, (screen_columns() - view->cols * view->col_step) / 2 + 2);
    if (framed)
        draw_frame(view);
    for (int col = 0; col < view->cols; col++)
        screen_put(top, view->left - 1 + col * view->col_step, 2, FAINT, "%2d",
                   mirror(self, view->first_col + col));
    for (int row = view->first_row; row < view->first_row + view->rows; row++) {
        screen_put(view->top + (row - view->first_row) * view->row_step, view->left - 5, 2, FAINT,
                   "%2d", row);
        for (int col = view->first_col; col < view->first_col + view->cols; col++)
            draw_cell(self, board, row, col, width);
    }
}

static bool is_watching(const session *self)
{
    return wg_scramble_game_watched(game_of(self), NULL);
}

static void list_words(const session *self, wg_buffer *words)
{
    const wg_game_entry *entry;
    for (size_t i = 0; (entry = wg_game_entry_at(self->game, i)); i++)
        if (entry->text || entry->length)
            wg_buffer_format(words, "%s %s", words->size ? "" : "Spell:",
                             entry->text ? entry->text : wg_phrase("(%zu)", entry->length).text);
    if (!words->size)
        wg_buffer_put(words, "Work the words out for yourself.");
}

static void draw(session *self)
{
    const wg_scramble *puzzle = puzzle_of(self);
    bool is_proved;
    size_t par = wg_scramble_par(puzzle, &is_proved);
    session_draw_heading(self,
                         self->controls.shows_goal   ? "The goal"
                         : is_watching(self)         ? "The solution"
                         : wg_scramble_title(puzzle) ? wg_scramble_title(puzzle)
                                                     : "Unscrambler",
                         wg_phrase("Moves %zu   Par %zu%s", wg_scramble_game_moves(game_of(self)),
                                   par, is_proved ? "" : " (not proved)")
                             .text);
    wg_buffer words = {0};
    list_words(self, &words);
    int lines = screen_wrap(2, 2, screen_columns() - 4, 3, PLAIN, wg_buffer_text(&words));
    wg_buffer_free(&words);
    draw_board(self, 3 + WG_MIN(lines, 3));
}

static wg_long_text move_text(wg_move move)
{
    return wg_phrase("%c %d %d", move.is_column ? 'C' : 'R', move.line, move.distance);
}

static void comment(session *self)
{
    wg_move move;
    size_t left, step;
    bool optimal, has_hint = wg_scramble_game_shown(game_of(self), &move, &left, &optimal);
    const char *remark = session_text(self, WG_GAME_REMARK);
    if (wg_scramble_game_watched(game_of(self), &step))
        session_say(
            self, "%s Space %s, ← and → step, and s goes back to your game.",
            (has_hint
                 ? wg_phrase("Move %zu of %zu: %s.", step + 1, step + left, move_text(move).text)
                 : wg_phrase("That is the solution, in %zu move%s.", step, wg_plural(step)))
                .text,
            self->controls.plays_solution ? "pauses" : "plays");
    else if (has_hint)
        session_say(self, "Hint: %s, then %zu more%s. Press i again to make it. %s",
                    move_text(move).text, left - 1, optimal ? "" : " at most", remark);
    else
        session_say(self, "%s", remark);
}

static void act(session *self, wg_action action, wg_move move)
{
    wg_error error;
    if (!wg_scramble_game_allows(game_of(self), action)) {
        if (!self->won && (action == WG_HELP || action == WG_WATCH))
            session_say(self, "This puzzle is played without hints.");
        return;
    }
    if (wg_scramble_game_act(game_of(self), action, &move, &error) != WG_OK) {
        session_say(self, "%s", error.message);
        return;
    }
    self->controls.shows_goal = false;
    self->controls.plays_solution &= wg_scramble_game_allows(game_of(self), WG_REDO);
    self->controls.next_step_ms = wg_now_ms() + STEP_MS;
    self->controls.stops_clock = is_watching(self);
    comment(self);
    if (action == WG_RESET && wg_scramble_game_allows(game_of(self), WG_UNDO))
        session_say(self, "Back at the beginning. Press u to have your moves back.");
    session_changed(self);
}

/* Turns the cursor's row or column as it appears on the screen, and takes the cursor along. */
static void push(session *self, int down, int right)
{
    controls *at = &self->controls;
    int size = size_of(self), across = wg_scramble_is_rtl(puzzle_of(self)) ? -right : right;
    act(self, WG_MOVE,
        down ? (wg_move){true, mirror(self, at->col), down % size}
             : (wg_move){false, at->row, across % size});
    at->row = (at->row + down % size + size) % size;
    at->col = (at->col + right % size + size) % size;
}

static void type_move(session *self, event input)
{
    char *typed = self->controls.typed;
    size_t size = strlen(typed);
    if (input.key == ENTER) {
        wg_move move;
        wg_error error;
        if (wg_move_read(typed, size_of(self), &move, &error) == WG_OK)
            act(self, WG_MOVE, move);
        else
            session_say(self, "No move: %s.", error.message);
        typed[0] = '\0';
        return;
    }
    if (input.key == ESCAPE || input.key == ERASE)
        size = input.key == ERASE ? size - 1 : 0;
    else if (input.key >= ' ' && input.key < ERASE && size + 1 < sizeof self->controls.typed)
        typed[size++] = wg_ascii_upper((char)input.key);
    typed[size] = '\0';
    session_say(self, size ? "Move: %s_   such as R 0 1 or C 2 -1, then Enter" : "%s", typed);
}

static void follow_mouse(session *self, event mouse)
{
    controls *at = &self->controls;
    int row, col;
    bool is_inside = viewport_cell_at(&at->view, mouse, &row, &col);
    if (mouse.type == PRESS && is_inside) {
        at->row = at->anchor_row = row;
        at->col = at->anchor_col = col;
        at->drag_axis = NO_AXIS;
        at->dragging = true;
    } else if (at->dragging && (row != at->anchor_row || col != at->anchor_col)) {
        int down = row - at->anchor_row, right = col - at->anchor_col;
        if (at->drag_axis == NO_AXIS)
            at->drag_axis = down * down > right * right ? ALONG_COLUMN : ALONG_ROW;
        push(self, at->drag_axis == ALONG_COLUMN ? down : 0,
             at->drag_axis == ALONG_ROW ? right : 0);
        at->anchor_row = row;
        at->anchor_col = col;
    }
    at->dragging &= mouse.type != RELEASE;
}

static bool obey_key(session *self, event input)
{
    switch (input.key < ERASE ? wg_ascii_lower((char)input.key) : 0) {
    case 'r':
    case 'c':
        if (wg_scramble_game_allows(game_of(self), WG_MOVE))
            type_move(self, input);
        return true;
    case 'u':
        act(self, WG_UNDO, (wg_move){0});
        return true;
    case 'y':
        act(self, WG_REDO, (wg_move){0});
        return true;
    case 'b':
        act(self, WG_RESET, (wg_move){0});
        return true;
    case 'g':
        self->controls.shows_goal ^= wg_game_is(self->game, WG_GAME_GIVES_WORDS);
        if (!wg_game_is(self->game, WG_GAME_GIVES_WORDS))
            session_say(self, "This puzzle keeps its goal hidden.");
        return true;
    case 's':
        act(self, WG_WATCH, (wg_move){0});
        self->controls.plays_solution = true;
        if (is_watching(self))
            comment(self);
        return true;
    case 'i':
        act(self, WG_HELP, (wg_move){0});
        return true;
    default:
        return false;
    }
}

static bool steer_solution(session *self, event input)
{
    controls *at = &self->controls;
    int key = input.type == KEY && input.key < ERASE ? wg_ascii_lower((char)input.key) : 0;
    bool is_due = at->plays_solution && wg_now_ms() >= at->next_step_ms;
    if (input.type == ARROW || key == 'u' || key == 'y') {
        at->plays_solution = false;
        act(self, key == 'u' || input.right + input.down < 0 ? WG_UNDO : WG_REDO, (wg_move){0});
        comment(self);
    } else if (key == ' ') {
        at->plays_solution ^= true;
        if (!wg_scramble_game_allows(game_of(self), WG_REDO))
            act(self, WG_RESET, (wg_move){0});
        comment(self);
    } else if (key == 's' || key == ESCAPE) {
        act(self, WG_WATCH, (wg_move){0});
    } else if (input.type == TICK && is_due) {
        act(self, WG_REDO, (wg_move){0});
    } else {
        return false;
    }
    return true;
}

static bool handle(session *self, event input)
{
    controls *at = &self->controls;
    if (is_watching(self))
        return steer_solution(self, input);
    if (at->typed[0] && (input.type == KEY || input.type == ARROW)) {
        type_move(self, input);
    } else if (input.type == ARROW && input.shifted) {
        push(self, input.down, input.right);
    } else if (input.type == ARROW) {
        at->row = (at->row + input.down + size_of(self)) % size_of(self);
        at->col = (at->col + input.right + size_of(self)) % size_of(self);
    } else if (input.type == KEY) {
        return obey_key(self, input);
    } else if (input.type != TICK) {
        follow_mouse(self, input);
    }
    return true;
}

static const char *const keys[] = {"arrows or h j k l",
                                   "move the cursor",
                                   "Shift with those",
                                   "rotate its row or column",
                                   "mouse",
                                   "drag a row or a column",
                                   "R 0 1, C 2 -1, Enter",
                                   "type a move: positive is right or down",
                                   "u, y",
                                   "undo, redo",
                                   "b",
                                   "back to the beginning",
                                   "g",
                                   "view the goal",
                                   "i",
                                   "a hint; again to make it",
                                   "s",
                                   "watch the solution, or stop; it is no win",
                                   "underlined letters",
                                   "are in their right place",
                                   NULL};

const scene board_scene = {
    draw, handle, "Shift+arrows rotate   u undo   g goal   i hint   n new   ? keys   q quit", keys,
    "scramble"};
