#include "terminal/session.h"

#include <string.h>

void session_say(session *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->status, sizeof self->status, format, arguments);
    va_end(arguments);
}

static wg_short_text clock_text(int64_t seconds)
{
    wg_short_text clock;
    snprintf(clock.text, sizeof clock.text, "%lld:%02d", (long long)(seconds / 60),
             (int)(seconds % 60));
    return clock;
}

void session_draw_heading(const session *self, const char *title, const char *facts)
{
    wg_short_text clock = clock_text(self->played_ms / 1000);
    int right = screen_columns() - screen_width_of(facts) - screen_width_of(clock.text) - 5;
    screen_put(0, 2, right - 4, ACCENT, "%s", title);
    screen_put(0, WG_MAX(right, 0), screen_columns(), PLAIN, "%s   %s", facts, clock.text);
}

/* Bests are kept for each size and par, and for each size and number of words. */
static wg_short_text category_of(const session *self)
{
    wg_short_text category;
    if (self->scramble) {
        const wg_scramble *puzzle = wg_scramble_game_puzzle(self->scramble);
        snprintf(category.text, sizeof category.text, "scramble %d par %zu",
                 wg_board_size(wg_scramble_goal(puzzle)), wg_scramble_par(puzzle, NULL));
    } else {
        const wg_search *puzzle = wg_search_game_puzzle(self->search);
        snprintf(category.text, sizeof category.text, "search %dx%d words %zu",
                 wg_search_width(puzzle), wg_search_height(puzzle),
                 wg_list_count(wg_search_words(puzzle)));
    }
    return category;
}

static void celebrate(session *self)
{
    wg_best result = {self->played_ms / 1000,
                      self->scramble ? (int64_t)wg_scramble_game_moves(self->scramble) : 0},
            best;
    bool helped = self->scramble ? wg_scramble_game_helped(self->scramble)
                                 : wg_search_game_helped(self->search);
    char moves[64] = "", record[128] = "";
    if (self->scramble)
        snprintf(moves, sizeof moves, "%lld move%s and ", (long long)result.moves,
                 wg_plural((size_t)result.moves));
    if (helped)
        snprintf(record, sizeof record, " Hints keep it off your bests.");
    else if (wg_save_offer_best(&self->save, category_of(self).text, result))
        snprintf(record, sizeof record, " A personal best!");
    else if (wg_save_best(&self->save, category_of(self).text, &best))
        snprintf(record, sizeof record,
                 self->scramble ? " Your best is %s with %lld moves." : " Your best is %s.",
                 clock_text(best.seconds).text, (long long)best.moves);
    session_say(self, "You won, in %s%s.%s Press n for another.", moves,
                clock_text(result.seconds).text, record);
}

void session_changed(session *self)
{
    bool was_won = self->won;
    self->won =
        self->scramble ? wg_scramble_game_won(self->scramble) : wg_search_game_won(self->search);
    if (self->won && !was_won)
        celebrate(self);
    wg_buffer game = {0};
    wg_error error;
    wg_status status = self->scramble ? wg_scramble_game_save(self->scramble, &game, &error)
                                      : wg_search_game_save(self->search, &game, &error);
    if (status == WG_OK)
        status = wg_save_write(&self->save, self->won ? NULL : game.data, self->played_ms / 1000,
                               &error);
    if (status != WG_OK && !self->won)
        session_say(self, "Not saved: %s", error.message);
    wg_buffer_free(&game);
}

typedef struct opened {
    wg_search_game *search;
    wg_scramble_game *scramble;
    wg_buffer code;
} opened;

static wg_status open_game(const session *self, const char *code, opened *game, wg_error *error)
{
    WG_TRY(wg_game_restore(self->options, code, &game->search, &game->scramble, error));
    return game->search
               ? wg_search_write_code(wg_search_game_puzzle(game->search), &game->code, error)
               : wg_scramble_write_code(wg_scramble_game_puzzle(game->scramble), &game->code,
                                        error);
}

static void close_game(opened game)
{
    wg_search_game_free(game.search);
    wg_scramble_game_free(game.scramble);
    wg_buffer_free(&game.code);
}

wg_status session_start(session *self, const char *code, wg_error *error)
{
    opened fresh = {0}, saved = {0};
    int64_t seconds;
    const char *saved_code = wg_save_game(&self->save, &seconds);
    wg_status status = open_game(self, code, &fresh, error);
    if (status != WG_OK) {
        close_game(fresh);
        return status;
    }
    bool resumes = saved_code && open_game(self, saved_code, &saved, NULL) == WG_OK &&
                   strcmp(saved.code.data, fresh.code.data) == 0;
    opened game = resumes ? saved : fresh;
    close_game(resumes ? fresh : saved);
    close_game((opened){self->search, self->scramble, self->code});
    self->search = game.search;
    self->scramble = game.scramble;
    self->code = game.code;
    self->scene = game.search ? &grid_scene : &board_scene;
    self->controls = (controls){0};
    self->played_ms = resumes ? 1000 * seconds : 0;
    self->last_ms = wg_now_ms();
    self->won = game.search ? wg_search_game_won(game.search) : wg_scramble_game_won(game.scramble);
    session_changed(self);
    return WG_OK;
}

