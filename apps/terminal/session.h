/* One sitting at the game, and the scenes that it shows. */
#ifndef WG_TERMINAL_SESSION_H
#define WG_TERMINAL_SESSION_H

#include "host/records.h"
#include "terminal/play.h"
#include "terminal/screen.h"

typedef struct session session;

typedef struct scene {
    void (*draw)(session *self);
    bool (*handle)(session *self, event input); /* false leaves a key to the session */
    const char *reminder;                       /* for the last line */
    const char *const *keys; /* for ?: pairs of keys and what they do, then NULL */
    const char *kind;        /* of the puzzles that it plays, or NULL */
} scene;

/* What a player is in the middle of. It starts as zeros with each puzzle. */
typedef struct controls {
    viewport view;
    int row, col;               /* the cursor */
    int anchor_row, anchor_col; /* where a drag of a board has got to */
    bool dragging;

    char typed[16]; /* an Unscrambler's move so far */
    bool shows_goal, plays_solution, stops_clock;
    int64_t next_step_ms;
    int drag_axis;

    wg_track chosen; /* the first end of a word, or its route so far */
    bool has_moved;  /* the present drag */
    size_t first_listed;
    bool shows_clues;
} controls;

struct session {
    const scene *scene;
    const scene *const *game_scenes; /* one for each kind of puzzle, and then NULL */
    wg_options *options;
    wg_save save;
    wg_game *game; /* NULL until one is started */
    controls controls;
    int64_t played_ms, last_ms;
    bool won, shows_keys, over;
    size_t counted; /* the moves of its best win, or SIZE_MAX: only a better one counts again */
    bool revealed;  /* the solution, or a part of it, in any game of the puzzle */
    char status[1200];
    wg_buffer code;      /* the puzzle's share code */
    wg_buffer kept;      /* the game's code in the save, when this terminal last looked */
    wg_short_text daily; /* the date of a day's puzzle, or "" */
    wg_long_text boast;  /* a line to share about the last win of a day, or "" */
    wg_buffer text;      /* for session_text */

    terminal_source *another;
    void *context;

    wg_list *topics;
    struct {
        int line, game, size, difficulty, topic, level, lesson;
        int day;          /* of the daily puzzles: 0 for today, and -1 for yesterday */
        const char *kind; /* of a puzzle from a topic; NULL for the usual */
    } menu;
};

void session_say(session *self, const char *format, ...) WG_PRINTF(2, 3);

/* A text of the game, which lasts until the next call. */
const char *session_text(session *self, wg_game_text text);

/* As minutes and seconds. */
wg_short_text session_clock(int64_t seconds);

/* Starts the puzzle of a code, or takes up the unfinished game of it. It may be that of `day`. */
wg_status session_start(session *self, const char *code, const char *day, wg_error *error);

/* Call after each change to the game, and on leaving it: it saves, and sees to a win. */
void session_changed(session *self);

/* Takes over any moves that another terminal has made in the same game. */
void session_catch_up(session *self);

/* Moves the one game of a 1.0 save among the others. */
wg_status session_adopt_sole_game(session *self, wg_error *error);

/* Draws the top line, with the time after `facts`. */
void session_draw_heading(const session *self, const char *title, const char *facts);

/* The rows that a scene may use are those above this one. */
static inline int session_floor(void)
{
    return screen_rows() - 3;
}

#endif
