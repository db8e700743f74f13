#include "support/boards.h"

static wg_status try_solve(const char *board, const char *goal, wg_solutions **solutions)
{
    wg_options *options = options_of("");
    wg_board *from = board_of(board), *to = board_of(goal);
    wg_status status = wg_board_solve(from, to, options, solutions, &error);
    wg_board_free(from);
    wg_board_free(to);
    wg_options_free(options);
    return status;
}

static size_t solve(const char *board, const char *goal, bool *optimal)
{
    wg_solutions *solutions;
    OK(try_solve(board, goal, &solutions));
    assert_string_equal(plain_of(wg_solutions_goal(solutions, 0)).text, goal);
    size_t count = replay(board, solutions, 0);
    *optimal = wg_solutions_optimal(solutions, 0);
    wg_solutions_free(solutions);
    return count;
}

static wg_move random_move(uint64_t *random, int size)
{
    wg_move move = {.is_column = draw(random, 2)};
    move.line = (int)draw(random, (uint32_t)size);
    move.distance = 1 + (int)draw(random, (uint32_t)size - 1);
    return move;
}

static plain_board random_board(uint64_t *random, int size, uint32_t letters)
{
    plain_board board = {""};
    for (int i = 0; i < size * size; i++)
        board.text[i] = (char)('a' + draw(random, letters));
    return board;
}

static void shuffle(char *text, uint64_t *random)
{
    for (uint32_t i = (uint32_t)strlen(text); i > 1; i--) {
        uint32_t other = draw(random, i);
        char kept = text[other];
        text[other] = text[i - 1];
        text[i - 1] = kept;
    }
}

/* With two letters, a 4×4 board is 16 bits, and breadth-first search can visit all there are. */
static void spell_bits(int bits, char text[17])
{
    for (int i = 0; i < 16; i++)
        text[i] = bits >> i & 1 ? 'x' : 'o';
    text[16] = '\0';
}

TEST(it_is_as_short_as_breadth_first_search)
{
    static int distance[1 << 16], queue[1 << 16];
    enum { GOAL = 0x36C5 };
    int count = 1;
    queue[0] = GOAL;
    distance[GOAL] = 1;
    for (int next = 0; next < count; next++)
        for (int move = 0; move < 24; move++) {
            char text[17];
            spell_bits(queue[next], text);
            plain_rotate(text, 4, (wg_move){move / 12, move / 3 % 4, move % 3 + 1});
            int bits = 0;
            for (int i = 0; i < 16; i++)
                bits |= (text[i] == 'x') << i;
            if (!distance[bits]) {
                distance[bits] = distance[queue[next]] + 1;
                queue[count++] = bits;
            }
        }
    assert_int_equal(count, 12870);
    for (int i = 0; i < count; i += i < 30 || i > count - 30 ? 1 : 23) {
        char board[17], goal[17];
        bool optimal;
        spell_bits(queue[i], board);
        spell_bits(GOAL, goal);
        assert_int_equal(solve(board, goal, &optimal), distance[queue[i]] - 1);
        assert_true(optimal);
    }
}

static bool is_within(char *text, const char *goal, int size, int moves)
{
    bool found = strcmp(text, goal) == 0;
    for (int i = 0; i < 2 * size * (size - 1) && moves > 0 && !found; i++) {
        wg_move move = {i % 2, i / 2 % size, 1 + i / 2 / size};
        plain_rotate(text, size, move);
        found = is_within(text, goal, size, moves - 1);
        move.distance = -move.distance;
        plain_rotate(text, size, move);
    }
    return found;
}

TEST(brute_force_finds_nothing_shorter)
{
    uint64_t random = 3;
    for (int round = 0; round < 24; round++) {
        int size = 4 + round % 3;
        plain_board goal = random_board(&random, size, 3 + (uint32_t)round), board = goal;
        for (int i = 0; i < 4; i++)
            plain_rotate(board.text, size, random_move(&random, size));
        bool optimal;
        int length = (int)solve(board.text, goal.text, &optimal);
        assert_true(optimal && length <= 4);
        assert_true(length == 0 || !is_within(board.text, goal.text, size, length - 1));
    }
}

TEST(a_shuffled_word_board_of_4_is_proved)
{
    bool optimal;
    assert_int_equal(solve("a gebra etab le ", "bear bat eagle  ", &optimal), 9);
    assert_true(optimal);
}

