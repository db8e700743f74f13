/* Blocked words, as a person would read them. */
#include "support/checker.h"

#include <stdbool.h>

static const char *plain_letter(const char *cell)
{
    static const char *const pairs[][2] = {{"Á", "A"}, {"É", "E"}, {"È", "E"}, {"Í", "I"},
                                           {"Ñ", "N"}, {"Ü", "U"}, {"Ó", "O"}};
    for (size_t i = 0; i < COUNT(pairs); i++)
        if (strcmp(cell, pairs[i][0]) == 0)
            return pairs[i][1];
    return cell;
}

static bool can_be_read(const wg_search *puzzle, const char *word)
{
    int side = wg_search_width(puzzle);
    for (int start = 0; start < side * side * 8; start++) {
        char line[32] = "";
        int row = start / 8 / side, col = start / 8 % side;
        for (const char *cell;
             strlen(line) <= strlen(word) && (cell = wg_search_cell(puzzle, row, col));
             row += down[start % 8], col += right[start % 8])
            snprintf(line + strlen(line), 4, "%s", plain_letter(cell));
        if (strstr(line, word))
            return true;
    }
    return false;
}

/* Without the built-in words, the same requests must show some of them, or this proves nothing. */
static void check_never_read(const char *settings, const char *words, const char *const blocked[3])
{
    for (int is_guarded = 0; is_guarded < 2; is_guarded++) {
        char all[128];
        int seen = 0;
        snprintf(all, sizeof all, "size=60|no-block=%s|%s", is_guarded ? "no" : "yes", settings);
        for (uint64_t number = 1; number <= 12; number++) {
            wg_search *puzzle = make(all, words, number);
            for (int i = 0; i < 3; i++)
                seen += can_be_read(puzzle, blocked[i]);
            wg_search_free(puzzle);
        }
        if ((seen == 0) != is_guarded)
            fail_msg("%s: %s showed %d", all, words, seen);
    }
}

TEST(a_list_of_no_named_language_is_clean_in_all_that_it_could_be_in)
{
    check_never_read("", "lápiz,cuaderno,pupitre,mochila,niño",
                     (const char *[]){"PUTA", "CULO", "PIS"});
    check_never_read("", "gato,perro,caballo,oveja", (const char *[]){"PUTA", "CULO", "CACA"});
}

TEST(a_blocked_word_is_read_through_accents_and_digraphs)
{
    check_never_read("language=en|accents=keep", "café,niño,über,élève,crème",
                     (const char *[]){"SEX", "TIT", "CUM"});
    check_never_read("language=cy", "cath,llong,ffenestr,rhaeadr",
                     (const char *[]){"SHIT", "FAG", "ASS"});
}

TEST(check_reads_them_in_the_same_way_but_finds_listed_words_exactly)
{
    const char *grid = "S É X Q\nS H I TH\nÉ T É Z\nE T E Z\n\nété";
    wg_options *options = options_of("");
    wg_findings *findings;
    wg_buffer faults = {0};
    OK(wg_find_in_text(options, "grid.txt", grid, strlen(grid), NULL, &findings, &error));
    OK(wg_findings_write_faults(findings, options, &faults, &error));
    assert_string_equal(
        faults.data, "blocked: sex at row 1, column 1, E\nblocked: shit at row 2, column 1, E\n");
    assert_int_equal(wg_findings_count(findings, 0), 1);
    wg_buffer_free(&faults);
    wg_findings_free(findings);
    wg_options_free(options);
}

static wg_status validate(const char *text, const char *cells)
{
    wg_options *options = options_of("");
    wg_buffer json = {0};
    wg_puzzle *puzzle;
    append(&json,
           "{\"format\":\"wordgrid\",\"version\":1,\"kind\":\"search\",\"grid\":[[%s]],"
           "\"words\":[{\"text\":\"%s\",\"cells\":[%s],\"row\":0,\"col\":0,\"direction\":\"E\"}]}",
           cells, text, cells);
    OK(wg_puzzle_read(options, json.data, json.size, &(size_t){0}, &puzzle, &error));
    wg_status status = wg_puzzle_validate(puzzle, &error);
    wg_puzzle_free(puzzle);
    wg_buffer_free(&json);
    wg_options_free(options);
    return status;
}

TEST(a_saved_words_text_and_cells_must_agree_as_some_release_cut_them)
{
    assert_int_equal(validate("zebra", "\"C\",\"A\",\"T\""), WG_BAD_INPUT);
    assert_contains(error.message, "\"zebra\" is not what its cells spell");
    assert_int_equal(validate("cats", "\"C\",\"A\",\"T\""), WG_BAD_INPUT);
    OK(validate("Été!", "\"E\",\"T\",\"E\""));
    OK(validate("3.75", "\"3\",\"7\",\"5\""));
    OK(validate("Bangor", "\"B\",\"A\",\"NG\",\"O\",\"R\""));
    OK(validate("Երևան", "\"Ե\",\"Ր\",\"Ե\",\"Ւ\",\"Ա\",\"Ն\""));
    OK(validate("ကျောင်း", "\"ကျေ\",\"င်\""));
    OK(validate("ខ្មែរ", "\"ខ្\",\"មែ\",\"រ\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_of_no_named_language_is_clean_in_all_that_it_could_be_in),
        cmocka_unit_test(a_blocked_word_is_read_through_accents_and_digraphs),
        cmocka_unit_test(check_reads_them_in_the_same_way_but_finds_listed_words_exactly),
        cmocka_unit_test(a_saved_words_text_and_cells_must_agree_as_some_release_cut_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
