#include "terminal/hunt.h"

enum { TOP = 2, LEFT = 3, NARROWEST_LIST = 22, LIST_PAGE = 8 };

static const wg_hunt *puzzle_of(const session *self)
{
    return wg_hunt_game_puzzle(wg_game_hunt(self->game));
}

static bool is_in_view(const viewport *view, wg_position at)
{
    return at.row >= view->first_row && at.row < view->first_row + view->rows &&
           at.col >= view->first_col && at.col < view->first_col + view->cols;
}

wg_position hunt_place_on_screen(const viewport *view, wg_position at)
{
    return (wg_position){view->top + (at.row - view->first_row) * view->row_step,
                         view->left + (at.col - view->first_col) * view->col_step};
}

static void draw_cell(const session *self, wg_position at, int style, const char *brackets)
{
    const viewport *view = &self->controls.view;
    if (!is_in_view(view, at))
        return;
    const char *letter =
        wg_game_letter(self->game, wg_hunt_game_cell(wg_game_hunt(self->game), at.row, at.col));
    wg_position spot = hunt_place_on_screen(view, at);
    int width = letter ? screen_put(spot.row, spot.col, view->col_step, style, "%s", letter) : 1;
    if (brackets) {
        screen_put(spot.row, spot.col - 1, 1, ACCENT, "%c", brackets[0]);
        screen_put(spot.row, spot.col + width, 1, ACCENT, "%c", brackets[1]);
    }
}

/* Where there is room between the cells, a stroke joins each to the next. */
static void draw_links(const viewport *view, const wg_track *track, int style)
{
    for (const wg_position *at = track->at + 1; at < track->at + track->count; at++) {
        if (view->row_step == 1 || !is_in_view(view, at[-1]) || !is_in_view(view, *at))
            continue;
        wg_position from = hunt_place_on_screen(view, at[-1]), to = hunt_place_on_screen(view, *at);
        int down = to.row - from.row, right = to.col - from.col;
        screen_put(from.row + down / 2, (from.col + to.col + 1) / 2, 1, style, "%s",
                   !down              ? "─"
                   : !right           ? "│"
                   : down * right > 0 ? "╲"
                                      : "╱");
    }
}

static void draw_track(const session *self, const wg_track *track, int style, const char *brackets)
{
    for (size_t i = 0; i < track->count; i++)
        draw_cell(self, track->at[i], style, brackets);
}

static void draw_words(const session *self, bool found)
{
    const wg_hunt_game *game = wg_game_hunt(self->game);
    for (size_t word = 0; word < wg_list_count(wg_hunt_words(puzzle_of(self))); word++) {
        if (wg_hunt_game_found(game, word) != found)
            continue;
        bool is_in_order;
        wg_track seen = wg_hunt_game_seen(game, word, &is_in_order);
        if (is_in_order)
            draw_links(&self->controls.view, &seen, found ? STRONG : FAINT);
        draw_track(self, &seen, found ? RIGHT | MARKED : ACCENT, found ? NULL : "<>");
    }
}

static void fit_grid(session *self)
{
    const wg_hunt *puzzle = puzzle_of(self);
    viewport *view = &self->controls.view;
    int width = wg_hunt_width(puzzle), widest = 1,
        room = screen_columns() - LEFT - NARROWEST_LIST - 3;
    for (int i = 0; i < width * wg_hunt_height(puzzle); i++) {
        const char *letter = wg_game_letter(self->game, wg_hunt_cell(puzzle, i / width, i % width));
        widest = WG_MAX(widest, letter && letter[1] ? screen_width_of(letter) : 1);
    }
    int height = session_floor() - TOP - 1;
    bool has_links = wg_hunt_winds(puzzle) && 2 * wg_hunt_height(puzzle) <= height &&
                     width * (widest + 3) <= room;
    *view = (viewport){TOP,
                       LEFT,
                       1 + has_links,
                       widest + 1 + has_links + (width * (widest + 2) <= room),
                       view->first_row,
                       view->first_col,
                       0,
                       0};
    viewport_fit(view, wg_hunt_height(puzzle), width, height, room, self->controls.row,
                 self->controls.col);
}

static void draw_grid(session *self, const wg_track *selection)
{
    const viewport *view = &self->controls.view;
    for (int row = 0; row < view->rows; row++)
        for (int col = 0; col < view->cols; col++)
            draw_cell(self, (wg_position){view->first_row + row, view->first_col + col}, PLAIN,
                      NULL);
    draw_words(self, false);
    draw_words(self, true);
    draw_links(view, selection, ACCENT);
    draw_track(self, selection, ACCENT, "()");
    if (!self->won)
        draw_cell(self, hunt_cursor(self), ACCENT | MARKED, "[]");
    if (view->rows < wg_hunt_height(puzzle_of(self)) || view->cols < wg_hunt_width(puzzle_of(self)))
        screen_put(1, LEFT, screen_columns(), FAINT, "rows %d-%d, columns %d-%d of %d×%d",
                   view->first_row + 1, view->first_row + view->rows, view->first_col + 1,
                   view->first_col + view->cols, wg_hunt_width(puzzle_of(self)),
                   wg_hunt_height(puzzle_of(self)));
}

