/* Times the Unscrambler's solvers in-process on seeded boards, beside the plain searches, and stops
 * at any wrong answer. Usage: solvers DICTIONARY, solvers --deep WORDS for deep scrambles of a
 * list's words, or solvers --boards for shuffled 4×4 boards. */
#include "measure.h"
#include "plain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BOARDS = 64, SHUFFLED = -1 };

typedef struct trial {
    char board[WG_MAX_BOARD * WG_MAX_BOARD + 1], goal[WG_MAX_BOARD * WG_MAX_BOARD + 1];
    wg_scramble *puzzle;
} trial;

static wg_options *options;
static wg_dictionary *dictionary;
static wg_error error;

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "wrong: %s (%s)\n", what, error.message);
        exit(1);
    }
}

static void print_spread(const char *what, double *values, int count)
{
    sort_figures(values, count);
    printf("  %s median %.4g, worst %.4g", what, values[count / 2], values[count - 1]);
}

static void spell(const wg_board *board, char *text)
{
    int size = wg_board_size(board);
    for (int i = 0; i < size * size; i++)
        *text++ = *wg_board_cell(board, i / size, i % size);
    *text = '\0';
}

static wg_move random_move(int size)
{
    wg_move move = {.is_column = draw(NULL, 2)};
    move.line = (int)draw(NULL, (uint32_t)size);
    move.distance = 1 + (int)draw(NULL, (uint32_t)size - 1);
    return move;
}

/* Scrambled the classic way, or else by so many moves of any distance, or SHUFFLED. */
static void deal(trial *self, int size, int scrambles, int moves)
{
    wg_scramble_free(self->puzzle);
    require(wg_scramble_deal_classic(dictionary, size, scrambles ? scrambles : 1, draw, NULL,
                                     &self->puzzle, &error) == WG_OK,
            "dealing");
    spell(wg_scramble_goal(self->puzzle), self->goal);
    spell(scrambles ? wg_scramble_start(self->puzzle) : wg_scramble_goal(self->puzzle),
          self->board);
    for (int i = 0; i < (moves == SHUFFLED ? 20 * size * size : moves); i++)
        plain_rotate(self->board, size, random_move(size));
}

/* The length of the solution that leads to the trial's goal, or -1. */
static int length_to_goal(const trial *self, const wg_solutions *solutions)
{
    for (size_t index = 0; solutions && index < wg_solutions_count(solutions); index++) {
        trial replayed = *self;
        size_t count;
        const wg_move *moves = wg_solutions_moves(solutions, index, &count);
        for (size_t i = 0; i < count; i++)
            plain_rotate(replayed.board, wg_board_size(wg_scramble_goal(self->puzzle)), moves[i]);
        if (strcmp(replayed.board, self->goal) == 0)
            return (int)count;
    }
    return -1;
}

static trial current;

static void time_recovery(int size, int scrambles, int count)
{
    double times[MOST_BOARDS], plain[MOST_BOARDS];
    int found = 0;
    bool has_baseline = scrambles == 3 && size <= 12;
    char digits[12];
    snprintf(digits, sizeof digits, "%d", scrambles);
    wg_options_set(options, "scrambles", digits, &error);
    for (int i = 0; i < count; i++) {
        deal(&current, size, scrambles, 0);
        wg_solutions *solutions;
        double start = now_ms();
        wg_board_recover(wg_scramble_start(current.puzzle), dictionary, options, &solutions,
                         &error);
        times[i] = now_ms() - start;
        found += length_to_goal(&current, solutions) >= 0;
        require(scrambles > 3 || (found == i + 1 && wg_solutions_complete(solutions)),
                "a goal was missed");
        wg_solutions_free(solutions);
        start = now_ms();
        require(!has_baseline || plain_count_undoings(current.board, size, scrambles) > 0,
                "brute force");
        plain[i] = now_ms() - start;
    }
    printf("  %2dx%-2d scramble %2d: %2d of %d", size, size, scrambles, found, count);
    print_spread("ms", times, count);
    if (has_baseline)
        print_spread("brute force ms", plain, count);
    puts("");
}

static void time_solving(int size, int moves, int count)
{
    double times[MOST_BOARDS], lengths[MOST_BOARDS], plain[MOST_BOARDS];
    int proven = 0, short_enough = 0;
    for (int i = 0; i < count; i++) {
        deal(&current, size, 0, moves);
        wg_board *board;
        wg_solutions *solutions;
        require(wg_board_read(options, current.board, size, &board, &error) == WG_OK, "reading");
        double start = now_ms();
        require(wg_board_solve(board, wg_scramble_goal(current.puzzle), options, &solutions,
                               &error) == WG_OK,
                "solving");
        times[i] = now_ms() - start;
        int length = length_to_goal(&current, solutions);
        require(length >= 0 && length <= 4 * size * size, "the moves");
        lengths[i] = length;
        short_enough += length <= moves;
        proven += wg_solutions_optimal(solutions, 0);
        start = now_ms();
        require(size > 4 ||
                    plain_distance(current.board, current.goal) == (length > 11 ? -1 : length),
                "the length");
        plain[i] = now_ms() - start;
        wg_solutions_free(solutions);
        wg_board_free(board);
    }
    printf(moves == SHUFFLED ? "  %2dx%-2d shuffled:" : "  %2dx%-2d %2d moves:", size, size, moves);
    printf(" %2d of %d proven", proven, count);
    if (moves != SHUFFLED)
        printf(", %2d no longer", short_enough);
    print_spread("ms", times, count);
    print_spread("moves", lengths, count);
    if (size == 4)
        print_spread("breadth-first ms", plain, count);
    puts("");
}

