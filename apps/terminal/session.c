#include "terminal/session.h"

#include <string.h>

void session_say(session *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->status, sizeof self->status, format, arguments);
    va_end(arguments);
}

const char *session_text(session *self, wg_game_text text)
{
    self->text.size = 0;
    wg_game_write(self->game, text, &self->text, NULL);
    return wg_buffer_text(&self->text);
}

wg_short_text session_clock(int64_t seconds)
{
    wg_short_text clock;
    snprintf(clock.text, sizeof clock.text, "%lld:%02d", (long long)(seconds / 60),
             (int)(seconds % 60));
    return clock;
}

void session_draw_heading(const session *self, const char *title, const char *facts)
{
    wg_short_text clock = session_clock(self->played_ms / 1000);
    int right = screen_columns() - screen_width_of(facts) - screen_width_of(clock.text) - 5;
    screen_put(0, 2, right - 4, ACCENT, "%s", title);
    screen_put(0, WG_MAX(right, 0), screen_columns(), PLAIN, "%s   %s", facts, clock.text);
}

static const char *daily_of(const session *self)
{
    return *self->daily.text ? self->daily.text : NULL;
}

static wg_long_text compare_with_best(const session *self, wg_win win, bool is_best)
{
    wg_win best = wg_best_of(&self->save, win.category).win;
    if (win.helped || is_best || !best.category)
        return wg_phrase("%s", is_best
                                   ? " A personal best!"
                                   : " Hints keep it off your bests, and so does the solution.");
    return wg_phrase(win.moves ? " Your best is %s with %lld moves." : " Your best is %s.",
                     session_clock(best.seconds).text, (long long)best.moves);
}

static size_t moves_of(const session *self)
{
    const wg_scramble_game *scramble = wg_game_scramble(self->game);
    return scramble ? wg_scramble_game_moves(scramble) : 0;
}

static wg_status celebrate(session *self, wg_error *error)
{
    size_t moves = moves_of(self);
    wg_short_text category = wg_excerpt(session_text(self, WG_GAME_CATEGORY)), today = wg_today();
    wg_win win = {category.text, daily_of(self), self->played_ms / 1000, (int64_t)moves,
                  self->revealed};
    bool is_best;
    if (!*category.text || moves >= self->counted) {
        session_say(self, "That solves it. Press n to go on.");
        return WG_OK;
    }
    self->counted = moves;
    WG_TRY(wg_keep_win(&self->save, (wg_kept_win){win, today.text}, &is_best, error));
    if (win.daily)
        self->boast =
            wg_phrase("wordgrid %s · %s · %s%s%s", win.daily, session_text(self, WG_GAME_SUMMARY),
                      moves ? wg_phrase("%zu move%s, ", moves, wg_plural(moves)).text : "",
                      session_clock(win.seconds).text, win.helped ? ", with help" : "");
    size_t streak = win.daily ? wg_kept_streak(&self->save, today.text) : 0;
    session_say(self, "You won, in %s%s.%s%s Press n for another.",
                moves ? wg_phrase("%zu move%s and ", moves, wg_plural(moves)).text : "",
                session_clock(win.seconds).text, compare_with_best(self, win, is_best).text,
                streak ? wg_phrase(" Your streak is %zu day%s.", streak, wg_plural(streak)).text
                       : "");
    return WG_OK;
}

/* A game in which nothing has happened is not kept. */
static wg_status keep(session *self, wg_error *error)
{
    if (!wg_game_is(self->game, WG_GAME_BEGUN) && !self->revealed)
        return WG_OK;

    self->kept.size = 0;
    WG_TRY(wg_game_save(self->game, &self->kept, error));
    return wg_keep_game(&self->save, self->code.data,
                        (wg_kept_game){self->kept.data, daily_of(self), self->played_ms / 1000,
                                       wg_game_is(self->game, WG_GAME_BEGUN), self->won,
                                       self->revealed},
                        error);
}

void session_changed(session *self)
{
    wg_error error;
    bool was_won = self->won;
    self->won = wg_game_is(self->game, WG_GAME_WON);
    self->revealed |= wg_game_is(self->game, WG_GAME_REVEALED);
    wg_status status = wg_save_begin(&self->save, &error);
    if (status == WG_OK && self->won && !was_won)
        status = celebrate(self, &error);
    if (status == WG_OK)
        status = keep(self, &error);
    if (wg_save_end(&self->save, status, &error) != WG_OK)
        session_say(self, "%sNot saved: %s", self->won ? "You won. " : "", error.message);
}

/* Plays a game of the present puzzle in place of the present game. */
static wg_status take_up(session *self, const char *code, wg_error *error)
{
    wg_game *game;
    WG_TRY(wg_game_open(self->options, code, &game, error));
    wg_game_free(self->game);
    self->game = game;
    self->won = wg_game_is(game, WG_GAME_WON);
    self->counted = self->won ? moves_of(self) : SIZE_MAX;
    return WG_OK;
}

/* Returns whether it took up a game. One that was won is taken up only if `even_won`. */
static bool heed_save(session *self, bool even_won)
{
    wg_save_refresh(&self->save, NULL); /* any fault shows at the next change */
    wg_kept_game kept = wg_kept_game_of(&self->save, self->code.data);
    if (!kept.code)
        return false;
    bool is_news = strcmp(kept.code, wg_buffer_text(&self->kept)) != 0;
    bool is_taken = is_news && (even_won || !kept.won) && take_up(self, kept.code, NULL) == WG_OK;
    if (is_taken || !kept.won)
        self->played_ms = WG_MAX(kept.won ? 0 : self->played_ms, 1000 * kept.seconds);
    self->revealed |= kept.revealed;
    if (kept.daily)
        self->daily = wg_excerpt(kept.daily);
    self->kept.size = 0;
    wg_buffer_put(&self->kept, kept.code);
    return is_taken;
}

void session_catch_up(session *self)
{
    if (heed_save(self, true))
        session_say(self, "%s",
                    self->won ? "You have won this game in another terminal."
                              : "This game has moved on in another terminal.");
}

static wg_status open_puzzle(session *self, const char *code, wg_error *error)
{
    WG_TRY(take_up(self, code, error));
    self->code.size = self->kept.size = 0;
    self->daily.text[0] = '\0';
    self->played_ms = 0;
    self->revealed = false;
    return wg_puzzle_write_code(wg_game_puzzle(self->game), &self->code, error);
}

wg_status session_start(session *self, const char *code, const char *day, wg_error *error)
{
    bool is_daily;
    WG_TRY(open_puzzle(self, code, error));
    WG_TRY(wg_game_is_daily(self->game, self->options, day, &is_daily, error));
    self->daily = is_daily ? wg_excerpt(day) : self->daily;
    heed_save(self, false);
    for (const scene *const *each = self->game_scenes; *each; each++)
        if (strcmp((*each)->kind, wg_puzzle_kind(wg_game_puzzle(self->game))) == 0)
            self->scene = *each;
    self->controls = (controls){0};
    self->last_ms = wg_now_ms();
    return WG_OK;
}

wg_status session_adopt_sole_game(session *self, wg_error *error)
{
    wg_kept_game sole = wg_sole_game(&self->save);
    if (!sole.code)
        return WG_OK;
    WG_TRY(open_puzzle(self, sole.code, error));
    self->played_ms = 1000 * sole.seconds;
    session_changed(self);
    self->code.size = 0;
    return WG_OK;
}
