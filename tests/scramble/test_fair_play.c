#include "support/boards.h"

static wg_status keep_code(void *code, const wg_puzzle *puzzle, wg_error *fault)
{
    return wg_puzzle_write_code(puzzle, code, fault);
}

static wg_game *open_game(const char *code)
{
    wg_options *options = options_of("");
    wg_game *game;
    OK(wg_game_open(options, code, &game, &error));
    wg_options_free(options);
    return game;
}

static wg_game *new_game(const char *settings, const char *words)
{
    wg_options *options = options_of(settings);
    wg_edition *edition;
    wg_buffer code = {0};
    OK(try_edition(options, words, &edition));
    OK(wg_edition_make(edition, keep_code, &code, &error));
    wg_game *game = open_game(code.data);
    wg_buffer_free(&code);
    wg_edition_free(edition);
    wg_options_free(options);
    return game;
}

static wg_game *reopen(wg_game *game)
{
    wg_buffer code = {0};
    OK(wg_game_save(game, &code, &error));
    wg_game_free(game);
    game = open_game(code.data);
    wg_buffer_free(&code);
    return game;
}

static wg_move act(wg_game *game, wg_action action, wg_move move)
{
    OK(wg_scramble_game_act(wg_game_scramble(game), action, &move, &error));
    return move;
}

static plain_board position(wg_game *game)
{
    return plain_of(wg_scramble_game_board(wg_game_scramble(game)));
}

static plain_board told(const wg_game *game, wg_game_text what)
{
    plain_board said;
    wg_buffer text = {0};
    OK(wg_game_write(game, what, &text, &error));
    snprintf(said.text, sizeof said.text, "%s", text.data);
    wg_buffer_free(&text);
    return said;
}

enum { MOST_PRESSES = 200 };

/* A whole copy of a game's state. */
typedef struct snapshot {
    char board[17];
    wg_move moves[MOST_PRESSES];
    size_t count;
} snapshot;

static void turn_plainly(snapshot *state, wg_move move)
{
    plain_rotate(state->board, 4, move);
    const wg_move *last = state->count ? &state->moves[state->count - 1] : NULL;
    if (last && last->is_column == move.is_column && last->line == move.line)
        move.distance += state->moves[--state->count].distance;
    if (move.distance % 4)
        state->moves[state->count++] = move;
}

TEST(every_press_can_be_undone_and_redone_even_after_reopening)
{
    static snapshot states[MOST_PRESSES + 1];
    wg_game *game = new_game("kind=scramble", NULL);
    uint64_t random = 1;
    size_t made = 0, known = 0;
    memcpy(states[0].board, position(game).text, sizeof states[0].board);
    for (int i = 0; i < MOST_PRESSES; i++) {
        static const wg_action actions[] = {WG_MOVE, WG_MOVE, WG_MOVE, WG_MOVE,
                                            WG_UNDO, WG_UNDO, WG_REDO, WG_RESET};
        wg_action action = actions[draw(&random, COUNT(actions))];
        wg_move move = {draw(&random, 4) == 0, 0, draw(&random, 2) ? 1 : -1};
        act(game, action, move);
        if (action == WG_MOVE || (action == WG_RESET && states[made].count)) {
            states[made + 1] = states[action == WG_MOVE ? made : 0];
            known = ++made;
        }
        if (action == WG_MOVE)
            turn_plainly(&states[made], move);
        made += action == WG_REDO && made < known;
        made -= action == WG_UNDO && made > 0;
        game = i % 7 ? game : reopen(game);
        assert_string_equal(position(game).text, states[made].board);
        assert_int_equal(wg_scramble_game_moves(wg_game_scramble(game)), states[made].count);
    }
    wg_game_free(game);
}

TEST(watching_the_solution_is_no_win_and_leaves_the_game_as_it_was)
{
    wg_game *game = new_game("kind=scramble|scrambles=3", NULL);
    const wg_scramble *puzzle = wg_puzzle_scramble(wg_game_puzzle(game));
    act(game, WG_MOVE, (wg_move){false, 1, 1});
    plain_board own = position(game);
    act(game, WG_WATCH, (wg_move){0});
    wg_move next;
    size_t left, step;
    while (wg_scramble_game_shown(wg_game_scramble(game), &next, &left, NULL)) {
        assert_true(wg_scramble_game_watched(wg_game_scramble(game), &step));
        assert_int_equal(step + left, 6);
        assert_int_equal(act(game, WG_MOVE, next).distance, 0);
        assert_int_equal(act(game, WG_REDO, (wg_move){0}).line, next.line);
    }
    assert_string_equal(position(game).text, plain_of(wg_scramble_goal(puzzle)).text);
    assert_false(wg_game_is(game, WG_GAME_WON));
    game = reopen(game);
    assert_string_equal(position(game).text, own.text);
    assert_true(wg_game_is(game, WG_GAME_HELPED) && !wg_game_is(game, WG_GAME_WON));
    wg_game_free(game);
}

