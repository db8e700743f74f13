/* Every fix that a notice offers must work when it is taken. */
#include "support/notices.h"

#define FARM "cat,dog,horse,sheep,goat"

/* `option` and `value` may be NULL. */
static wg_status run(heard *notices, const char *settings, const char *words, const char *option,
                     const char *value)
{
    wg_options *options = options_heard_by(notices, settings);
    wg_edition *edition;
    wg_pages *pages = NULL;
    if (option)
        OK(wg_options_set(options, option, value, &error));
    wg_status status = try_edition(options, words, &edition);
    if (status == WG_OK)
        status = wg_edition_print(edition, NULL, NULL, &pages, &error);
    wg_pages_free(pages);
    wg_edition_free(edition);
    wg_options_free(options);
    return status;
}

TEST(each_fix_ends_its_notice_and_brings_no_error)
{
    static const char *const cases[][3] = {
        {"wont-fit", "size=4", FARM},
        {"wont-fit", "size=5|placement=apart|shape=heart", FARM},
        {"message-wont-fit", "size=5|message=Happy birthday Grandma|message-fit=first|shape=circle",
         FARM},
        {"message-wont-fit", "size=15|message=Happy birthday Grandma", FARM},
        {"message-wont-fit", "size=8|message=Well done class|count=5", FARM},
        {"too-few-words", "pick=9", FARM},
        {"wont-fit", "kind=scramble|size=4", FARM},
        {"not-square", "kind=scramble|size=4x5", FARM},
        {"past-limit", "kind=scramble|size=2", FARM},
        {"no-clues", "kind=scramble|list=clues", FARM},
        {"too-few-puzzles", "kind=scramble|scrambles=1|count=30|size=4", "cat,dog,hen"},
        {"too-few-puzzles", "size=3x1|count=5", "cat"},
        {"message-wont-fit", "size=9|message=Well done|pick=4|count=12|message-fit=exact",
         FARM ",chicken,donkey"},
        {"wont-fit", "size=4|pick=2|count=9", FARM ",hippopotamus"},
        {"repeats-merged", "", "cat\ndog\nCat"},
        {"left-out", "", "Test on Friday!\ncat\ndog"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        heard before = {0};
        run(&before, cases[i][1], cases[i][2], NULL, NULL);
        const kept_notice *notice = notice_of(&before, cases[i][0]);
        assert_int_not_equal(notice->fix_count, 0);
        for (size_t k = 0; k < notice->fix_count; k++) {
            heard after = {0};
            OK(run(&after, cases[i][1], cases[i][2], notice->fixes[k].option,
                   notice->fixes[k].value));
            for (size_t later = 0; later < after.count; later++)
                assert_string_not_equal(after.at[later].id, notice->id);
        }
    }
}

TEST(the_first_fix_for_a_message_is_to_put_filler_after_it)
{
    heard notices = {0};
    assert_int_equal(run(&notices, "size=15|message=Happy birthday Grandma", FARM, NULL, NULL),
                     WG_NO_RESULT);
    assert_string_equal(notice_of(&notices, "message-wont-fit")->fixes[0].option, "message-fit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fix_ends_its_notice_and_brings_no_error),
        cmocka_unit_test(the_first_fix_for_a_message_is_to_put_filler_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
