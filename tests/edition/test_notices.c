#include "support/notices.h"

static wg_status print(const wg_options *options, const char *text)
{
    wg_edition *edition;
    wg_pages *pages = NULL;
    wg_status status = try_edition(options, text, &edition);
    if (status == WG_OK)
        status = wg_edition_print(edition, NULL, NULL, &pages, &error);
    wg_pages_free(pages);
    wg_edition_free(edition);
    return status;
}

static const struct {
    const char *settings, *text, *id;
    wg_severity severity;
    size_t fixes;
} cases[] = {
    {"size=5", "elephant\ncat", "wont-fit", WG_ERROR, 1},
    {"size=12|message=hi there", "elephant\ncat\nhorse\nsheep", "message-wont-fit", WG_ERROR, 2},
    {"pick=9", "cow\nhen", "too-few-words", WG_ERROR, 1},
    {"size=30|large-print=yes", "cow\nhen", "too-big-to-read", WG_ERROR, 2},
    {"kind=scramble|size=4", "a rather long sentence", "wont-fit", WG_ERROR, 1},
    {"kind=scramble|size=4x5", "cow", "not-square", WG_ERROR, 1},
    {"kind=scramble|size=tight", "cow", "not-square", WG_ERROR, 1},
    {"kind=scramble|list=clues", "cow", "no-clues", WG_ERROR, 1},
    {"kind=scramble|daily=2030-01-31|seed=1", NULL, "bad-option", WG_ERROR, 0},
    {"count=10001", "cow", "past-limit", WG_ERROR, 0},
    {"", NULL, "no-words", WG_ERROR, 0},
    {"", "%PDF-1.7", "not-text", WG_ERROR, 0},
    {"", "cow\nhen\nCow", "repeats-merged", WG_NOTE, 1},
    {"", "caf\xE9\nth\xE9", "encoding-guessed", WG_NOTE, 0},
    {"list=clues", "cow\nhen", "missing-clue", WG_WARNING, 0},
    {"book=yes", "cow\nhen", "too-few-pages", WG_WARNING, 0},
    {"size=20x28|large-print=yes", "cow\nhen\nsheep\ngoat\nduck\npig\nfox\nowl\nmole", "runs-on",
     WG_WARNING, 2},
    {"per-page=4|size=30", "cow\nhen", "fewer-per-page", WG_WARNING, 0},
    {"pictures=yes", "cow\nidea of it", "no-picture", WG_NOTE, 0},
    {"book=yes", "# A\ncow\nhen\n# B\ncow\nowl", "repeated-words", WG_NOTE, 0},
    {"book=yes|large-print=yes|keys-per-page=4|size=15", "cow\nhen", "small-keys", WG_NOTE, 0},
};

TEST(each_notice_comes_once_and_only_its_message_names_flags)
{
    for (size_t i = 0; i < COUNT(cases); i++) {
        heard notices;
        wg_options *options = options_heard_by(&notices, cases[i].settings);
        bool failed = print(options, cases[i].text) != WG_OK;
        const kept_notice *notice = notice_of(&notices, cases[i].id);
        assert_int_equal(notice->severity, cases[i].severity);
        assert_int_equal(failed, cases[i].severity == WG_ERROR);
        assert_int_equal(notice->fix_count, cases[i].fixes);
        assert_null(strstr(notice->text, "--"));
        assert_null(strstr(notice->advice, "--"));
        if (failed) {
            assert_string_equal(error.message, notice->message);
            assert_string_equal(error.option, notice->option);
            assert_string_equal(error.value, notice->fixes[0].value);
        }
        wg_options_free(options);
    }
}

TEST(each_fix_works_when_it_is_taken)
{
    for (size_t i = 0; i < COUNT(cases); i++)
        for (size_t k = 0; k < cases[i].fixes; k++) {
            heard notices;
            wg_options *options = options_heard_by(&notices, cases[i].settings);
            print(options, cases[i].text);
            kept_notice notice = *notice_of(&notices, cases[i].id);
            OK(wg_options_set(options, notice.fixes[k].option, notice.fixes[k].value, &error));
            notices.count = 0;
            OK(print(options, cases[i].text));
            for (size_t n = 0; n < notices.count; n++)
                assert_string_not_equal(notices.at[n].id, cases[i].id);
            wg_options_free(options);
        }
}

TEST(the_place_of_a_fault_is_data)
{
    heard notices;
    wg_options *options = options_heard_by(&notices, "");
    assert_int_equal(print(options, "cow\nhen\n???\nsheep"), WG_BAD_INPUT);
    assert_int_equal(notices.count, 1);
    assert_string_equal(notices.at[0].source, "list.txt");
    assert_int_equal(notices.at[0].line, 3);
    assert_null(strstr(notices.at[0].text, "list.txt"));
    assert_contains(notices.at[0].message, "list.txt, line 3: ");
    wg_options_free(options);
}

TEST(text_output_warns_of_missing_clues_too)
{
    heard notices;
    wg_options *options = options_heard_by(&notices, "list=clues|read=clues|count=3");
    wg_edition *edition;
    wg_buffer out = {0};
    OK(try_edition(options, "cow: It moos\nhen\nowl: It hoots", &edition));
    OK(wg_edition_write(edition, collect, &out, &error));
    assert_contains(notice_of(&notices, "missing-clue")->text, "\"hen\" has no clue");
    wg_buffer_free(&out);
    wg_edition_free(edition);
    wg_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_notice_comes_once_and_only_its_message_names_flags),
        cmocka_unit_test(each_fix_works_when_it_is_taken),
        cmocka_unit_test(the_place_of_a_fault_is_data),
        cmocka_unit_test(text_output_warns_of_missing_clues_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