TEST(watching_after_a_win_leaves_the_win)
{
    wg_game *game = new_game("kind=scramble|lesson=rows", NULL);
    act(game, WG_MOVE, (wg_move){false, 0, 1});
    act(game, WG_WATCH, (wg_move){0});
    game = reopen(game);
    assert_true(wg_game_is(game, WG_GAME_WON) && !wg_game_is(game, WG_GAME_HELPED));
    assert_contains(told(game, WG_GAME_RULES).text, "top row");
    assert_string_equal(told(game, WG_GAME_CATEGORY).text, "");
    wg_game_free(game);
}

TEST(hints_from_the_start_take_just_par)
{
    wg_game *game = new_game("kind=scramble|size=6|scrambles=100", NULL);
    bool is_proved;
    size_t par = wg_scramble_par(wg_puzzle_scramble(wg_game_puzzle(game)), &is_proved);
    assert_false(is_proved);
    assert_contains(told(game, WG_GAME_RULES).text, "may be a shorter way");
    while (!wg_game_is(game, WG_GAME_WON))
        act(game, WG_HELP, (wg_move){0});
    assert_int_equal(wg_scramble_game_moves(wg_game_scramble(game)), par);
    wg_game_free(game);
}

TEST(a_hint_says_when_starting_again_is_shorter)
{
    wg_game *game = new_game("kind=scramble|lesson=rows", NULL);
    act(game, WG_MOVE, (wg_move){true, 2, 1});
    act(game, WG_HELP, (wg_move){0});
    assert_contains(told(game, WG_GAME_REMARK).text,
                    "Starting again would be shorter: that takes 1 move.");
    wg_game_free(game);
}

TEST(a_board_that_looks_solved_is_told_what_is_left)
{
    static const char *const cases[][2] = {
        {"art_forty__mob__", "right and in order, but not the blanks"},
        {"_art_forty_mob__", "right and in order, but not the blanks"},
        {"artforty_mob____", "letters are in order, but not the blanks"},
        {"art_mob_forty___", "not in the right order"},
        {"rat_forty_mob___", "another word"},
        {"art_forty_mo__b_", "letters are in order"},
        {"art_forty_om__b_", "2 of the 3 words"}};
    wg_options *options = options_of("");
    for (size_t i = 0; i < COUNT(cases); i++) {
        wg_game *game = new_game("kind=scramble|scrambles=3", "art forty mob");
        wg_board *wanted = board_of(cases[i][0]);
        wg_solutions *way;
        OK(wg_board_solve(wg_scramble_game_board(wg_game_scramble(game)), wanted, options, &way,
                          &error));
        size_t count;
        for (const wg_move *move = wg_solutions_moves(way, 0, &count); count > 0; count--)
            act(game, WG_MOVE, *move++);
        assert_contains(told(game, WG_GAME_REMARK).text, cases[i][1]);
        wg_solutions_free(way);
        wg_board_free(wanted);
        wg_game_free(game);
    }
    wg_options_free(options);
}

TEST(the_makers_choices_reach_the_player)
{
    wg_game *game = reopen(new_game(
        "list=clues|case=lower|no-hints=yes|language=tr|level=easy|message=iyi|message-fit=first",
        "ırmak: Akar\nkedi: Miyav\nsu"));
    size_t word;
    assert_null(wg_game_entry_at(game, 0)->text);
    assert_string_equal(wg_game_entry_at(game, 0)->clue, "Akar");
    assert_string_equal(wg_game_entry_at(game, 2)->text, "su");
    assert_null(wg_game_entry_at(game, 3));
    assert_string_equal(wg_game_letter(game, "I"), "ı");
    assert_int_equal(wg_search_game_hint(wg_game_search(game), &word), 0);
    assert_string_equal(
        told(game, WG_GAME_RULES).text,
        "Words run right → and down ↓. The first letters left over spell a message.");
    const wg_search *puzzle = wg_puzzle_search(wg_game_puzzle(game));
    wg_place first = wg_search_place(puzzle, 0, 0), last = wg_search_place(puzzle, 0, 4);
    wg_search_game_pick(wg_game_search(game), first.row, first.col, last.row, last.col, &word);
    assert_string_equal(wg_game_entry_at(game, 0)->text, "ırmak");
    wg_game_free(game);

    game = new_game("kind=scramble|list=none|pictures=yes|no-hints=yes", "cat zzz");
    assert_contains(wg_game_entry_at(game, 0)->picture, "<svg");
    assert_true(!wg_game_entry_at(game, 0)->text && wg_game_entry_at(game, 1)->text);
    assert_false(wg_game_is(game, WG_GAME_GIVES_WORDS));
    assert_false(wg_scramble_game_allows(wg_game_scramble(game), WG_HELP) ||
                 wg_scramble_game_allows(wg_game_scramble(game), WG_WATCH));
    wg_game_free(game);

    game = new_game("list=none|style=young", "cat, dog");
    assert_int_equal(wg_game_entry_at(game, 0)->length, 0);
    assert_string_equal(wg_game_letter(game, "C"), "c");
    wg_game_free(game);
}