static void time_undoing(int size, int scrambles, int count)
{
    double times[MOST_BOARDS];
    int short_enough = 0;
    for (int i = 0; i < count; i++) {
        deal(&current, size, scrambles, 0);
        wg_solutions *solutions;
        double start = now_ms();
        require(wg_board_solve(wg_scramble_start(current.puzzle), wg_scramble_goal(current.puzzle),
                               options, &solutions, &error) == WG_OK,
                "solving");
        times[i] = now_ms() - start;
        int length = length_to_goal(&current, solutions);
        require(length >= 0, "the moves");
        short_enough += length <= 2 * scrambles;
        wg_solutions_free(solutions);
    }
    printf("  %2dx%-2d scramble %2d: %2d of %d in two moves a scramble", size, size, scrambles,
           short_enough, count);
    print_spread("ms", times, count);
    puts("");
}

static void time_deep_scrambles(const char *path)
{
    static char text[1 << 20];
    static const int blind[][2] = {{6, 6},   {10, 8},  {10, 9},  {10, 10}, {10, 11},
                                   {10, 12}, {16, 10}, {16, 14}, {32, 16}},
                     sighted[][2] = {{8, 10}, {10, 15}, {16, 20}}, sizes[] = {8, 12, 16, 32};
    enum { BOARDS = 20 };
    wg_list *words;
    FILE *file = fopen(path, "r");
    require(file, "the words");
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    wg_dictionary_free(dictionary);
    require(wg_list_read(options, path, text, size, &words, &error) == WG_OK &&
                wg_dictionary_new(options, words, &dictionary, &error) == WG_OK,
            "the words");
    wg_list_free(words);
    puts("Deep scrambles, with no goal given");
    for (size_t i = 0; i < sizeof blind / sizeof *blind; i++)
        time_recovery(blind[i][0], blind[i][1], BOARDS);
    puts("Deep scrambles, with the goal given");
    for (size_t i = 0; i < sizeof sighted / sizeof *sighted; i++)
        time_undoing(sighted[i][0], sighted[i][1], BOARDS);
    puts("Moves of any line and any distance, with the goal given");
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        for (int moves = 6; moves <= 12; moves += 3)
            time_solving(sizes[i], moves, 3 * BOARDS);
}

static void time_hints(int size, int count)
{
    double times[MOST_BOARDS];
    wg_scramble_game *game;
    deal(&current, size, 3, 0);
    require(wg_scramble_game_new(current.puzzle, &game, &error) == WG_OK, "starting");
    for (int i = 0; i < count; i++) {
        for (int k = 0; k <= i * i; k++)
            wg_scramble_game_move(game, random_move(size), &error);
        wg_move move;
        double start = now_ms();
        require(wg_scramble_game_hint(game, &move, NULL, NULL, &error) == WG_OK, "a hint");
        times[i] = now_ms() - start;
    }
    wg_scramble_game_free(game);
    printf("  %2dx%-2d", size, size);
    print_spread("ms", times, count);
    puts("");
}

int main(int argc, char **argv)
{
    options = wg_options_new(wg_icu());
    require(argc >= 2 && options && wg_dictionary_new(options, NULL, &dictionary, &error) == WG_OK,
            "starting");
    if (strcmp(argv[1], "--boards") == 0) {
        for (int i = 0; i < 51; i++) {
            deal(&current, 4, 0, SHUFFLED);
            printf("%s\t%s\n", current.board, current.goal);
        }
        return 0;
    }
    if (strcmp(argv[1], "--deep") == 0 && argc == 3) {
        time_deep_scrambles(argv[2]);
        return 0;
    }
    require(plain_load_words(argv[1]), "the dictionary");
    static const int recoveries[][3] = {{4, 3, 50},  {6, 3, 50}, {12, 3, 10}, {32, 3, 50},
                                        {64, 3, 50}, {8, 5, 30}, {12, 5, 30}, {10, 4, 10},
                                        {10, 5, 10}, {10, 6, 10}};
    static const int goals[][3] = {{4, SHUFFLED, 11}, {5, 8, 21},        {5, SHUFFLED, 3},
                                   {8, SHUFFLED, 3},  {16, SHUFFLED, 3}, {64, SHUFFLED, 3},
                                   {16, 6, 11},       {64, 6, 11},       {32, 12, 5}};
    puts("No goal given");
    for (size_t i = 0; i < sizeof recoveries / sizeof *recoveries; i++)
        time_recovery(recoveries[i][0], recoveries[i][1], recoveries[i][2]);
    puts("Goal given");
    for (size_t i = 0; i < sizeof goals / sizeof *goals; i++)
        time_solving(goals[i][0], goals[i][1], goals[i][2]);
    puts("Hints, ever further from the goal");
    static const int sizes[] = {4, 5, 6, 8, 16, 40, 64};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        time_hints(sizes[i], 25);
    return 0;
}
