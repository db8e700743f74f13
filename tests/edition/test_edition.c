#include "support/notices.h"

#define TWO_LISTS "# Farm\ncow\nhen\nsheep\n# Sea\nwhale\ncrab\nstarfish"

static wg_buffer written(const char *settings, const char *text)
{
    wg_options *options = options_of(settings);
    wg_edition *edition;
    wg_buffer out = {0};
    OK(try_edition(options, text, &edition));
    wg_options_free(options);
    OK(wg_edition_write(edition, collect, &out, &error));
    wg_edition_free(edition);
    return out;
}

static void assert_same(wg_buffer a, wg_buffer b)
{
    assert_string_equal(a.data, b.data);
    wg_buffer_free(&a);
    wg_buffer_free(&b);
}

TEST(puzzles_are_numbered_within_each_list_in_sheets_and_books_alike)
{
    wg_buffer text = written("size=9|count=2|first=4|key=none", TWO_LISTS);
    const char *at = text.data;
    static const char *const headings[] = {"Farm #4", "Farm #5", "Sea #4", "Sea #5"};
    for (size_t i = 0; i < COUNT(headings); i++)
        assert_non_null(at = strstr(at, headings[i]));
    assert_same(text, written("size=9|count=2|first=4|key=none|book=yes", TWO_LISTS));
}

TEST(a_list_that_comes_twice_gives_different_puzzles)
{
    const char *twice = "# A\ncow\nhen\n# A\ncow\nhen";
    wg_buffer whole = written("format=code|count=2", twice),
              part = written("format=code|first=2", twice);
    char *codes[4], *rest = whole.data;
    for (size_t i = 0; i < COUNT(codes); i++) {
        codes[i] = strsep(&rest, "\n");
        for (size_t k = 0; k < i; k++)
            assert_string_not_equal(codes[i], codes[k]);
        assert_int_equal(strstr(part.data, codes[i]) != NULL, i % 2); /* a batch can be split */
    }
    wg_buffer_free(&whole);
    wg_buffer_free(&part);
}

TEST(an_unscrambler_spells_all_of_a_sentence)
{
    static const char *const texts[] = {
        "Hello, my good friend", "Title: Hi\nHello, my good friend\n", "Hello, my good\nfriend"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        wg_buffer json = written("kind=scramble|format=json", texts[i]);
        assert_contains(json.data, "\"goal\":\"hello my good friend");
        wg_buffer_free(&json);
    }
}

TEST(a_difficulty_is_a_level)
{
    assert_same(written("difficulty=fiendish|kind=scramble", NULL),
                written("kind=scramble|level=expert", NULL));
}

static wg_status add_code(void *codes, const wg_puzzle *puzzle, wg_error *fault)
{
    return wg_puzzle_write_code(puzzle, codes, fault);
}

TEST(the_pages_hold_the_very_puzzles_that_are_made_for_their_paper)
{
    char *states = read_source_file("bench/lists/states50.txt");
    wg_options *options = options_of("large-print=yes|count=2");
    wg_edition *edition;
    wg_pages *pages;
    wg_buffer made = {0}, printed = {0};
    OK(try_edition(options, states, &edition));
    assert_int_equal(wg_edition_count(edition), 2);
    OK(wg_edition_make(edition, add_code, &made, &error));
    OK(wg_edition_print(edition, NULL, NULL, &pages, &error));
    for (size_t i = 0; wg_pages_puzzle(pages, i); i++) {
        const wg_puzzle *puzzle = wg_pages_puzzle(pages, i);
        assert_string_equal(wg_puzzle_kind(puzzle), "search");
        assert_null(wg_puzzle_scramble(puzzle));
        assert_in_range(wg_search_width(wg_puzzle_search(puzzle)), 1, wg_pages_fit(pages));
        OK(add_code(&printed, puzzle, &error));
    }
    assert_same(made, printed);
    wg_pages_free(pages);
    wg_edition_free(edition);
    wg_options_free(options);
    free(states);
}

/* Makes the items from the last to the first, as threads might. */
static wg_status run_backward(void *context, const wg_work *work, wg_error *fault)
{
    wg_buffer items[4] = {0};
    wg_status status = WG_OK;
    ++*(int *)context;
    for (uint64_t i = work->count; i-- > 0;) {
        wg_status own = work->make(work->context, i, &items[i], fault);
        status = own ? own : status;
    }
    for (uint64_t i = 0; i < work->count; i++) {
        if (status == WG_OK)
            status = work->use(work->context, items[i].data, items[i].size, fault);
        wg_buffer_free(&items[i]);
    }
    return status;
}