TEST(a_code_is_found_whatever_is_around_or_in_it)
{
    static const char *const texts[] = {
        "U1WNE9M0B9E706NK500Q4R40P5.",
        "(u1wne9m0b9e706nk500q4r40p5)",
        "“U1WNE-9M0B9-E706N-K500Q-4R40P5”, said page 4",
        "https://example.org/y3/wordgrid.html?a1=b2#U1WNE9M0B9E706NK500Q4R40P5?utm_source=mail&x=1",
        "%22U1WNE9M0B9%20E706NK500%0D%0AQ4R40P5%22%29",
        "wordgrid.html%2523U1WNE9M0B9E706%E2%80%8BNK500Q4R40P5&quot;",
        "U1WNE9MOB9E7O6NK=\r\n5OOQ4R4OP5"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        wg_game *game = open_game(texts[i]);
        assert_contains(told(game, WG_GAME_SUMMARY).text, "Unscrambler 4×4");
        wg_game_free(game);
    }
}

TEST(bests_and_streaks_follow_from_the_wins)
{
    static const wg_win wins[] = {
        {"a", "2028-02-28", 50, 8, false}, {"a", "2028-03-01", 9, 6, true},
        {"a", "2028-02-29", 90, 7, false}, {"b", "2028-02-26", 5, 0, true},
        {"a", NULL, 80, 7, false},         {"a", "2028-02-29", 80, 7, false}};
    assert_int_equal(wg_best_win(wins, COUNT(wins), "a"), 4);
    assert_int_equal(wg_best_win(wins, COUNT(wins), "b"), COUNT(wins));
    assert_int_equal(wg_streak(wins, COUNT(wins), "2028-03-01"), 3);
    assert_int_equal(wg_streak(wins, COUNT(wins), "2028-03-02"), 3);
    assert_int_equal(wg_streak(wins, COUNT(wins), "2028-03-03"), 0);
    assert_int_equal(wg_streak(wins, COUNT(wins), "2028-02-28"), 1);
}

TEST(a_mystery_gives_a_word_before_a_move_and_lights_only_whole_words)
{
    wg_game *game = new_game("kind=scramble|mystery=yes|level=hard|size=4", "polar,bear,cubs");
    assert_false(wg_game_is(game, WG_GAME_GIVES_WORDS));
    for (int i = 0; i < 16; i++)
        assert_false(wg_scramble_game_is_lit(wg_game_scramble(game), i / 4, i % 4));
    act(game, WG_HELP, (wg_move){0});
    assert_false(wg_scramble_game_shown(wg_game_scramble(game), &(wg_move){0}, NULL, NULL));
    act(game, WG_HELP, (wg_move){0});
    assert_true(wg_scramble_game_shown(wg_game_scramble(game), &(wg_move){0}, NULL, NULL));
    game = reopen(game);
    assert_string_equal(wg_game_entry_at(game, 0)->text, "polar");
    assert_null(wg_game_entry_at(game, 1)->text);
    assert_int_equal(wg_game_entry_at(game, 1)->length, 4);
    while (!wg_game_is(game, WG_GAME_WON))
        act(game, WG_HELP, (wg_move){0});
    for (int i = 0; i < 16; i++)
        assert_int_equal(wg_scramble_game_is_lit(wg_game_scramble(game), i / 4, i % 4),
                         i != 5 && i != 10 && i != 15);
    wg_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_press_can_be_undone_and_redone_even_after_reopening),
        cmocka_unit_test(a_mystery_gives_a_word_before_a_move_and_lights_only_whole_words),
        cmocka_unit_test(watching_the_solution_is_no_win_and_leaves_the_game_as_it_was),
        cmocka_unit_test(watching_after_a_win_leaves_the_win),
        cmocka_unit_test(hints_from_the_start_take_just_par),
        cmocka_unit_test(a_hint_says_when_starting_again_is_shorter),
        cmocka_unit_test(a_board_that_looks_solved_is_told_what_is_left),
        cmocka_unit_test(the_makers_choices_reach_the_player),
        cmocka_unit_test(a_code_is_found_whatever_is_around_or_in_it),
        cmocka_unit_test(bests_and_streaks_follow_from_the_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
