/* A game of any kind, played as the maker of its puzzle chose, and the record of games won. */
#ifndef WORDGRID_GAME_H
#define WORDGRID_GAME_H

#include <wordgrid/puzzle.h>

/* A game's clock goes on by at most this much at a time. After a longer gap, the computer was
 * asleep or the program was suspended. */
enum { WG_LONGEST_TICK_MS = 2000 };

typedef struct wg_game wg_game;

/* Starts a game from a puzzle's code, or takes one up from the code that saved it. The code may
 * stand in a link or a sentence. */
WG_API wg_status wg_game_open(const wg_options *options, const char *code, wg_game **game,
                              wg_error *error);
WG_API void wg_game_free(wg_game *game);

/* These live as long as the game. The last three give NULL if it is of another kind. */
WG_API const wg_puzzle *wg_game_puzzle(const wg_game *game);
WG_API wg_hunt_game *wg_game_hunt(wg_game *game);
WG_API wg_search_game *wg_game_search(wg_game *game);
WG_API wg_scramble_game *wg_game_scramble(wg_game *game);

typedef enum wg_game_fact {
    WG_GAME_BEGUN, /* there is a move to come back to */
    WG_GAME_WON,
    WG_GAME_HELPED,      /* the player has had a hint, or has watched the solution */
    WG_GAME_GIVES_HINTS, /* and so the solution may be watched too */
    WG_GAME_GIVES_WORDS, /* the list hides none of them, so the goal may be shown too */
    WG_GAME_REVEALED /* it was helped, or watched once won: any later win of its puzzle is helped */
} wg_game_fact;

WG_API bool wg_game_is(const wg_game *game, wg_game_fact fact);

/* Whether its puzzle is that of a day, given as YYYY-MM-DD. A code doesn't say. */
WG_API wg_status wg_game_is_daily(const wg_game *game, const wg_options *options, const char *date,
                                  bool *is_daily, wg_error *error);

typedef enum wg_game_text {
    WG_GAME_RULES,    /* what a player needs to know of this puzzle, in a few sentences */
    WG_GAME_SUMMARY,  /* "Unscrambler 4×4, par 6" */
    WG_GAME_STANDING, /* "3 of 12 words" or "4 moves" */
    WG_GAME_REMARK,   /* a sentence or two on the position or the last pick; often none */
    WG_GAME_CATEGORY  /* a name that puzzles share if their wins compare; none for a lesson */
} wg_game_text;

/* Appends a text. None of them names an answer that the list hides. */
WG_API wg_status wg_game_write(const wg_game *game, wg_game_text text, wg_buffer *out,
                               wg_error *error);

/* What the list shows of one word. A later release may add members at the end. */
typedef struct wg_game_entry {
    const char *text;    /* NULL while it is hidden */
    const char *clue;    /* or NULL */
    const char *picture; /* an SVG document, or NULL */
    size_t length;       /* in cells; 0 if that is hidden too */
    const char *lengths; /* of its parts, such as "5" or "5, 5" */
    /* If only some of the text is in the grid, its parts in order, up to a NULL. Those at odd
     * indices are in the grid. */
    const char *const *parts;
} wg_game_entry;

/* From 0; NULL after the last. It lives as long as the game. */
WG_API const wg_game_entry *wg_game_entry_at(const wg_game *game, size_t index);

/* One of the puzzle's letters, in the case that its maker chose. NULL stays NULL. */
WG_API const char *wg_game_letter(const wg_game *game, const char *letter);

/* Appends a code that holds the puzzle, and all that the player has done. */
WG_API wg_status wg_game_save(const wg_game *game, wg_buffer *out, wg_error *error);

/* A game that was won. The program keeps these, and the calls below judge them. */
typedef struct wg_win {
    const char *category;
    const char *daily;      /* YYYY-MM-DD if it was a day's board, or NULL */
    int64_t seconds, moves; /* a word search has 0 moves */
    bool helped;
} wg_win;

/* Appends a category in words, as WG_GAME_SUMMARY has it. */
WG_API wg_status wg_write_category(const char *category, wg_buffer *out, wg_error *error);

/* The index of a category's best: of those without help, the one of the fewest moves, then of the
 * least time, then the first. It is `count` if there is none. */
WG_API size_t wg_best_win(const wg_win *wins, size_t count, const char *category);

/* The days in a row whose boards are won, up to today, or to yesterday while today's is open. */
WG_API size_t wg_streak(const wg_win *wins, size_t count, const char *today);

#endif
