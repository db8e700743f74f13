#include "support/boards.h"

/* So alike that many boards have several goals. */
#define WORDS " tea eat ate tee tat teat tate eta teet "

static bool could_be_dealt(const char *text, size_t area)
{
    size_t at = 0;
    while (at + 3 <= area) {
        size_t length = strcspn(text + at, " ");
        char word[32];
        snprintf(word, sizeof word, " %.*s ", (int)length, text + at);
        if (!strstr(WORDS, word))
            return false;
        at += length + 1;
    }
    return at >= area || strspn(text + at, " ") == area - at;
}

/* Appends "|goal|" for each different goal that undoing every possible scramble gives. */
static void brute_force(char *text, int size, int scrambles, wg_buffer *goals)
{
    char entry[64];
    snprintf(entry, sizeof entry, "|%s|", text);
    if (could_be_dealt(text, strlen(text)) && !strstr(goals->data, entry))
        append(goals, "%s", entry);
    for (int lines = 0; lines < size * size && scrambles > 0; lines++) {
        char undone[64];
        snprintf(undone, sizeof undone, "%s", text);
        plain_rotate(undone, size, (wg_move){true, lines / size, -1});
        plain_rotate(undone, size, (wg_move){false, lines % size, -1});
        brute_force(undone, size, scrambles - 1, goals);
    }
}

static double mean_rank(plain_board goal)
{
    int ranks = 0, words = 0;
    for (char *rest = goal.text, *word; (word = strsep(&rest, " ")) && *word; words++) {
        char padded[32];
        snprintf(padded, sizeof padded, " %s ", word);
        for (const char *at = WORDS; strncmp(at, padded, strlen(padded)) != 0; at++)
            ranks += *at == ' ';
    }
    return (double)ranks / words;
}

static wg_solutions *recover(const wg_board *board, const wg_dictionary *dictionary,
                             const char *settings)
{
    wg_options *options = options_of(settings);
    wg_solutions *solutions;
    OK(wg_board_recover(board, dictionary, options, &solutions, &error));
    wg_options_free(options);
    return solutions;
}

TEST(it_finds_exactly_the_goals_that_brute_force_finds)
{
    wg_dictionary *dictionary = dictionary_of(WORDS);
    uint64_t random = 1;
    int ambiguous = 0;
    for (int round = 0; round < 36; round++) {
        int size = 4 + round % 2;
        wg_scramble *puzzle;
        OK(wg_scramble_deal_classic(dictionary, size, 1 + round % 3, draw, &random, &puzzle,
                                    &error));
        plain_board board = plain_of(wg_scramble_start(puzzle));
        wg_buffer goals = {0};
        append(&goals, "%s", "");
        brute_force(board.text, size, 3, &goals);
        wg_solutions *solutions = recover(wg_scramble_start(puzzle), dictionary, "");
        assert_true(wg_solutions_complete(solutions));
        assert_int_equal(wg_solutions_count(solutions), goals.size / (size_t)(size * size + 2));
        for (size_t i = 0; i < wg_solutions_count(solutions); i++) {
            assert_in_range(replay(board.text, solutions, i), 0, 6);
            plain_board goal = plain_of(wg_solutions_goal(solutions, i));
            assert_contains(goals.data, goal.text);
            assert_true(i == 0 || mean_rank(plain_of(wg_solutions_goal(solutions, i - 1))) <=
                                      mean_rank(goal));
        }
        ambiguous += wg_solutions_count(solutions) > 1;
        wg_solutions_free(solutions);
        wg_buffer_free(&goals);
        wg_scramble_free(puzzle);
    }
    assert_true(ambiguous > 5);
    wg_dictionary_free(dictionary);
}

TEST(large_boards_and_deep_scrambles_are_recovered)
{
    static const int cases[][2] = {{6, 3}, {13, 3}, {32, 3}, {64, 3}, {8, 5}, {10, 8}, {16, 10}};
    wg_dictionary *dictionary = dictionary_of(NULL);
    uint64_t random = 2;
    for (size_t i = 0; i < COUNT(cases); i++) {
        wg_scramble *puzzle;
        OK(wg_scramble_deal_classic(dictionary, cases[i][0], cases[i][1], draw, &random, &puzzle,
                                    &error));
        char settings[32];
        snprintf(settings, sizeof settings, "scrambles=%d", cases[i][1]);
        wg_solutions *solutions = recover(wg_scramble_start(puzzle), dictionary, settings);
        assert_int_equal(wg_solutions_complete(solutions), cases[i][1] <= 5);
        bool found = false;
        for (size_t k = 0; k < wg_solutions_count(solutions); k++) {
            replay(plain_of(wg_scramble_start(puzzle)).text, solutions, k);
            found |= strcmp(plain_of(wg_solutions_goal(solutions, k)).text,
                            plain_of(wg_scramble_goal(puzzle)).text) == 0;
        }
        assert_true(found);
        wg_solutions_free(solutions);
        wg_scramble_free(puzzle);
    }
    wg_dictionary_free(dictionary);
}

TEST(capitals_are_recognised_and_kept)
{
    wg_dictionary *dictionary = dictionary_of("bear,bat,eagle");
    wg_board *board = board_of("REEA BAT BAGLE  ");
    wg_solutions *solutions = recover(board, dictionary, "");
    assert_string_equal(plain_of(wg_solutions_goal(solutions, 0)).text, "BEAR BAT EAGLE  ");
    wg_solutions_free(solutions);
    wg_dictionary_free(dictionary);
    wg_board_free(board);
}

TEST(no_solution_comes_with_its_reason)
{
    static const char *const cases[][2] = {{"qqqq zzzz xxxx q", "within 3 scrambles"},
                                           {"bear b4t eagle  ", "the letter \"4\""}};
    wg_dictionary *dictionary = dictionary_of(NULL);
    wg_options *options = options_of("");
    for (size_t i = 0; i < COUNT(cases); i++) {
        wg_board *board = board_of(cases[i][0]);
        wg_solutions *solutions;
        assert_int_equal(wg_board_recover(board, dictionary, options, &solutions, &error),
                         WG_NO_RESULT);
        assert_contains(error.message, cases[i][1]);
        wg_board_free(board);
    }
    wg_options_free(options);
    wg_dictionary_free(dictionary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_exactly_the_goals_that_brute_force_finds),
        cmocka_unit_test(large_boards_and_deep_scrambles_are_recovered),
        cmocka_unit_test(capitals_are_recognised_and_kept),
        cmocka_unit_test(no_solution_comes_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
