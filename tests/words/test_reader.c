#include "support/support.h"

/* A reading in one line: "[title] word=clue|word", with " // " between lists. */
static char *reading_of(const wg_list *list)
{
    wg_buffer text = {0};
    for (; list; list = wg_list_next(list)) {
        if (wg_list_title(list))
            append(&text, "[%s] ", wg_list_title(list));
        for (size_t i = 0; i < wg_list_count(list); i++) {
            const char *clue = wg_list_clue(list, i);
            append(&text, "%s%s%s%s", i ? "|" : "", wg_list_text(list, i), clue ? "=" : "",
                   clue ? clue : "");
        }
        append(&text, "%s", wg_list_next(list) ? " // " : "");
    }
    return text.data;
}

/* `note` is part of what the reader must say, or "" if it must say nothing. */
static void check_bytes(const char *settings, const char *bytes, size_t size, const char *expected,
                        const char *note)
{
    wg_options *options = options_of(settings);
    wg_list *list;
    OK(wg_list_read(options, "list.txt", bytes, size, &list, &error));
    char *reading = reading_of(list);
    assert_string_equal(reading, expected);
    if (*note)
        assert_contains(wg_list_notes(list), note);
    else
        assert_string_equal(wg_list_notes(list), "");
    free(reading);
    wg_list_free(list);
    wg_options_free(options);
}

static void check_refused(const char *bytes, size_t size, const char *message)
{
    wg_options *options = options_of("");
    wg_list *list;
    assert_int_equal(wg_list_read(options, "list.txt", bytes, size, &list, &error), WG_BAD_INPUT);
    assert_null(list);
    assert_contains(error.message, message);
    wg_options_free(options);
}

#define READS_WITH(settings, bytes, ...)                                                           \
    check_bytes(settings, bytes, sizeof(bytes) - 1, __VA_ARGS__)
#define READS(...) READS_WITH("", __VA_ARGS__)
#define REFUSES(bytes, message) check_refused(bytes, sizeof(bytes) - 1, message)

TEST(an_entry_a_line_keeps_its_spelling)
{
    READS("Ice cream\ndon’t\nX-ray\nR2D2\n1066", "Ice cream|don’t|X-ray|R2D2|1066", "");
    READS("a\rb\r\nc\u2028d\vE", "a|b|c|d|E", "");
    READS("\n\n  sea\u00A0 lion \n\n\u200Bot\u00ADter\u200E\n,,\n\t\n", "sea lion|otter", "");
    READS("word\nwork\nworld", "word|work|world", "");
    READS("break a leg\nonce in a blue moon", "break a leg|once in a blue moon", "");
    READS("\"cat\ndog\n6\" nail", "\"cat|dog|6\" nail", "");
}

TEST(every_kind_of_separator_splits)
{
    READS("oak, silver birch;elm\tash", "oak|silver birch|elm|ash", "");
    READS("قط، كلب؛ بيت", "قط|كلب|بيت", "");
    READS("山、川，海；空", "山|川|海|空", "");
    READS("north south east", "north|south|east", "--read lines");
    READS("oak, elm,\nash,, fir\nyew", "oak|elm|ash|fir|yew", "split line 1");
    READS("oak    silver birch\nash    fir\n", "oak|silver birch|ash|fir", "split line 1");
    READS("here, are,   a, few\nmore,,, , i\nend", "here|are|a|few|more|i|end", "split line 1");
    READS("sep=|\noak|elm\n", "oak|elm", "");
}

TEST(numbering_and_bullets_go)
{
    READS("1. oak\n2) elm\n(3) ash\n4.\tfir\n5.yew\n6.\n", "oak|elm|ash|fir|yew", "");
    READS("• oak\n- elm\n* ash\n\uF0B7\tfir\no\tyew\n- [ ] box\n① bay",
          "oak|elm|ash|fir|yew|box|bay", "");
    READS("a. oak\nb. elm\nc. ash", "oak|elm|ash", "");
    READS("i. oak\nii. elm\niii. ash", "oak|elm|ash", "");
    READS("1 oak\n2 elm\n3 ash", "oak|elm|ash", "numbering");
    READS("1,oak\n2,elm", "oak|elm", "numbering");
    READS("1. oak 2. red elm 3. ash", "oak|red elm|ash", "");
    READS("1. oak\t3. ash\n2. elm\t4. fir", "oak|ash|elm|fir", "split");
    READS("١. قط\n٢. كلب", "قط|كلب", "");
}