/* A terminal has no pictures, so a word that only has one goes by its length. */
static void describe_entry(const session *self, size_t word, wg_buffer *out)
{
    const wg_game_entry *entry = wg_game_entry_at(self->game, word);
    const char *form = wg_puzzle_look(wg_game_puzzle(self->game), "list");
    bool has_both = form && strcmp(form, "both") == 0,
         found = wg_hunt_game_found(wg_game_hunt(self->game), word);
    out->size = 0;
    if (entry->text && (has_both || found || !entry->clue || !self->controls.shows_clues)) {
        wg_buffer_put(out, entry->text);
        if (entry->parts)
            wg_buffer_format(out, " [%s]", wg_list_headword(wg_hunt_words(puzzle_of(self)), word));
        if (entry->clue && has_both)
            wg_buffer_format(out, ": %s", entry->clue);
    } else if (entry->length) {
        wg_buffer_format(out, "%s (%s)", entry->clue ? entry->clue : "a picture", entry->lengths);
    }
}

static void draw_list(const session *self)
{
    size_t count = wg_list_count(wg_hunt_words(puzzle_of(self))),
           word = self->controls.first_listed;
    int left = LEFT + self->controls.view.cols * self->controls.view.col_step + 2,
        width = screen_columns() - left - 3;
    int row = TOP, floor = session_floor() - 1;
    wg_buffer text = {0};
    for (; word < count && row < floor; word++) {
        bool found = wg_hunt_game_found(wg_game_hunt(self->game), word);
        describe_entry(self, word, &text);
        if (!text.size)
            continue;
        screen_put(row, left, 1, found ? ACCENT : FAINT, found ? "✓" : "·");
        row += WG_MAX(1, screen_wrap(row, left + 2, width, floor - row, found ? FAINT : PLAIN,
                                     wg_buffer_text(&text)));
    }
    wg_buffer_free(&text);
    if (word < count || self->controls.first_listed)
        screen_put(floor, left, width, FAINT, "PgUp, PgDn for more");
}

void hunt_draw(session *self, const char *name, const wg_track *selection)
{
    const wg_list *words = wg_hunt_words(puzzle_of(self));
    size_t found = 0;
    for (size_t word = 0; word < wg_list_count(words); word++)
        found += wg_hunt_game_found(wg_game_hunt(self->game), word);
    char facts[64];
    snprintf(facts, sizeof facts, "Found %zu of %zu", found, wg_list_count(words));
    session_draw_heading(self, wg_list_title(words) ? wg_list_title(words) : name, facts);
    fit_grid(self);
    draw_grid(self, selection);
    draw_list(self);
    if (self->won && wg_hunt_message(puzzle_of(self)))
        screen_put(session_floor() - 1, 2, screen_columns(), ACCENT,
                   "The letters left over say: %s", wg_hunt_message(puzzle_of(self)));
}

wg_verdict hunt_offer(session *self, const wg_track *track)
{
    size_t word;
    wg_verdict verdict = wg_hunt_game_trace(wg_game_hunt(self->game), track, &word);
    session_say(self, "%s", session_text(self, WG_GAME_REMARK));
    if (verdict == WG_FOUND)
        session_changed(self);
    return verdict;
}

void hunt_move_to(session *self, int row, int col)
{
    self->controls.row = WG_MAX(0, WG_MIN(row, wg_hunt_height(puzzle_of(self)) - 1));
    self->controls.col = WG_MAX(0, WG_MIN(col, wg_hunt_width(puzzle_of(self)) - 1));
}

/* A drag picks both ends, and a click one. */

static void give_hint(session *self)
{
    size_t word = 0;
    bool is_in_order;
    if (!wg_hunt_game_hint(wg_game_hunt(self->game), &word)) {
        session_say(self, "This puzzle is played without hints.");
        return;
    }
    wg_position first = wg_hunt_game_seen(wg_game_hunt(self->game), word, &is_in_order).at[0];
    hunt_move_to(self, first.row, first.col);
    self->controls.chosen.count = 0;
    session_say(self, "%s%s",
                is_in_order ? "The first word still hidden starts at the cursor."
                            : "The marked letters are those of one word.",
                is_in_order && wg_hunt_winds(puzzle_of(self)) ? "" : " Press i for more of it.");
    session_changed(self);
}

static void toggle_clues(session *self, size_t count)
{
    bool has_clues = false;
    for (size_t word = 0; word < count; word++)
        has_clues |= wg_game_entry_at(self->game, word)->clue != NULL;
    self->controls.shows_clues ^= has_clues;
    if (!has_clues)
        session_say(self, "This list has no clues.");
}

bool hunt_handle(session *self, event input)
{
    enum { LEAP = 5 };
    controls *at = &self->controls;
    size_t count = wg_list_count(wg_hunt_words(puzzle_of(self)));
    int key = input.type == KEY ? input.key : 0, stride = input.shifted ? LEAP : 1;
    if (input.type == ARROW)
        hunt_move_to(self, at->row + stride * input.down, at->col + stride * input.right);
    else if (key == PAGE_DOWN)
        at->first_listed += at->first_listed + LIST_PAGE < count ? LIST_PAGE : 0;
    else if (key == PAGE_UP)
        at->first_listed -= WG_MIN(at->first_listed, LIST_PAGE);
    else if (key == 'c')
        toggle_clues(self, count);
    else if (key == ESCAPE)
        at->chosen.count = 0;
    else if (!self->won && key == 'i')
        give_hint(self);

    else
        return false;
    return true;
}
