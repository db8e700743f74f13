#include "support/notices.h"

#include <stdio.h>

TEST(a_bad_value_is_refused_with_the_choices)
{
    static const char *const cases[][3] = {{"language", "klingon", "de, el, en"},
                                           {"shape", "blob", "square, circle, heart"},
                                           {"trim", "banana", "6x9"},
                                           {"trim", "9x12", "within 4 to 8.5"},
                                           {"label", "nonsense", "name, date"},
                                           {"label", "colour=Red", "name, date"},
                                           {"kind", "crossword", "search, trail, scramble"},
                                           {"count", "0", "from 1 to"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        heard notices;
        wg_options *options = options_heard_by(&notices, "");
        assert_int_equal(wg_options_set(options, cases[i][0], cases[i][1], &error), WG_BAD_INPUT);
        assert_string_equal(error.option, cases[i][0]);
        assert_contains(error.message, cases[i][2]);
        assert_contains(notice_of(&notices, "bad-value")->text, cases[i][1]);
        wg_options_free(options);
    }
}

TEST(every_choice_and_preset_of_the_table_is_accepted)
{
    wg_options *options = options_of("");
    size_t choices = 0;
    const wg_option *option;
    for (size_t i = 0; (option = wg_option_at(i)); i++) {
        assert_ptr_equal(wg_option_named(option->name), option);
        assert_true(*option->help);
        OK(wg_options_set(options, option->name, option->preset, &error));
        for (size_t k = 0; wg_option_choice(option, k).value; k++, choices++) {
            assert_true(*wg_option_choice(option, k).label);
            OK(wg_options_set(options, option->name, wg_option_choice(option, k).value, &error));
        }
    }
    assert_true(choices > 80);
    assert_null(wg_option_named("colour"));
    wg_options_free(options);
}

/* Those of a switch or a language, and the forms of output, need no words. */
TEST(the_choices_and_the_catalogue_name_each_other)
{
    FILE *file = fopen(SOURCE_DIR "/data/wording/en.properties", "r");
    char line[1024], name[32], value[32], label[64];
    size_t worded = 0, choices = 0;
    if (!file)
        abort();
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "choice.%31[^.].%31[^. ] = %63[^\n]", name, value, label) != 3)
            continue;
        const wg_option *option = wg_option_named(name);
        size_t k = 0;
        assert_non_null(option);
        while (wg_option_choice(option, k).value &&
               strcmp(wg_option_choice(option, k).value, value) != 0)
            k++;
        assert_non_null(wg_option_choice(option, k).value);
        assert_string_equal(wg_option_choice(option, k).label, label);
        worded++;
    }
    fclose(file);
    const wg_option *option;
    for (size_t i = 0; (option = wg_option_at(i)); i++)
        if (option->value && !strstr(option->name, "language") &&
            !strstr(option->name, "fallback") && !strstr("format part", option->name))
            for (size_t k = 0; wg_option_choice(option, k).value; k++)
                choices++;
    assert_int_equal(worded, choices);
}

static size_t words_in(const wg_options *options)
{
    wg_list *list;
    OK(wg_list_read(options, "list", "go\nstop\ngo", 10, &list, &error));
    size_t count = wg_list_count(list);
    wg_list_free(list);
    return count;
}

TEST(a_kind_brings_its_defaults_but_never_overrides_the_user)
{
    wg_options *options = options_of("kind=scramble");
    assert_int_equal(words_in(options), 3);
    OK(wg_options_set(options, "kind", NULL, &error));
    assert_int_equal(words_in(options), 2);
    OK(wg_options_set(options, "repeats", "merge", &error));
    OK(wg_options_set(options, "kind", "scramble", &error));
    assert_int_equal(words_in(options), 2);
    OK(wg_options_set(options, "repeats", NULL, &error));
    assert_int_equal(words_in(options), 3);
    wg_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_value_is_refused_with_the_choices),
        cmocka_unit_test(every_choice_and_preset_of_the_table_is_accepted),
        cmocka_unit_test(the_choices_and_the_catalogue_name_each_other),
        cmocka_unit_test(a_kind_brings_its_defaults_but_never_overrides_the_user),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
