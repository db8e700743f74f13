/* The loop of the game, and the keys that work in every scene. */
#include "terminal/scenes.h"

static void draw_keys(const session *self)
{
    static const char *const common[] = {"n", "a new puzzle", "m", "the start screen",
                                         "?", "these keys",   "q", "quit; the game is saved",
                                         NULL};
    int row = 2;
    screen_put(0, 2, screen_columns(), ACCENT, "Keys");
    for (int part = 0; part < 2; part++)
        for (const char *const *key = part ? common + 4 * !self->scene->kind : self->scene->keys;
             *key; key += 2, row++) {
            screen_put(row, 4, 24, STRONG, "%s", key[0]);
            screen_put(row, 29, screen_columns(), PLAIN, "%s", key[1]);
        }
    if (self->scene->kind) {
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
    bool explains = !*self->status && self->scene->kind;
    const char *text = explains ? session_text(self, WG_GAME_RULES) : self->status;
    int rows = 2 + (screen_wrap(0, 2, screen_columns() - 4, 0, PLAIN, text) > 2);
    screen_wrap(screen_rows() - 1 - rows, 2, screen_columns() - 4, rows, explains ? PLAIN : STRONG,
                text);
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
    } else if (self->scene->handle(self, input) || !self->scene->kind) {
        return;
    } else if (key == 'm') {
        session_changed(self);
        self->scene = &menu_scene;
        self->status[0] = '\0';
    } else if (key == 'n') {
        session_changed(self);
        self->status[0] = '\0';
        if (menu_start_another(self, &error) != WG_OK)
            session_say(self, "%s", error.message);
    }
}

static void run(session *self)
{
    while (!self->over) {
        draw(self);
        event input = screen_next_event();
        int64_t now = wg_now_ms();
        if (self->scene->kind && !self->won && !self->shows_keys && !self->controls.stops_clock)
            self->played_ms += WG_MIN(now - self->last_ms, WG_LONGEST_TICK_MS);
        self->last_ms = now;
        if (self->scene->kind)
            session_catch_up(self);
        else
            wg_save_refresh(&self->save, NULL);
        handle(self, input);
    }
    if (self->scene->kind)
        session_changed(self);
}

static void open_save(session *self)
{
    wg_error error;
    wg_status status = wg_save_open(&self->save, &error);
    if (status == WG_OK)
        status = session_adopt_sole_game(self, &error);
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
    static const scene *const game_scenes[] = {&grid_scene, &trail_scene, &board_scene, NULL};
    session self = {.scene = &menu_scene,
                    .game_scenes = game_scenes,
                    .options = wg_options_new(wg_icu()),
                    .another = another,
                    .context = context};
    wg_status status =
        self.options ? wg_options_set(self.options, "locale", wg_locale_for("LC_MESSAGES"), error)
                     : WG_OUT_OF_MEMORY(error);
    if (status == WG_OK)
        status = wg_list_of_few_topics(self.options, &self.topics, error);
    if (status == WG_OK) {
        menu_init(&self);
        open_save(&self);
        status = screen_open(error);
    }
    if (status == WG_OK && code)
        status = session_start(&self, code, wg_today().text, error);
    if (status == WG_OK)
        run(&self);
    screen_close();
    if (status == WG_OK && *self.boast.text)
        puts(self.boast.text);
    if (status == WG_OK && self.code.size)
        printf("To share that puzzle: wordgrid play %s\n", self.code.data);
    wg_game_free(self.game);
    wg_buffer_free(&self.code);
    wg_buffer_free(&self.kept);
    wg_buffer_free(&self.text);
    wg_save_close(&self.save);
    wg_list_free(self.topics);
    wg_options_free(self.options);
    return status;
}
