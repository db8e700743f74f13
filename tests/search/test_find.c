#include "support/checker.h"

static void check_output(const char *settings, const char *text, bool faults, const char *expected)
{
    wg_options *options = options_of(settings);
    wg_findings *findings;
    wg_buffer out = {0};
    OK(wg_find_in_text(options, "grid.txt", text, strlen(text), NULL, &findings, &error));
    OK((faults ? wg_findings_write_faults : wg_findings_write)(findings, options, &out, &error));
    if (faults)
        assert_string_equal(out.data, expected);
    else
        assert_contains(out.data, expected);
    wg_buffer_free(&out);
    wg_findings_free(findings);
    wg_options_free(options);
}

TEST(a_grid_reads_the_same_however_it_is_typed)
{
    static const char *const grids[] = {
        "xowl\nabcd",
        "X O W L\r\nA B C D",
        "x,o,w,l,\na,b,c,d,",
        "x\to\tw\tl\na\tb\tc\td",
        "\"X\"; \"O\"; \"W\"; \"L\"\nA; B; C; D",
        "+---------+\n| X O W L |\n| A B C D |\n+---------+",
        "Birds\n\nX O W L\nA B C D",
    };
    for (size_t i = 0; i < COUNT(grids); i++) {
        char text[128];
        snprintf(text, sizeof text, "%s\n\nOwl", grids[i]);
        check_output(
            "format=json", text, false,
            "{\"words\":[{\"text\":\"Owl\",\"found\":[{\"row\":0,\"col\":1,\"direction\":\"E\"}]}],"
            "\"leftover\":\"XABCD\"}\n");
    }
}

TEST(any_script_and_digraph_cells_are_found)
{
    check_output("", "I IJ S\nA B C\n\nijs", false, "ijs   row 1, column 2, E");
    check_output("language=nl", "IJSX\nABCD\n\nijs", false, "ijs   row 1, column 1, E");
    check_output("", "fuß\nabc\n\nFuß", false, "Left over: ABC");
    check_output("", "किताब\nअआइ\n\nकिताब", false, "Left over: अआइ");
    check_output("", "猫犬\n山川\n\n猫川、犬", false, "Left over: 山");
    check_output("", "  A\nO W L\n  B\n\nawb", false, "row 1, column 2, S");
}

TEST(faults_are_missing_stray_and_blocked_words)
{
    check_output("", "RAINBOW\nNIARXYZ\nQQNOONQ\n\nrain\nrainbow\nnoon", true, "");
    check_output(
        "", "OWLQ\nLWOQ\n\nowl\nhen", true,
        "missing: hen\nstray: owl at row 2, column 3, W, as well as at row 1, column 1, E\n");
    check_output("", "CLASS\nQSSAQ\n\nclass", true, "blocked: ass at row 2, column 4, W\n");
    check_output("no-block=yes|block=qs", "CLASS\nQSSAX\n\nclass", true,
                 "blocked: qs at row 2, column 1, E\n");
}

TEST(a_ragged_grid_is_refused_with_its_line)
{
    wg_options *options = options_of("");
    wg_findings *findings;
    const char *text = "\nABCD\nEFG\nHIJK\n\nowl";
    assert_int_equal(wg_find_in_text(options, "g.txt", text, strlen(text), NULL, &findings, &error),
                     WG_BAD_INPUT);
    assert_contains(error.message, "g.txt, line 3: this row has 3 cells but line 2 has 4");
    assert_int_equal(wg_find_in_text(options, "g.txt", "AB\nCD", 5, NULL, &findings, &error),
                     WG_BAD_INPUT);
    assert_contains(error.message, "no words with its grid");
    wg_options_free(options);
}

