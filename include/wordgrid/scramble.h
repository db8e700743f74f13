/* The Unscrambler: a square board of words whose rows and columns rotate. */
#ifndef WORDGRID_SCRAMBLE_H
#define WORDGRID_SCRAMBLE_H

#include <wordgrid/words.h>

enum { WG_MIN_BOARD = 4 };

/* Turns one row right or one column down, wrapping at the edges; negative goes the other way.
 * Lines count from 0. */
typedef struct wg_move {
    bool is_column;
    int line, distance;
} wg_move;

/* Reads "R 0 1" or "c1-2" for a board of a size, and checks the line and the distance. */
WG_API wg_status wg_move_read(const char *text, int size, wg_move *move, wg_error *error);

/* Appends a move as "R 0 1". */
WG_API wg_status wg_move_write(wg_move move, wg_buffer *out, wg_error *error);

typedef struct wg_board wg_board;

/* Reads a board's cells in reading order; `_` may stand for a blank. `size` may be 0 to tell it
 * from the length. It is filled up with blanks, since a paste may lose those at the end; the
 * solvers refuse it if that can't be the reason. */
WG_API wg_status wg_board_read(const wg_options *options, const char *text, int size,
                               wg_board **board, wg_error *error);

/* Reads a board, and a goal unless that is NULL, as people type them: also in rows, with commas or
 * spaces between the cells, or drawn as a table, and a goal as a list of its words. Of the ways to
 * read each, it takes the likeliest two that have the same letters. */
WG_API wg_status wg_board_interpret(const wg_options *options, const char *board_text,
                                    const char *goal_text, int size, wg_board **board,
                                    wg_board **goal, wg_error *error);
WG_API void wg_board_free(wg_board *board);
WG_API int wg_board_size(const wg_board *board);

/* The letter at a position, " " for a blank, or NULL outside the board. */
WG_API const char *wg_board_cell(const wg_board *board, int row, int col);

/* Appends the board as one string, or drawn as a table with numbered margins. */
WG_API wg_status wg_board_write(const wg_board *board, wg_buffer *out, wg_error *error);
WG_API wg_status wg_board_draw(const wg_board *board, wg_buffer *out, wg_error *error);

/* Words to deal from and to recognise, the most familiar first. */
typedef struct wg_dictionary wg_dictionary;

/* Takes the words of a list, and of any lists after it, or for NULL the built-in words of the
 * option language: an English dictionary, or else the short words of that language's topics. */
WG_API wg_status wg_dictionary_new(const wg_options *options, const wg_list *words,
                                   wg_dictionary **dictionary, wg_error *error);
WG_API void wg_dictionary_free(wg_dictionary *dictionary);

/* A puzzle: a goal, and the scrambled board that a player starts from. */
typedef struct wg_scramble wg_scramble;

/* Returns a number below `bound`. */
typedef uint32_t wg_draw(void *context, uint32_t bound);

/* Deals by the classic rule, with the caller's random numbers. While three or more cells are
 * free, it draws a word, and if that fits appends it and a blank. Then, `scrambles` times, it
 * draws a row and turns it right by one, and draws a column and turns it down by one. */
WG_API wg_status wg_scramble_deal_classic(const wg_dictionary *dictionary, int size, int scrambles,
                                          wg_draw *draw, void *context, wg_scramble **puzzle,
                                          wg_error *error);

/* Deals puzzle `number` of the seed's series, with its par. It is never solved already, and no
 * move of its scramble is idle. From the built-in dictionary it takes only familiar words.
 * It has 3 scrambles, unless there is a difficulty: then any line may turn by any distance, and par
 * is proved. Options: seed or daily (YYYY-MM-DD), size, scrambles, difficulty, mystery, effort,
 * title, and deal: "all" spells all the dictionary's words in order, as for a sentence. */
WG_API wg_status wg_scramble_deal(const wg_dictionary *dictionary, const wg_options *options,
                                  uint64_t number, wg_scramble **puzzle, wg_error *error);
WG_API void wg_scramble_free(wg_scramble *puzzle);

/* These live as long as the puzzle. */
WG_API const wg_board *wg_scramble_goal(const wg_scramble *puzzle);
WG_API const wg_board *wg_scramble_start(const wg_scramble *puzzle);

/* The title, or NULL. */
WG_API const char *wg_scramble_title(const wg_scramble *puzzle);

/* Whether its words read from right to left. Its first column is then shown on the right. */
WG_API bool wg_scramble_is_rtl(const wg_scramble *puzzle);

/* The fewest moves known to solve it. `proven`, which may be NULL, says that none can do better. */
WG_API size_t wg_scramble_par(const wg_scramble *puzzle, bool *proven);

/* The index of the choice of the option difficulty that gives such a par, with moves that cross as
 * much. */
WG_API size_t wg_scramble_difficulty(const wg_scramble *puzzle);

/* As wg_puzzle_write, for a puzzle that was dealt or solved. */
WG_API wg_status wg_scramble_write(const wg_scramble *puzzle, const wg_options *options,
                                   wg_buffer *out, wg_error *error);

/* A puzzle being played. */
typedef struct wg_scramble_game wg_scramble_game;

