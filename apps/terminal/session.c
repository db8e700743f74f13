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

static void celebrate(session *self)
{
    score got = self->scene->score(self);
    wg_best result = {self->played_ms / 1000, got.moves}, best;
    char moves[64] = "", record[128] = "";
    if (got.moves)
        snprintf(moves, sizeof moves, "%lld move%s and ", (long long)result.moves,
                 wg_plural((size_t)result.moves));
    if (wg_game_helped(self->game))
        snprintf(record, sizeof record, " Hints keep it off your bests.");
    else if (wg_save_offer_best(&self->save, got.category.text, result))
        snprintf(record, sizeof record, " A personal best!");
    else if (wg_save_best(&self->save, got.category.text, &best))
        snprintf(record, sizeof record,
                 got.moves ? " Your best is %s with %lld moves." : " Your best is %s.",
                 clock_text(best.seconds).text, (long long)best.moves);
    session_say(self, "You won, in %s%s.%s Press n for another.", moves,
                clock_text(result.seconds).text, record);
}

void session_changed(session *self)
{
    bool was_won = self->won;
    self->won = wg_game_won(self->game);
    if (self->won && !was_won)
        celebrate(self);
    wg_buffer game = {0};
    wg_error error;
    wg_status status = wg_game_save(self->game, &game, &error);
    if (status == WG_OK)
        status = wg_save_write(&self->save, self->won ? NULL : game.data, self->played_ms / 1000,
                               &error);
    if (status != WG_OK && !self->won)
        session_say(self, "Not saved: %s", error.message);
    wg_buffer_free(&game);
}

typedef struct opened {
    wg_game *game;
    wg_buffer code; /* of its puzzle */
} opened;

static wg_status open_game(const session *self, const char *code, opened *game, wg_error *error)
{
    WG_TRY(wg_game_open(self->options, code, &game->game, error));
    return wg_puzzle_write_code(wg_game_puzzle(game->game), &game->code, error);
}

static void close_game(opened game)
{
    wg_game_free(game.game);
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
    close_game((opened){self->game, self->code});
    self->game = game.game;
    self->code = game.code;
    for (const scene *const *each = self->game_scenes; *each; each++)
        if (strcmp((*each)->kind, wg_puzzle_kind(wg_game_puzzle(game.game))) == 0)
            self->scene = *each;
    self->controls = (controls){0};
    self->played_ms = resumes ? 1000 * seconds : 0;
    self->last_ms = wg_now_ms();
    self->won = wg_game_won(game.game);
    session_changed(self);
    return WG_OK;
}