TEST(every_occurrence_is_found_as_a_plain_search_finds_it)
{
    wg_options *options = options_of("");
    wg_list *sought = list_of("", "te,tea,eat,ate,tee,seat,east,ne,one,net");
    size_t total = 0;
    for (uint64_t number = 1; number <= 10; number++) {
        wg_search *puzzle = make("shape=star|size=30x24", "owl", number);
        wg_findings *findings;
        OK(wg_find_in_search(options, puzzle, sought, &findings, &error));
        for (size_t word = 0; word < wg_list_count(sought); word++) {
            size_t count = 0;
            for (int at = 0; at < 30 * 24 * 8; at++) {
                wg_place place = {at / 8 / 30, at / 8 % 30, (wg_direction)(at % 8)};
                if (!reads_at(puzzle, sought, word, place.row, place.col, at % 8))
                    continue;
                assert_true(count < wg_findings_count(findings, word));
                wg_place found = wg_findings_place(findings, word, count++);
                assert_memory_equal(&found, &place, sizeof place);
            }
            assert_int_equal(wg_findings_count(findings, word), count);
            total += count;
        }
        wg_findings_free(findings);
        wg_search_free(puzzle);
    }
    assert_true(total > 200);
    wg_list_free(sought);
    wg_options_free(options);
}

TEST(saved_json_reads_back_whole)
{
    wg_options *options = options_of("format=json");
    wg_search *puzzle =
        make("title=<b>\"Q\" \\|message=ja, zo|language=nl|shape=circle|read=clues|seed=9",
             "ijsbeer,wit\nwalrus\nrendier\nvos\nzeehond\norka\nuil\nhaas", 3);
    wg_puzzle *loaded;
    wg_buffer first = {0}, second = {0};
    size_t offset = 0;
    OK(wg_search_write(puzzle, options, &first, &error));
    OK(wg_puzzle_read(options, first.data, first.size, &offset, &loaded, &error));
    OK(wg_puzzle_write(loaded, options, &second, &error));
    assert_string_equal(first.data, second.data);
    assert_int_equal(offset, first.size);
    wg_buffer_free(&first);
    wg_buffer_free(&second);
    wg_search_free(puzzle);
    wg_puzzle_free(loaded);
    wg_options_free(options);
}

TEST(a_game_judges_picks_and_survives_in_a_code)
{
    wg_options *options = options_of("format=json");
    wg_search *puzzle =
        make("language=nl|shape=heart|read=clues|title=Één", "regen,Het valt\nRegenboog\nijs", 1);
    wg_buffer before = {0}, after = {0};
    OK(wg_search_write(puzzle, options, &before, &error));
    wg_buffer code = code_of(&before);
    wg_game *begun, *reopened;
    OK(wg_game_open(options, code.data, &begun, &error));
    wg_search_game *game = wg_game_search(begun);
    wg_place first = wg_search_place(puzzle, 1, 0), fifth = wg_search_place(puzzle, 1, 4),
             last = wg_search_place(puzzle, 1, 8);
    size_t word;
    assert_int_equal(wg_search_game_pick(game, first.row, first.col, fifth.row, fifth.col, &word),
                     WG_INSIDE_ANOTHER);
    assert_int_equal(wg_search_game_pick(game, last.row, last.col, fifth.row, fifth.col, &word),
                     WG_NOT_A_WORD);
    assert_int_equal(wg_search_game_pick(game, 5, 5, 6, 7, &word), WG_NOT_A_LINE);
    assert_int_equal(wg_search_game_pick(game, last.row, last.col, first.row, first.col, &word),
                     WG_FOUND);
    assert_int_equal(word, 1);
    assert_int_equal(wg_search_game_hint(game, &word), 1);

    code.size = 0;
    OK(wg_game_save(begun, &code, &error));
    OK(wg_game_open(options, code.data, &reopened, &error));
    wg_search_game *restored = wg_game_search(reopened);
    OK(wg_search_write(wg_search_game_puzzle(restored), options, &after, &error));
    assert_string_equal(before.data, after.data);
    assert_int_equal(wg_search_game_pick(restored, first.row, first.col, last.row, last.col, &word),
                     WG_FOUND_BEFORE);
    assert_int_equal(wg_search_game_hint(restored, &word), 2);
    assert_false(wg_game_is(reopened, WG_GAME_WON));
    wg_buffer_free(&code);
    wg_buffer_free(&before);
    wg_buffer_free(&after);
    wg_game_free(begun);
    wg_game_free(reopened);
    wg_search_free(puzzle);
    wg_options_free(options);
}