TEST(a_runner_changes_neither_the_puzzles_nor_the_notices)
{
    static const char *const settings[] = {"count=4", "count=4|size=6"};
    for (size_t i = 0; i < COUNT(settings); i++) {
        heard notices;
        wg_options *options = options_heard_by(&notices, settings[i]);
        wg_edition *edition;
        wg_buffer out = {0};
        int runs = 0;
        OK(try_edition(options, TWO_LISTS, &edition));
        wg_edition_use_runner(edition, run_backward, &runs);
        assert_int_equal(wg_edition_write(edition, collect, &out, &error),
                         i ? WG_NO_RESULT : WG_OK);
        assert_int_equal(runs, 2);
        assert_int_equal(notices.count, i);
        if (i) {
            assert_contains(notice_of(&notices, "wont-fit")->message, "list \"Sea\": \"starfish\"");
            assert_string_equal(notices.at[0].source, "list.txt");
        }
        assert_same(out, written(settings[i], i ? "# Farm\ncow\nhen\nsheep" : TWO_LISTS));
        wg_edition_free(edition);
        wg_options_free(options);
    }
}

TEST(a_lists_own_settings_hold_unless_the_user_gives_others)
{
    const char *own = "# A\nLevel: easy\nSize: 9x7\nShape: diamond\ncow\nhen",
               *plain = "# A\ncow\nhen";
    assert_same(written("", own), written("level=easy|size=9x7|shape=diamond", plain));
    assert_same(written("level=hard|size=8", own),
                written("level=hard|size=8|shape=diamond", plain));
    assert_same(written("", "Message: Well done\ncow\nhen\nox"),
                written("message=Well done", "cow\nhen\nox"));
    assert_same(written("size=20", "# A\nKind: scramble\ncow\nhen"),
                written("kind=scramble", plain));
}

TEST(each_list_of_a_file_gives_an_unscrambler_of_its_own)
{
    wg_buffer json = written("kind=scramble|format=json", "# A\ncow\nhen\n# B\noak\nelm");
    assert_contains(json.data, "\"goal\":\"cow hen  ");
    assert_contains(json.data, "\"goal\":\"oak elm  ");
    wg_buffer_free(&json);
}

TEST(a_code_and_its_game_keep_the_looks_that_matter_to_a_player)
{
    wg_options *options = options_of("format=code|list=NONE|pictures=yes|case=lower|footer=Hello");
    wg_edition *edition;
    wg_buffer code = {0};
    OK(try_edition(options, "cat\ndog", &edition));
    OK(wg_edition_write(edition, collect, &code, &error));
    for (int times = 0; times < 2; times++) {
        wg_game *game;
        OK(wg_game_open(options, code.data, &game, &error));
        const wg_puzzle *puzzle = wg_game_puzzle(game);
        assert_string_equal(wg_puzzle_look(puzzle, "list"), "none");
        assert_string_equal(wg_puzzle_look(puzzle, "pictures"), "yes");
        assert_string_equal(wg_puzzle_look(puzzle, "case"), "lower");
        assert_null(wg_puzzle_look(puzzle, "footer"));
        code.size = 0;
        OK(wg_game_save(game, &code, &error));
        wg_game_free(game);
    }
    wg_buffer_free(&code);
    wg_edition_free(edition);
    wg_options_free(options);
}

TEST(an_option_for_one_list_wins_and_changes_no_other)
{
    wg_options *options = options_of("book=yes|level=hard|size=12|seed=3");
    wg_list *list = list_of("", "Size: 7\ncow\nhen");
    wg_edition *edition;
    wg_buffer out = {0};
    OK(wg_edition_new(options, &edition, &error));
    assert_int_equal(wg_edition_set(edition, "size", "9", &error), WG_BAD_INPUT);
    OK(wg_edition_add_list(edition, list, &error));
    OK(wg_edition_add_list(edition, list, &error));
    OK(wg_edition_set(edition, "size", "9", &error));
    OK(wg_edition_set(edition, "seed", "3", &error));
    assert_int_equal(wg_edition_set(edition, "level", "gentle", &error), WG_BAD_INPUT);
    OK(wg_edition_write(edition, collect, &out, &error));
    wg_buffer expected = written("book=yes|size=12|seed=3", "cow\nhen"),
              second = written("book=yes|size=9|seed=3", "cow\nhen");
    append(&expected, "%s", second.data);
    assert_same(out, expected);
    wg_buffer_free(&second);
    wg_edition_free(edition);
    wg_list_free(list);
    wg_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_are_numbered_within_each_list_in_sheets_and_books_alike),
        cmocka_unit_test(a_list_that_comes_twice_gives_different_puzzles),
        cmocka_unit_test(an_unscrambler_spells_all_of_a_sentence),
        cmocka_unit_test(a_difficulty_is_a_level),
        cmocka_unit_test(the_pages_hold_the_very_puzzles_that_are_made_for_their_paper),
        cmocka_unit_test(a_runner_changes_neither_the_puzzles_nor_the_notices),
        cmocka_unit_test(a_lists_own_settings_hold_unless_the_user_gives_others),
        cmocka_unit_test(each_list_of_a_file_gives_an_unscrambler_of_its_own),
        cmocka_unit_test(a_code_and_its_game_keep_the_looks_that_matter_to_a_player),
        cmocka_unit_test(an_option_for_one_list_wins_and_changes_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