static void draw_keys(const session *self)
{
    static const char *const common[] = {"n", "a new puzzle", "m", "the start screen",
                                         "?", "these keys",   "q", "quit; the game is saved",
                                         NULL};
    int row = 2;
    screen_put(0, 2, screen_columns(), ACCENT, "Keys");
    for (int part = 0; part < 2; part++)
        for (const char *const *key = part ? common + 4 * (self->scene == &menu_scene)
                                           : self->scene->keys;
             *key; key += 2, row++) {
            screen_put(row, 4, 24, STRONG, "%s", key[0]);
            screen_put(row, 29, screen_columns(), PLAIN, "%s", key[1]);
        }
    if (self->scene != &menu_scene) {
        screen_put(row + 1, 2, screen_columns(), FAINT, "Share code, also printed when you quit:");
        screen_wrap(row + 2, 2, screen_columns() - 4, screen_rows() - row - 3, PLAIN,
                    self->code.data);
    }
    screen_put(screen_rows() - 1, 2, screen_columns(), FAINT, "Any key goes back");
}

static void draw(session *self)
{
    screen_clear();
    if (self->shows_keys) {
        draw_keys(self);
        return;
    }
    self->scene->draw(self);
    screen_wrap(session_floor(), 2, screen_columns() - 4, 2, STRONG, self->status);
    screen_put(screen_rows() - 1, 2, screen_columns(), FAINT, "%s", self->scene->reminder);
}

static void handle(session *self, event input)
{
    int key = input.type == KEY ? wg_ascii_lower((char)WG_MIN(input.key, ERASE)) : 0;
    wg_error error;
    if (input.type == STOP || key == 'q') {
        self->over = true;
    } else if (self->shows_keys) {
        self->shows_keys = input.type != KEY && input.type != ARROW && input.type != PRESS;
    } else if (key == '?') {
        self->shows_keys = true;
    } else if (self->scene->handle(self, input) || self->scene == &menu_scene) {
        return;
    } else if (key == 'm') {
        session_changed(self);
        self->scene = &menu_scene;
        self->status[0] = '\0';
    } else if (key == 'n') {
        self->status[0] = '\0';
        if (menu_start_another(self, &error) != WG_OK)
            session_say(self, "%s", error.message);
    }
}

static void run(session *self)
{
    enum { LONGEST_WAIT_MS = 2000 }; /* any longer, and the game was suspended */
    while (!self->over) {
        draw(self);
        event input = screen_next_event();
        int64_t now = wg_now_ms();
        if (self->scene != &menu_scene && !self->won && !self->shows_keys)
            self->played_ms += WG_MIN(now - self->last_ms, LONGEST_WAIT_MS);
        self->last_ms = now;
        handle(self, input);
    }
    if (self->scene != &menu_scene)
        session_changed(self);
}

static void open_save(session *self)
{
    wg_error error;
    int64_t seconds;
    opened saved = {0};
    wg_status status = wg_save_open(&self->save, &error);
    const char *code = wg_save_game(&self->save, &seconds);
    if (status == WG_OK && code)
        status = open_game(self, code, &saved, &error);
    close_game(saved);
    if (status == WG_BAD_INPUT)
        wg_save_set_aside(&self->save, &error);
    else if (status != WG_OK)
        wg_error_prefix(&error, "Nothing will be saved: ");
    if (status != WG_OK) {
        session_say(self, "%s", error.message);
        wg_note("%s", error.message);
    }
}

wg_status terminal_play(const char *code, terminal_source *another, void *context, wg_error *error)
{
    session self = {.scene = &menu_scene,
                    .options = wg_options_new(wg_icu()),
                    .another = another,
                    .context = context};
    wg_status status =
        self.options ? wg_list_themes(self.options, &self.themes, error) : WG_OUT_OF_MEMORY(error);
    if (status == WG_OK) {
        open_save(&self);
        status = screen_open(error);
    }
    if (status == WG_OK && code)
        status = session_start(&self, code, error);
    if (status == WG_OK)
        run(&self);
    screen_close();
    if (status == WG_OK && self.code.size)
        printf("To share that puzzle: wordgrid play %s\n", self.code.data);
    close_game((opened){self.search, self.scramble, self.code});
    wg_save_close(&self.save);
    wg_dictionary_free(self.dictionary);
    wg_list_free(self.themes);
    wg_options_free(self.options);
    return status;
}