TEST(the_words_may_stand_anywhere_around_the_grid)
{
    static const char *const files[] = {
        "owl,hen\no,w,l,x\nh,e,n,y\nz,z,q,j",
        "owl\nhen\no w l x\nh e n y\nz z q j\n\nGood luck!",
        "O W L X\n\nH E N Y\n\nZ Z Q J\n\nWord Bank\nOWL\nHÉN",
        "  1 2 3 4\n1 O W L X\n2 H E N Y\n3 Z Z Q J\n\nWORD LIST\nowl\nhen",
        "owl\nhen\n\nOWLX\nHENY\nZZQJ",
        "=====\nBIRDS OF MAY\n=====\nOWLX\nHENY\nZZQJ\n\nWords to find: owl, hen\n\n# "
        "https://example.org",
        "o w l x\nh e n y\nz z q j\nWords:\n1. owl\n2. hen\n\nSolution\n\no w l .\nh e n .\n. . . "
        ".",
        "{\"size\":4,\"words\":[\"owl\",\"hen\"],\"grid\":[\"owlx\",\"heny\",\"zzqj\"]}",
        "{\"data\":{\"cells\":[[\"o\",\"w\",\"l\",\"x\"],[\"h\",\"e\",\"n\",\"y\"],[\"z\",\"z\","
        "\"q\",\"j\"]],\n"
        "\"words\":[{\"word\":\"owl\",\"row\":0},{\"word\":\"hen\",\"row\":1}]}}",
    };
    for (size_t i = 0; i < COUNT(files); i++) {
        check_output("", files[i], false, "Left over: XYZZQJ");
        check_output("", files[i], true, "");
    }
}

/* Each puzzle of the text must give back the words of its list, with no fault. */
static void check_own_text(const char *settings, const char *words)
{
    wg_options *options = options_of(settings), *plain = options_of("");
    wg_list *list = list_of(settings, words);
    wg_edition *edition;
    wg_buffer text = {0};
    OK(try_edition(options, words, &edition));
    OK(wg_edition_write(edition, collect, &text, &error));
    wg_findings *findings, *next;
    uint64_t count = 0;
    OK(wg_find_in_text(plain, "own.txt", text.data, text.size, NULL, &findings, &error));
    for (; findings; findings = next, count++) {
        assert_int_equal(wg_list_count(wg_findings_words(findings)), wg_list_count(list));
        assert_int_equal(wg_findings_faults(findings), 0);
        OK(wg_find_next(plain, findings, &next, &error));
        wg_findings_free(findings);
    }
    assert_int_equal(count, wg_edition_count(edition));
    wg_buffer_free(&text);
    wg_edition_free(edition);
    wg_list_free(list);
    wg_options_free(options);
    wg_options_free(plain);
}

TEST(all_of_wordgrids_own_text_reads_back)
{
    static const char *const settings[] = {"",
                                           "key=none",
                                           "key=none|count=3",
                                           "count=3|title=Key Words",
                                           "list=none|count=2",
                                           "list=clues",
                                           "shape=heart|count=2",
                                           "case=lower|key=none|title=Farm"};
    static const char *const lists[] = {
        "cat\ndog\nhorse\nsheep\ngoat\nyak",
        "Word,Clue\nBlue Whales,They sing\nshark,It bites\n\"Paris, Texas\",A town\nray,It glides",
        "the great wall of china\nbridge\ntower\ncastle",
        "3.75\n-128\n1/25\n4096",
        "किताब\nकलम\nविद्यालय\nपाठशाला",
        "ねこじた\nいぬごや\nさくら",
        "שולחן\nמחברת\nעיפרון"};
    for (size_t i = 0; i < COUNT(settings); i++)
        for (size_t k = 0; k < COUNT(lists); k++)
            check_own_text(settings[i], lists[k]);
    check_own_text("message=Well done|count=2|key=none", "cow\nhen\nox");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_reads_the_same_however_it_is_typed),
        cmocka_unit_test(any_script_and_digraph_cells_are_found),
        cmocka_unit_test(faults_are_missing_stray_and_blocked_words),
        cmocka_unit_test(a_ragged_grid_is_refused_with_its_line),
        cmocka_unit_test(every_occurrence_is_found_as_a_plain_search_finds_it),
        cmocka_unit_test(saved_json_reads_back_whole),
        cmocka_unit_test(a_game_judges_picks_and_survives_in_a_code),
        cmocka_unit_test(the_words_may_stand_anywhere_around_the_grid),
        cmocka_unit_test(all_of_wordgrids_own_text_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
