/* One sitting at the game, and the scenes that it shows. */
#ifndef WG_TERMINAL_SESSION_H
#define WG_TERMINAL_SESSION_H

#include "host/save.h"
#include "terminal/play.h"
#include "terminal/screen.h"

typedef struct session session;

/* How a finished game counts among the bests. */
typedef struct score {
    wg_short_text category;
    int64_t moves; /* 0 where they aren't counted */
} score;

typedef struct scene {
    void (*draw)(session *self);
    bool (*handle)(session *self, event input); /* false leaves a key to the session */
    const char *reminder;                       /* for the last line */
    const char *const *keys; /* for ?: pairs of keys and what they do, then NULL */
    const char *kind;        /* of the puzzles that it plays; the rest is only for those */
    score (*score)(const session *self);
} scene;

/* What a player is in the middle of. It starts as zeros with each puzzle. */
typedef struct controls {
    viewport view;
    int row, col;               /* the cursor */
    int anchor_row, anchor_col; /* where a selection or a drag began */
    bool has_anchor, dragging;

    char typed[16]; /* an Unscrambler's move so far */
    bool shows_goal, watching;
    int64_t next_step_ms;
    int drag_axis;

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
    char status[1200];
    wg_buffer code; /* the puzzle's share code */

    terminal_source *another;
    void *context;

    wg_list *themes;
    struct {
        int line, size, difficulty, theme, level;
    } menu;
};

void session_say(session *self, const char *format, ...) WG_PRINTF(2, 3);

/* Starts the puzzle of a code, or takes it up if it is the saved one. A game's code resumes that.
 */
wg_status session_start(session *self, const char *code, wg_error *error);

/* Call after each change to the game: it saves, and sees to a win. */
void session_changed(session *self);

/* Draws the top line, with the time after `facts`. */
void session_draw_heading(const session *self, const char *title, const char *facts);

/* The rows that a scene may use are those above this one. */
static inline int session_floor(void)
{
    return screen_rows() - 3;
}

#endif
