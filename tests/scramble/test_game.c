#include "support/boards.h"

static wg_scramble *deal(const char *settings, const char *words, uint64_t number)
{
    wg_options *options = options_of(settings);
    wg_dictionary *dictionary = dictionary_of(words);
    wg_scramble *puzzle;
    OK(wg_scramble_deal(dictionary, options, number, &puzzle, &error));
    wg_dictionary_free(dictionary);
    wg_options_free(options);
    return puzzle;
}

static wg_scramble_game *start(const char *settings)
{
    wg_scramble *puzzle = deal(settings, NULL, 1);
    wg_scramble_game *game;
    OK(wg_scramble_game_new(puzzle, &game, &error));
    wg_scramble_free(puzzle);
    return game;
}

TEST(a_light_scramble_has_no_short_cut)
{
    for (uint64_t number = 1; number <= 12; number++) {
        wg_scramble *puzzle = deal("scrambles=2|deal=all", "go,go", number);
        bool proven;
        assert_in_range(wg_scramble_par(puzzle, &proven), 1, 4);
        assert_true(proven);
        assert_string_equal(plain_of(wg_scramble_goal(puzzle)).text, "go              ");
        wg_scramble_free(puzzle);
        puzzle = deal("scrambles=2", "bear,bat,eagle,owl,wren", number);
        assert_int_equal(wg_scramble_par(puzzle, NULL), 4);
        wg_scramble_free(puzzle);
    }
}

TEST(the_daily_board_is_the_same_for_everyone)
{
    wg_scramble *puzzle = deal("daily=2030-01-31|seed=5", NULL, 1),
                *other = deal("daily=2030-01-31", NULL, 1);
    wg_scramble *next = deal("daily=2030-02-01", NULL, 1);
    assert_string_equal(plain_of(wg_scramble_start(puzzle)).text,
                        plain_of(wg_scramble_start(other)).text);
    assert_string_not_equal(plain_of(wg_scramble_goal(puzzle)).text,
                            plain_of(wg_scramble_goal(next)).text);
    wg_scramble_free(puzzle);
    wg_scramble_free(other);
    wg_scramble_free(next);
}

TEST(turns_of_one_line_count_as_one_move)
{
    wg_scramble_game *game = start("");
    plain_board first = plain_of(wg_scramble_game_board(game)), expected = first;
    OK(wg_scramble_game_move(game, (wg_move){false, 1, 1}, &error));
    OK(wg_scramble_game_move(game, (wg_move){false, 1, 1}, &error));
    OK(wg_scramble_game_move(game, (wg_move){true, 1, 3}, &error));
    assert_int_equal(wg_scramble_game_moves(game), 2);
    OK(wg_scramble_game_move(game, (wg_move){true, 1, 1}, &error));
    assert_int_equal(wg_scramble_game_moves(game), 1);
    assert_int_equal(wg_scramble_game_move(game, (wg_move){true, 4, 1}, &error), WG_BAD_INPUT);

    OK(wg_scramble_game_act(game, WG_RESET, &(wg_move){0}, &error));
    assert_string_equal(plain_of(wg_scramble_game_board(game)).text, first.text);
    OK(wg_scramble_game_act(game, WG_UNDO, &(wg_move){0}, &error));
    plain_rotate(expected.text, 4, (wg_move){false, 1, 2});
    assert_string_equal(plain_of(wg_scramble_game_board(game)).text, expected.text);
    wg_scramble_game_reset(game);
    assert_string_equal(plain_of(wg_scramble_game_board(game)).text, first.text);
    assert_int_equal(wg_scramble_game_moves(game), 0);
    wg_scramble_game_free(game);
}

TEST(hints_win_from_any_position)
{
    static const char *const settings[] = {"size=4|scrambles=1", "size=9|scrambles=1",
                                           "size=40|scrambles=1"};
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT(settings); i++) {
        wg_scramble_game *game = start(settings[i]);
        uint32_t size = (uint32_t)wg_board_size(wg_scramble_game_board(game));
        for (int k = 0; k < 5; k++)
            OK(wg_scramble_game_move(game, (wg_move){k % 2, (int)draw(&random, size), 2}, &error));
        wg_move move;
        bool optimal = false;
        for (size_t before = 8, left; !wg_scramble_game_won(game); before = left) {
            OK(wg_scramble_game_hint(game, &move, &left, &optimal, &error));
            assert_true(left < before && (optimal || size > 4));
            OK(wg_scramble_game_move(game, move, &error));
        }
        assert_true(optimal);
        assert_int_equal(wg_scramble_game_hint(game, &move, NULL, NULL, &error), WG_NO_RESULT);
        wg_scramble_game_free(game);
    }
}

