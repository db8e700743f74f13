#include "support/checker.h"

static void check_cells(const char *settings, const char *text, const char *expected)
{
    char all[128];
    snprintf(all, sizeof all, "read=lines|%s", settings);
    wg_list *list = list_of(all, text);
    wg_buffer cells = {0};
    for (size_t i = 0; i < wg_list_length(list, 0); i++)
        append(&cells, "%s%s", i ? " " : "", wg_list_cell(list, 0, i));
    assert_string_equal(cells.data, expected);
    wg_buffer_free(&cells);
    wg_list_free(list);
}

TEST(each_language_has_its_own_cells)
{
    static const char *const cases[][3] = {
        {"language=en", "Noël's ﬁancée", "N O E L S F I A N C E E"},
        {"language=fr", "bœuf à", "B O E U F A"},
        {"language=it", "città", "C I T T A"},
        {"language=pt-BR", "maçã", "M A C A"},
        {"language=es_MX", "ñandú", "Ñ A N D U"},
        {"language=ES", "n\u0303u", "Ñ U"},
        {"language=de", "süßé ẞ", "S Ü S S E S S"},
        {"language=nl", "bij mini jurk ĳ", "B IJ M I N I J U R K IJ"},
        {"language=cy", "llong ffŵl", "LL O NG FF W L"},
        {"language=cs", "chůze", "C H Ů Z E"},
        {"language=pl", "łódź", "Ł Ó D Ź"},
        {"language=no", "blåbær", "B L Å B Æ R"},
        {"language=hu", "fűző", "F Ű Z Ő"},
        {"language=vi", "Vie\u0323\u0302t", "V I Ệ T"},
        {"language=tr", "ılık iki", "I L I K İ K İ"},
        {"", "ήλιος", "Η Λ Ι Ο Σ"},
        {"", "йо\u0301д ёж", "Й О Д Ё Ж"},
        {"", "їжак", "Ї Ж А К"},
        {"", "עֵץ גַּן", "ע צ ג נ"},
        {"", "أَســد ﻻ", "أ س د ل ا"},
        {"", "पत्र", "प त्र"},
        {"", "বাংলা", "বাং লা"},
        {"", "தமிழ்", "த மி ழ்"},
        {"", "น้ำ ดี", "น้ำ ดี"},
        {"", "\u1112\u1161\u11AB글", "한 글"},
        {"", "ｶﾞｽ・コーヒー", "ガ ス コ ー ヒ ー"},
        {"", "მზე", "მ ზ ე"},
        {"", "œuf ñ Hawaiʻi™ Ｈ₂Ｏ 🙂", "Œ U F Ñ H A W A I I H 2 O"},
        {"language=de|accents=drop", "Bär", "B A E R"},
        {"language=fr|accents=keep", "été", "É T É"},
        {"accents=drop", "łøñ", "L O N"},
        {"accents=drop", "が", "が"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        check_cells(cases[i][0], cases[i][1], cases[i][2]);
}

TEST(the_script_suggests_the_language)
{
    static const char *const cases[][2] = {{"oak", "en"}, {"año", "und"}, {"кот", "ru"},
                                           {"кіт", "uk"}, {"猫", "zh"},   {"猫舌だ", "ja"},
                                           {"물", "ko"},  {"קר", "he"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        wg_list *list = list_of("", cases[i][0]);
        assert_string_equal(wg_list_language(list), cases[i][1]);
        wg_list_free(list);
    }
}

TEST(an_unknown_tag_lists_the_known_ones)
{
    wg_options *options = options_of("");
    assert_int_equal(wg_options_set(options, "language", "tlh", &error), WG_BAD_INPUT);
    assert_contains(error.message, "ar, bn, cs, cy");
    assert_contains(error.message, "vi, zh");
    wg_options_free(options);
}

static const char *const samples[][2] = {
    {"ar", "شمس,قمر,نجم"},    {"bn", "আকাশ,নদী,মা"},   {"cs", "řeka,kůň,sůl"},
    {"cy", "llaeth,coch,tŷ"}, {"da", "æble,sø,blå"},   {"de", "Bär,Öl,Fuß"},
    {"el", "ήλιος,νερό,φως"}, {"en", "sun,sea,quiz"},  {"es", "año,sol,río"},
    {"fi", "yö,päivä,kuu"},   {"fr", "été,cœur,mer"},  {"he", "שמש,ים,עץ"},
    {"hi", "सूरज,पानी,माँ"},    {"hu", "tűz,víz,erdő"},  {"it", "città,sole,più"},
    {"ja", "さくら,パン,山"}, {"ko", "하늘,바다,산"},  {"nb", "sjø,bær,år"},
    {"nl", "ijs,zee,vijf"},   {"pl", "żółw,las,łąka"}, {"pt", "pão,céu,mar"},
    {"ru", "ёж,чай,море"},    {"sv", "sjö,älg,år"},    {"ta", "அம்மா,கடல்,பூ"},
    {"th", "ทะเล,น้ำ,ภูเขา"},   {"tr", "ırmak,iki,göl"}, {"uk", "їжак,ліс,ґанок"},
    {"vi", "biển,núi,đường"}, {"zh", "太阳,月亮,水"},
};

TEST(every_language_keeps_the_guarantee_with_its_own_blocked_words)
{
    for (size_t i = 0; i < COUNT(samples); i++) {
        char settings[64];
        snprintf(settings, sizeof settings, "size=24|language=%s", samples[i][0]);
        wg_list *blocked = blocked_words(samples[i][0]);
        for (uint64_t number = 1; number <= 4; number++) {
            wg_search *puzzle = make(settings, samples[i][1], number);
            assert_sound(puzzle, blocked);
            wg_search_free(puzzle);
        }
        wg_list_free(blocked);
    }
}

TEST(the_filler_has_every_letter_of_the_words_and_none_of_another_script)
{
    for (size_t i = 0; i < COUNT(samples); i++) {
        wg_search *puzzle = make("size=12", samples[i][1], 1);
        const wg_list *words = wg_search_words(puzzle);
        char *filler = leftover_of(puzzle, false);
        for (size_t word = 0; word < wg_list_count(words); word++)
            for (size_t k = 0; k < wg_list_length(words, word) && wg_list_length(words, word) > 1;
                 k++)
                assert_contains(filler, wg_list_cell(words, word, k));
        bool is_latin = strpbrk(samples[i][1], "aeilr") != NULL;
        assert_int_equal(strpbrk(filler, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != NULL, is_latin);
        free(filler);
        wg_search_free(puzzle);
    }
}

TEST(forward_runs_leftward_in_a_right_to_left_script)
{
    wg_search *puzzle = make("level=easy", "שמש,ירח,כוכב,ענן", 1);
    for (size_t word = 0; word < 4; word++)
        assert_true((1U << WG_W | 1U << WG_S) >> wg_search_place(puzzle, word, 0).direction & 1);
    wg_search_free(puzzle);
}

TEST(every_language_is_listed_once_and_knows_its_direction)
{
    size_t count = 0;
    for (const char *tag; (tag = wg_language_tag(count)); count++) {
        char settings[32];
        bool rtl = strcmp(tag, "he") == 0 || strcmp(tag, "ar") == 0;
        snprintf(settings, sizeof settings, "language=%s", tag);
        wg_list *list = list_of(settings, !rtl ? "owl" : *tag == 'h' ? "כלב" : "كلب");
        assert_string_equal(wg_list_language(list), tag);
        assert_int_equal(wg_list_is_rtl(list), rtl);
        wg_list_free(list);
        for (size_t other = 0; other < count; other++)
            assert_string_not_equal(wg_language_tag(other), tag);
    }
    assert_true(count >= 31);
}

TEST(no_script_loses_or_strands_a_sign)
{
    static const char *const cases[][2] = {
        {"ကျောင်း", "ကျော င်း"},    {"ကမ္ဘာ", "က မ္ဘာ"},
        {"ខ្មែរ", "ខ្មែ រ"},        {"ಪುಸ್ತಕ", "ಪು ಸ್ತ ಕ"},
        {"పుస్తకం", "పు స్త కం"},   {"പുസ്തകം", "പു സ്ത കം"},
        {"પુસ્તક", "પુ સ્ત ક"},       {"ਪ੍ਰੇਮ", "ਪ੍ਰੇ ਮ"},
        {"ପୁସ୍ତକ", "ପୁ ସ୍ତ କ"},       {"ශ්\u200Dරී ලංකා", "ශ්\u200Dරී ලං කා"},
        {"ນ້ຳໃຈ", "ນ້ຳ ໃ ຈ"},       {"น้ำตา", "น้ำ ต า"},
        {"புத்தகம்", "பு த் த க ம்"}, {"বিদ্যা", "বি দ্যা"},
        {"ሰላም", "ሰ ላ ም"},         {"བོད་སྐད", "བོ ད སྐ ད"},
        {"ދިވެހި", "ދި ވެ ހި"},         {"Երևան", "Ե Ր Ե Վ Ա Ն"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        check_cells("", cases[i][0], cases[i][1]);
}

TEST(a_pair_may_be_two_letters)
{
    check_cells("language=cy", "Bangor", "B A N G O R");
    check_cells("language=cy", "ymddangos", "Y M DD A N G O S");
    check_cells("language=cy", "Llangollen", "LL A N G O LL E N");
    check_cells("language=nl", "minijurk", "M I N I J U R K");
    check_cells("language=nl", "Byzantijns", "B Y Z A N T IJ N S");
    check_cells("language=cy", "gwn+gang", "G W N G A NG");
    wg_list *list = list_of("language=cy", "gwn·gang");
    assert_string_equal(wg_list_text(list, 0), "gwngang");
    wg_list_free(list);
}

TEST(traditional_chinese_has_filler_of_its_own)
{
    static const char *const cases[][2] = {
        {"language=zh-TW", "山水\n火山"}, {"language=zh-Hant", "山水\n火山"}, {"", "小貓\n火山"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char settings[64];
        snprintf(settings, sizeof settings, "size=40|%s", cases[i][0]);
        wg_search *puzzle = make(settings, cases[i][1], 1);
        char *leftover = leftover_of(puzzle, false);
        assert_contains(leftover, "這");
        assert_null(strstr(leftover, "这"));
        free(leftover);
        wg_search_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_language_is_listed_once_and_knows_its_direction),
        cmocka_unit_test(each_language_has_its_own_cells),
        cmocka_unit_test(the_script_suggests_the_language),
        cmocka_unit_test(an_unknown_tag_lists_the_known_ones),
        cmocka_unit_test(every_language_keeps_the_guarantee_with_its_own_blocked_words),
        cmocka_unit_test(the_filler_has_every_letter_of_the_words_and_none_of_another_script),
        cmocka_unit_test(forward_runs_leftward_in_a_right_to_left_script),
        cmocka_unit_test(no_script_loses_or_strands_a_sign),
        cmocka_unit_test(a_pair_may_be_two_letters),
        cmocka_unit_test(traditional_chinese_has_filler_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
