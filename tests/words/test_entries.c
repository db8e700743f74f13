#include "support/notices.h"
#include "support/reading.h"

static void assert_built(const char *options_text, const wg_list_entry *entries, size_t count,
                         const wg_setting *settings, const char *expected)
{
    wg_options *options = options_of(options_text);
    wg_list *list;
    OK(wg_list_of_entries(options, "rows", entries, count, settings, &list, &error));
    char *reading = reading_of(list);
    assert_string_equal(reading, expected);
    free(reading);
    wg_list_free(list);
    wg_options_free(options);
}

TEST(an_entry_stays_whole_whatever_it_looks_like)
{
    const wg_list_entry entries[] = {{"Title: Cities", NULL},
                                     {"Paris, Texas", "Not: in France"},
                                     {"", ""},
                                     {" 1. \"Nice\"\n", ""},
                                     {"Level: easy", NULL},
                                     {"# Rome", NULL}};
    assert_built("", entries, COUNT(entries), NULL,
                 "Title: Cities|Paris, Texas=Not: in France|1. \"Nice\"|Level: easy|# Rome");
    assert_built("", entries, 1, (wg_setting[]){{"title", "A, B"}, {"level", "Easy"}, {0}},
                 "[A, B] {level=easy} Title: Cities");
}

TEST(an_easy_topic_has_its_ten_shortest_words)
{
    const wg_list_entry entries[] = {{"elephant", 0}, {"a", 0}, {"b", 0},  {"c", 0},
                                     {"d", 0},        {"e", 0}, {"f", 0},  {"g", 0},
                                     {"h", 0},        {"i", 0}, {"ox", 0}, {"ax", 0}};
    assert_built("level=easy", entries, COUNT(entries), (wg_setting[]){{"topic", "x"}, {0}},
                 "a|b|c|d|e|f|g|h|i|ox");
    assert_built("level=easy", entries, COUNT(entries), NULL, "elephant|a|b|c|d|e|f|g|h|i|ox|ax");
}

TEST(a_fault_names_its_entry_or_its_setting)
{
    static const struct {
        wg_list_entry second;
        wg_setting setting;
        const char *id;
        size_t line;
    } cases[] = {{{"!!!", NULL}, {0}, "bad-cell", 2},
                 {{"", "It purrs"}, {0}, "no-words", 2},
                 {{"cat", NULL}, {"size", "big"}, "bad-setting", 0},
                 {{"cat", NULL}, {"colour", "red"}, "bad-setting", 0},
                 {{NULL, NULL}, {0}, "no-words", 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        heard notices;
        wg_options *options = options_heard_by(&notices, "");
        wg_list *list;
        const wg_list_entry entries[] = {{" ", NULL}, cases[i].second};
        assert_int_equal(wg_list_of_entries(options, "rows", entries, 2,
                                            (wg_setting[]){cases[i].setting, {0}}, &list, &error),
                         WG_BAD_INPUT);
        assert_null(list);
        assert_int_equal(notice_of(&notices, cases[i].id)->line, cases[i].line);
        wg_options_free(options);
    }
}

static void assert_entries(const char *name, const char *text, const char *expected)
{
    wg_options *options = options_of("");
    wg_buffer json = {0};
    OK(wg_write_entries(options, name, text, strlen(text), &json, &error));
    for (char *at = json.data; (at = strchr(at, '"'));)
        *at = '\'';
    assert_contains(json.data, expected);
    wg_buffer_free(&json);
    wg_options_free(options);
}

TEST(the_entries_of_a_file_include_its_bad_and_empty_lists)
{
    assert_entries("a.txt", "# A\nSize: big\ncat\n!!!\n# B\n# C\nowl: Hoots\nhen: Clucks",
                   "{'lists':[{'settings':{'title':'A','size':'big'},'words':[{'text':'cat'},"
                   "{'text':'!!!'}]},{'settings':{'title':'B'},'words':[]},{'settings':{'title':"
                   "'C'},'words':[{'text':'owl','clue':'Hoots'},");
    assert_entries("a.csv", "Title,Words\nPets,\"cat, hen, dog\"\nBirds,\nSea,\"cod, eel, ray\"",
                   "{'text':'dog'}]},{'settings':{'title':'Birds'},'words':[]},");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_stays_whole_whatever_it_looks_like),
        cmocka_unit_test(an_easy_topic_has_its_ten_shortest_words),
        cmocka_unit_test(a_fault_names_its_entry_or_its_setting),
        cmocka_unit_test(the_entries_of_a_file_include_its_bad_and_empty_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