TEST(a_shallow_scramble_of_a_large_board_gets_a_short_way)
{
    uint64_t random = 4;
    for (int size = 16; size <= 64; size *= 2) {
        plain_board goal = random_board(&random, size, 26), board = goal;
        for (int i = 0; i < 6; i++)
            plain_rotate(board.text, size,
                         (wg_move){i % 2, i + i / 2, 1 + (int)draw(&random, (uint32_t)size - 1)});
        bool optimal;
        assert_int_equal(solve(board.text, goal.text, &optimal), 6);
        assert_true(optimal);
    }
}

TEST(twelve_moves_of_any_distance_are_undone_in_as_many)
{
    enum { MOVES = 12 };
    wg_dictionary *dictionary = dictionary_of(NULL);
    uint64_t random = 6;
    for (int size = 8; size <= 32; size += 8) {
        wg_scramble *puzzle;
        OK(wg_scramble_deal_classic(dictionary, size, 1, draw, &random, &puzzle, &error));
        plain_board goal = plain_of(wg_scramble_goal(puzzle)), board = goal;
        for (int i = 0; i < MOVES; i++) {
            wg_move move = random_move(&random, size);
            if (i % 6 == 2) /* a line that is turned twice is the hard case */
                move = (wg_move){false, 1, move.distance};
            plain_rotate(board.text, size, move);
        }
        bool optimal;
        assert_in_range(solve(board.text, goal.text, &optimal), 1, MOVES);
        wg_scramble_free(puzzle);
    }
    wg_dictionary_free(dictionary);
}

TEST(any_shuffle_is_solved_within_the_bound)
{
    uint64_t random = 5;
    plain_board goal = random_board(&random, 24, 26), board = goal;
    bool optimal;
    shuffle(board.text, &random);
    assert_in_range(solve(board.text, goal.text, &optimal), 100, 4 * 24 * 24);
    assert_false(optimal);
}

#define TILES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+="

TEST(a_single_swap_depends_on_parity)
{
    char goal[65], board[65];
    wg_solutions *solutions;
    bool optimal;
    snprintf(goal, sizeof goal, "%.49s", TILES);
    snprintf(board, sizeof board, "ba%s", goal + 2);
    assert_int_equal(try_solve(board, goal, &solutions), WG_NO_RESULT);
    assert_contains(error.message, "parity");
    board[48] = goal[48] = goal[30]; /* any two equal letters lift it */
    assert_in_range(solve(board, goal, &optimal), 4, 16);
}

TEST(boards_that_do_not_match_are_refused_with_the_reason)
{
    wg_solutions *solutions;
    assert_int_equal(try_solve("bear bat eagle  ", "bear cat eagle  ", &solutions), WG_NO_RESULT);
    assert_contains(error.message, "1 more \"b\" and 1 fewer \"c\"");
    assert_int_equal(try_solve("bear bat", "bear bat eagle", &solutions), WG_BAD_INPUT);
    assert_contains(error.message, "the board has 8 cells");
    assert_int_equal(try_solve("seventeen letters", "letters seventeen", &solutions), WG_BAD_INPUT);
    assert_contains(error.message, "has 17 cells");
    OK(try_solve("RBEA BAT EAGLE", "bear bat eagle  ", &solutions));
    assert_int_equal(replay("RBEA BAT EAGLE  ", solutions, 0), 1);
    wg_solutions_free(solutions);
}

TEST(a_deep_classic_scramble_is_undone_in_two_moves_each)
{
    wg_dictionary *dictionary = dictionary_of(NULL);
    wg_options *options = options_of("");
    wg_scramble *puzzle;
    wg_solutions *solutions;
    OK(wg_scramble_deal_classic(dictionary, 10, 15, draw, &(uint64_t){1}, &puzzle, &error));
    OK(wg_board_solve(wg_scramble_start(puzzle), wg_scramble_goal(puzzle), options, &solutions,
                      &error));
    assert_in_range(replay(plain_of(wg_scramble_start(puzzle)).text, solutions, 0), 1, 30);
    assert_false(wg_solutions_optimal(solutions, 0));
    wg_solutions_free(solutions);
    wg_scramble_free(puzzle);
    wg_options_free(options);
    wg_dictionary_free(dictionary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deep_classic_scramble_is_undone_in_two_moves_each),
        cmocka_unit_test(it_is_as_short_as_breadth_first_search),
        cmocka_unit_test(brute_force_finds_nothing_shorter),
        cmocka_unit_test(a_shuffled_word_board_of_4_is_proved),
        cmocka_unit_test(a_shallow_scramble_of_a_large_board_gets_a_short_way),
        cmocka_unit_test(twelve_moves_of_any_distance_are_undone_in_as_many),
        cmocka_unit_test(any_shuffle_is_solved_within_the_bound),
        cmocka_unit_test(a_single_swap_depends_on_parity),
        cmocka_unit_test(boards_that_do_not_match_are_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