TEST(words_that_look_like_markers_stay)
{
    READS("101 Dalmatians\nE. coli\nT. rex\n-ing\n3.14\n7-up\no clock",
          "101 Dalmatians|E. coli|T. rex|-ing|3.14|7-up|o clock", "");
    READS("1\n2\n3", "1|2|3", "");
    READS("#cats\n#dogs", "#cats|#dogs", "");
}

TEST(a_title_is_told_from_a_word)
{
    READS("Trees\n1. oak\n2. elm", "[Trees] oak|elm", "as the title");
    READS("Trees:\noak\nelm", "[Trees] oak|elm", "as the title");
    READS("Trees\n\noak\nelm", "[Trees] oak|elm", "as the title");
    READS("Trees\n=====\noak\nelm", "[Trees] oak|elm", "as the title");
    READS("Week 4 Spelling\nOak\nElm", "[Week 4 Spelling] Oak|Elm", "as the title");
    READS("Trees\noak, elm, ash", "[Trees] oak|elm|ash", "as the title");
    READS("Week 5\n1. one\n2. two\nBonus words:\n3. yacht", "[Week 5] one|two|yacht",
          "left out the heading \"Bonus words:\" (line 4)");
    READS("oak: It is tall\nelm:\nash: It is grey", "oak=It is tall|elm:|ash=It is grey",
          "their clues");
    READS("Trees: oak, elm, ash", "[Trees] oak|elm|ash", "as the title");
    READS("Unit 2\noak elm ash", "[Unit 2] oak|elm|ash", "as the title");
    READS("Name: ____\nTrees\nLearn these by Friday\n1. oak\n2. elm", "[Trees] oak|elm",
          "from \"Name: ____\"");
    READS("# Trees\nLearn these\n- oak\n- elm", "[Trees] oak|elm", "left out");
    READS("fir\nyew\n1. oak\n2. elm", "fir|yew|oak|elm", "");
    READS("Paris\noak\nelm", "Paris|oak|elm", "");
    READS("oak\n\nelm\n\nash", "oak|elm|ash", "");
    READS_WITH("read=words", "Trees\n1. oak", "Trees|oak", "");
    READS_WITH("title=Mine", "# Theirs\noak", "[Mine] oak", "");
}

TEST(titles_divide_a_file_into_lists)
{
    READS("Title: Trees, mostly\noak\nelm\n\n# Birds\nowl, tit",
          "[Trees, mostly] oak|elm // [Birds] owl|tit", "");
    READS("\"Title: A\",\noak,\nelm,\nTITLE: B,\noak,", "[A] oak|elm // [B] oak", "");
    READS("# Book\n## One\noak\n## Two\nelm", "[One] oak // [Two] elm",
          "left out the heading \"Book\"");
    READS("# Trees\n# Exported in May\n```csv\noak\n```", "[Trees] oak",
          "heading \"Exported in May\"");
    REFUSES("# A\noak\n# B\n# C\nelm", "line 3: the list \"B\" has no words");
}

TEST(a_header_names_the_columns)
{
    READS("CLUE;Word\nA tree;oak", "oak=A tree", "column 2");
    READS("No.,Word,Notes,Hint\n1,oak,,\"Tall, \"\"old\"\"\ntree\"", "oak=Tall, \"old\" tree",
          "header");
    READS("Trees,\n,\nterm,definition\noak,tall\nelm,", "[Trees] oak=tall|elm", "as the title");
    READS("sep=;\nWort;Bedeutung\nEiche;ein Baum, groß", "Eiche=ein Baum, groß", "header");
    READS("Word,Clue\noak,Tall, old", "oak=Tall, old", "header");
    READS("Tree,Clue\noak,tall", "oak=tall", "header");
    READS("Word\tLevel\noak\t3", "oak", "other columns");
    READS("Words\noak\nelm", "oak|elm", "header");
    READS("| Word | Clue |\n|---|---|\n| oak | tall |", "oak=tall", "header");
    REFUSES("Word,Clue\noak,tall\n,It lost its word",
            "line 3: the clue \"It lost its word\" has no word");
}