WG_API wg_status wg_scramble_game_new(const wg_scramble *puzzle, wg_scramble_game **game,
                                      wg_error *error);
WG_API void wg_scramble_game_free(wg_scramble_game *game);

/* It lives as long as the game. */
WG_API const wg_scramble *wg_scramble_game_puzzle(const wg_scramble_game *game);

/* The position. It lives, and changes, with the game. */
WG_API const wg_board *wg_scramble_game_board(const wg_scramble_game *game);

/* Whether to show a cell as right: it has the goal's letter or, in a mystery, is part of a word of
 * the goal that is spelled. */
WG_API bool wg_scramble_game_is_lit(const wg_scramble_game *game, int row, int col);

/* A move that the board doesn't allow is WG_BAD_INPUT. One after a win is allowed, and undoes it.
 */
WG_API wg_status wg_scramble_game_move(wg_scramble_game *game, wg_move move, wg_error *error);

/* Consecutive turns of one line are one move, and no move if they cancel out. */
WG_API size_t wg_scramble_game_moves(const wg_scramble_game *game);

/* Suggests a move, within a tenth of a second. Following hints always wins. `left` is how many
 * moves that would take, and `optimal` whether that is proved the fewest; either may be NULL.
 * A game that is won, or whose puzzle forbids it, has no hint: WG_NO_RESULT. */
WG_API wg_status wg_scramble_game_hint(wg_scramble_game *game, wg_move *move, size_t *left,
                                       bool *optimal, wg_error *error);

/* Goes back to the start, and forgets the moves, but not that there was a hint. */
WG_API void wg_scramble_game_reset(wg_scramble_game *game);
WG_API bool wg_scramble_game_won(const wg_scramble_game *game);

/* What a player can do. */
typedef enum wg_action {
    WG_MOVE,
    WG_UNDO, /* takes back the last action that changed the board, even a reset */
    WG_REDO,
    WG_RESET,
    WG_HELP, /* shows a hint, or makes the move of the one that is shown; a mystery gives a word
                first */
    WG_WATCH /* starts or stops showing the solution */
} wg_action;

/* Whether the rules of play allow an action now. After a win there is no move and no help. */
WG_API bool wg_scramble_game_allows(const wg_scramble_game *game, wg_action action);

/* Does it if they do. `move` is read for WG_MOVE. Afterwards it is the turn that the board made,
 * whose distance is 0 if there was none. */
WG_API wg_status wg_scramble_game_act(wg_scramble_game *game, wg_action action, wg_move *move,
                                      wg_error *error);

/* The hint that WG_HELP has shown, until the board next changes; false if there is none. The
 * results are those of wg_scramble_game_hint. */
WG_API bool wg_scramble_game_shown(const wg_scramble_game *game, wg_move *move, size_t *left,
                                   bool *optimal);

/* Whether the board shows the solution, and how many of its moves; `step` may be NULL. Meanwhile
 * WG_REDO, WG_UNDO and WG_RESET step through it, the hint that is shown is its next move, and the
 * player's own game waits. Its end is no win. */
WG_API bool wg_scramble_game_watched(const wg_scramble_game *game, size_t *step);

/* Goals of a board, each with a way there that has been replayed. */
typedef struct wg_solutions wg_solutions;

/* Finds the goals that the classic rule could have dealt and scrambled into this board, the most
 * familiar words first. If there are none, WG_NO_RESULT says why.
 * Options: scrambles (the most to assume; 3 by default), effort. */
WG_API wg_status wg_board_recover(const wg_board *board, const wg_dictionary *dictionary,
                                  const wg_options *options, wg_solutions **solutions,
                                  wg_error *error);

/* Finds a way to a given goal, with equal letters interchangeable: the shortest where the effort
 * can prove it, and otherwise as short as it allows. If the letters differ, or their parity
 * forbids it, WG_NO_RESULT says so. Options: effort. */
WG_API wg_status wg_board_solve(const wg_board *board, const wg_board *goal,
                                const wg_options *options, wg_solutions **solutions,
                                wg_error *error);
WG_API void wg_solutions_free(wg_solutions *solutions);

/* At least 1. In the calls below, `index` must be less than this. */
WG_API size_t wg_solutions_count(const wg_solutions *solutions);

/* Whether it is proved that there is no other goal. */
WG_API bool wg_solutions_complete(const wg_solutions *solutions);

/* A goal, and the moves that lead to it. They live as long as the solutions. */
WG_API const wg_board *wg_solutions_goal(const wg_solutions *solutions, size_t index);
WG_API const wg_move *wg_solutions_moves(const wg_solutions *solutions, size_t index,
                                         size_t *count);

/* Whether it is proved that no shorter way leads to that goal. */
WG_API bool wg_solutions_optimal(const wg_solutions *solutions, size_t index);

/* The puzzle of reaching one of the goals from the board. */
WG_API wg_status wg_solutions_puzzle(const wg_solutions *solutions, size_t index,
                                     wg_scramble **puzzle, wg_error *error);

/* Appends them as text, or as a line of JSON. Options: format. */
WG_API wg_status wg_solutions_write(const wg_solutions *solutions, const wg_options *options,
                                    wg_buffer *out, wg_error *error);

#endif