TEST(a_code_holds_the_whole_puzzle_and_notices_any_slip)
{
    static const char *const words[] = {NULL, "кошка,спит,на,солнце", "किताब,क्षमा,विद्यालय"};
    wg_options *options = options_of("format=json");
    for (size_t i = 0; i < COUNT(words); i++) {
        wg_scramble *puzzle = deal(i ? "deal=all|title=Été" : "", words[i], 1);
        wg_game *game;
        wg_buffer first = {0}, second = {0};
        OK(wg_scramble_write(puzzle, options, &first, &error));
        wg_buffer code = code_of(&first);
        assert_true(i || code.size <= 30);
        OK(wg_game_open(options, code.data, &game, &error));
        OK(wg_puzzle_write(wg_game_puzzle(game), options, &second, &error));
        assert_string_equal(first.data, second.data);
        wg_game_free(game);
        for (size_t at = 0; at < code.size; at++) {
            char kept = code.data[at];
            code.data[at] = kept == 'X' ? 'Y' : 'X';
            assert_int_equal(wg_game_open(options, code.data, &game, &error), WG_BAD_INPUT);
            code.data[at] = kept;
        }
        wg_scramble_free(puzzle);
        wg_buffer_free(&code);
        wg_buffer_free(&first);
        wg_buffer_free(&second);
    }
    wg_options_free(options);
}

static wg_status load(const char *goal, const char *board, const char *rest, wg_puzzle **puzzle)
{
    wg_buffer json = {0};
    wg_options *options = options_of("");
    append(&json, "{\"format\":\"wordgrid\",\"version\":1,\"kind\":\"scramble\",\"size\":4,");
    append(&json, "\"goal\":\"%s\",\"board\":\"%s\"%s}", goal, board, rest);
    wg_status status = wg_puzzle_read(options, json.data, json.size, &(size_t){0}, puzzle, &error);
    wg_options_free(options);
    wg_buffer_free(&json);
    return status;
}

TEST(a_saved_board_may_be_solved_already_but_not_unsolvable)
{
    wg_puzzle *puzzle;
    OK(load("3 שלום", "3 שלום", ",\"moves\":[],\"title\":\"Hi\",\"language\":\"he\"", &puzzle));
    assert_int_equal(wg_scramble_par(wg_puzzle_scramble(puzzle), NULL), 0);
    assert_string_equal(wg_puzzle_title(puzzle), "Hi");
    assert_true(wg_puzzle_is_rtl(puzzle));
    wg_puzzle_free(puzzle);
    assert_int_equal(load("bear", "earb", ",\"moves\":[]", &puzzle), WG_BAD_INPUT);
    assert_int_equal(load("bear", "bear", ",\"daily\":\"room 99\"", &puzzle), WG_BAD_INPUT);
    assert_int_equal(load("bear", "bear", ",\"seed\":\"7a\"", &puzzle), WG_BAD_INPUT);
    assert_int_equal(load("bear", "boar", "", &puzzle), WG_BAD_INPUT);
    assert_int_equal(error.status, WG_BAD_INPUT);
    assert_int_equal(load("\u0301bear", "\u0301bear", "", &puzzle), WG_BAD_INPUT);
    assert_contains(error.message, "not a whole letter");
}

TEST(help_shows_a_hint_and_then_makes_it_until_the_win_ends_the_moves)
{
    wg_scramble_game *game = start("scrambles=2");
    wg_move hint = {0}, made;
    assert_false(wg_scramble_game_allows(game, WG_UNDO));
    for (size_t moves = 0, left; !wg_scramble_game_won(game); moves++) {
        assert_false(wg_scramble_game_shown(game, &hint, NULL, NULL));
        OK(wg_scramble_game_act(game, WG_HELP, &made, &error));
        assert_int_equal(made.distance, 0);
        assert_true(wg_scramble_game_shown(game, &hint, &left, NULL));
        assert_int_equal(moves + left, 4);
        OK(wg_scramble_game_act(game, WG_HELP, &made, &error));
        assert_true(made.is_column == hint.is_column && made.line == hint.line &&
                    made.distance == hint.distance);
    }
    for (int i = 0; i < 2; i++) {
        made = (wg_move){false, 0, 1};
        assert_false(wg_scramble_game_allows(game, i ? WG_HELP : WG_MOVE));
        OK(wg_scramble_game_act(game, i ? WG_HELP : WG_MOVE, &made, &error));
        assert_true(made.distance == 0 && wg_scramble_game_won(game));
    }
    OK(wg_scramble_game_act(game, WG_UNDO, &made, &error));
    assert_int_equal(made.distance, -hint.distance);
    assert_true(wg_scramble_game_allows(game, WG_MOVE) && wg_scramble_game_allows(game, WG_REDO));
    wg_scramble_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_scramble_has_no_short_cut),
        cmocka_unit_test(the_daily_board_is_the_same_for_everyone),
        cmocka_unit_test(turns_of_one_line_count_as_one_move),
        cmocka_unit_test(a_saved_board_may_be_solved_already_but_not_unsolvable),
        cmocka_unit_test(hints_win_from_any_position),
        cmocka_unit_test(a_code_holds_the_whole_puzzle_and_notices_any_slip),
        cmocka_unit_test(help_shows_a_hint_and_then_makes_it_until_the_win_ends_the_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