TEST(clues_are_recognised_without_a_header)
{
    READS("oak,It grows acorns\nelm,A tall tree", "oak=It grows acorns|elm=A tall tree",
          "their clues");
    READS("cat\tIt purrs\ndog\tIt barks, loudly", "cat=It purrs|dog=It barks, loudly",
          "their clues");
    READS("It grows from acorns;oak\nA very tall tree;elm",
          "oak=It grows from acorns|elm=A very tall tree", "column 2 as words");
    READS("1. oak - chêne\n2. elm - orme", "oak=chêne|elm=orme", "their clues");
    READS("oak: It is tall\nelm\nash", "oak: It is tall|elm|ash",
          "saw no clue in \"oak: It is tall\"");
    READS("oak: tall, old\nelm: tall, thin", "oak=tall, old|elm=tall, thin", "their clues");
    READS("猫\tニャーと鳴く動物\n犬\tワンと鳴く動物", "猫=ニャーと鳴く動物|犬=ワンと鳴く動物",
          "their clues");
    READS("oak\tIt grows acorns\nelm\nash", "oak=It grows acorns|elm|ash", "their clues");
    READS("oak,chêne\nelm,orme", "oak|chêne|elm|orme", "--read clues");
    READS_WITH("read=clues", "oak,chêne\nelm,orme", "oak=chêne|elm=orme", "");
    READS_WITH("read=lines", "Paris, Texas\nnew york", "Paris, Texas|new york", "");
}

TEST(repeats_merge_and_say_so)
{
    READS("were\nWERE\nwe're", "were", "\"we're\" (line 3) into \"were\"");
    READS("Word,Clue\nbat,It flies\nbat,It hits", "bat=It flies / It hits", "merged 1 repeat");
    READS_WITH("repeats=keep", "its\nit's", "its|it's", "");
}

TEST(encodings_are_detected)
{
    READS("\xEF\xBB\xBF"
          "café",
          "café", "");
    READS("\xFF\xFE"
          "a\0\xE9\0\n\0\x40\xD8\x00\xDC",
          "aé|𠀀", "");
    READS("\xFE\xFF\0a\0\xE9", "aé", "");
    READS("o\0a\0k\0\n\0", "oak", "UTF-16");
    READS("\xFF\xFE\0\0a\0\0\0", "a", "");
    READS("c\x9Cur\nl\x92\xE9t\xE9", "cœur|l’été", "Windows-1252");
    READS("\x1B[1;32mo\aak\nelm", "oak|elm", "control characters");
}

TEST(what_cannot_be_read_is_refused_with_its_place)
{
    REFUSES("", "list.txt is empty");
    REFUSES(" \n,\n", "list.txt is empty");
    REFUSES("%PDF-1.4", "list.txt is a PDF");
    REFUSES("{\\rtf1 oak}", "rich text");
    REFUSES("oak\n\1\0\2", "line 2: this is binary data");
    REFUSES("oak\n???\nelm", "line 2: \"???\" has no letters");
    REFUSES("\xEA\xEE\xF8\xEA\xE0", "--encoding");
    REFUSES("café\nna\xEFve", "line 2: this is neither UTF-8");
    REFUSES("\xFF\xFE"
            "a\0\n\0b",
            "line 2: the UTF-16 is damaged");
    REFUSES("oak\ncaf\uFFFD", "line 2: a letter was lost");
}

TEST(limits_hold_exactly)
{
    wg_buffer text = {0};
    append(&text, "%064d", 7);
    wg_list_free(list_of("", text.data));
    append(&text, "x");
    check_refused(text.data, text.size, "limit of 64 letters");
    text.size = 0;
    for (int i = 0; i < WG_MAX_WORDS; i++)
        append(&text, "w%d\n", i);
    wg_list *list = list_of("", text.data);
    assert_int_equal(wg_list_count(list), WG_MAX_WORDS);
    wg_list_free(list);
    append(&text, "more");
    check_refused(text.data, text.size, "line 200001: more than the limit of 200,000 words");
    wg_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_a_line_keeps_its_spelling),
        cmocka_unit_test(every_kind_of_separator_splits),
        cmocka_unit_test(numbering_and_bullets_go),
        cmocka_unit_test(words_that_look_like_markers_stay),
        cmocka_unit_test(a_title_is_told_from_a_word),
        cmocka_unit_test(titles_divide_a_file_into_lists),
        cmocka_unit_test(a_header_names_the_columns),
        cmocka_unit_test(clues_are_recognised_without_a_header),
        cmocka_unit_test(repeats_merge_and_say_so),
        cmocka_unit_test(encodings_are_detected),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_its_place),
        cmocka_unit_test(limits_hold_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
