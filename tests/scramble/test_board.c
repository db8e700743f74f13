#include "support/boards.h"

static void check_move(const char *text, int size, const char *expected)
{
    wg_move move;
    wg_buffer out = {0};
    if (wg_move_read(text, size, &move, &error) == WG_OK)
        OK(wg_move_write(move, &out, &error));
    assert_contains(out.data ? out.data : error.message, expected);
    wg_buffer_free(&out);
}

TEST(moves_ignore_case_and_white_space)
{
    check_move("R 0 1", 4, "R 0 1");
    check_move("c1-2", 4, "C 1 -2");
    check_move(" r\t3 - 3 ", 4, "R 3 -3");
    check_move("r21", 4, "R 2 1");
    check_move("C 10 +11", 12, "C 10 11");
    check_move("r101", 12, "is not a move"); /* row 1 by 01, or row 10 by 1 */
}

TEST(moves_are_checked)
{
    check_move("R 4 1", 4, "no such row: they go from 0 to 3");
    check_move("C -1 1", 4, "no such column");
    check_move("R 0 4", 4, "from -3 to 3");
    check_move("R 0 -99999999999999999999", 4, "from -3 to 3");
    static const char *const malformed[] = {"", "R", "R 1", "X 0 1", "R 0 1 2", "R a b", "R 0 1.5"};
    for (size_t i = 0; i < COUNT(malformed); i++)
        check_move(malformed[i], 4, "is not a move");
}

TEST(a_board_is_drawn_as_the_brief_says)
{
    wg_board *board = board_of("bear_bat eagle");
    wg_buffer out = {0};
    OK(wg_board_draw(board, &out, &error));
    OK(wg_board_write(board, &out, &error));
    assert_string_equal(out.data, "       0   1   2   3\n      ---------------\n"
                                  "   0 | b | e | a | r |\n      ---------------\n"
                                  "   1 |   | b | a | t |\n      ---------------\n"
                                  "   2 |   | e | a | g |\n      ---------------\n"
                                  "   3 | l | e |   |   |\n      ---------------\n"
                                  "bear bat eagle  ");
    wg_buffer_free(&out);
    wg_board_free(board);
}

TEST(too_long_a_board_is_refused_with_its_count)
{
    wg_options *options = options_of("");
    wg_board *board;
    assert_int_equal(wg_board_read(options, "seventeen letters", 4, &board, &error), WG_BAD_INPUT);
    assert_contains(error.message, "has 17 cells but 4×4 has 16");
    wg_options_free(options);
}

static uint32_t scripted(void *context, uint32_t bound)
{
    const char **next = context;
    assert_true(**next && (uint32_t)(**next - '0') < bound);
    return (uint32_t)(*(*next)++ - '0');
}

TEST(dealing_follows_the_rule_draw_for_draw)
{
    wg_dictionary *dictionary = dictionary_of("Bear\nbat\neagle");
    wg_scramble *puzzle;
    const char *draws = "22"
                        "0"
                        "13"; /* the bear just fits; then row 1 and column 3 */
    OK(wg_scramble_deal_classic(dictionary, 4, 1, scripted, &draws, &puzzle, &error));
    assert_string_equal(plain_of(wg_scramble_goal(puzzle)).text, "eagle eagle bear");
    assert_string_equal(plain_of(wg_scramble_start(puzzle)).text, "eagrae lglee"
                                                                  "bea ");
    wg_scramble_free(puzzle);
    draws = "00"
            "2"
            "00";
    OK(wg_scramble_deal_classic(dictionary, 4, 1, scripted, &draws, &puzzle, &error));
    assert_string_equal(plain_of(wg_scramble_goal(puzzle)).text, "bear bear eagle ");
    wg_scramble_free(puzzle);
    draws = "111"
            "22"
            "1"
            "00"; /* two eagles don't fit */
    OK(wg_scramble_deal_classic(dictionary, 4, 1, scripted, &draws, &puzzle, &error));
    assert_string_equal(plain_of(wg_scramble_goal(puzzle)).text, "bat bat bat bat ");
    assert_string_equal(draws, "");
    wg_scramble_free(puzzle);
    wg_dictionary_free(dictionary);
}

TEST(the_built_in_dictionary_is_short_words_and_none_is_blocked)
{
    char *words = read_source_file("data/dictionary.txt"),
         *blocked = read_source_file("data/blocked/en.txt");
    size_t count = 0;
    for (char *rest = words, *word; (word = strsep(&rest, "\n")) && *word; count++) {
        char line[16];
        assert_in_range(strlen(word), 3, 5);
        assert_int_equal(strspn(word, "abcdefghijklmnopqrstuvwxyz"), strlen(word));
        snprintf(line, sizeof line, "\n%s\n", word);
        assert_null(strstr(blocked, line));
    }
    assert_int_equal(count, 14000);
    free(words);
    free(blocked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_ignore_case_and_white_space),
        cmocka_unit_test(moves_are_checked),
        cmocka_unit_test(a_board_is_drawn_as_the_brief_says),
        cmocka_unit_test(too_long_a_board_is_refused_with_its_count),
        cmocka_unit_test(dealing_follows_the_rule_draw_for_draw),
        cmocka_unit_test(the_built_in_dictionary_is_short_words_and_none_is_blocked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
