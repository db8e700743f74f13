/* One list of words, however it is typed. */
#include "support/reading.h"

TEST(an_entry_a_line_keeps_its_spelling)
{
    READS("Ice cream\ndon’t\nX-ray\nR2D2\n1066", "Ice cream|don’t|X-ray|R2D2|1066", "");
    READS("word\nwork\nworld", "word|work|world", "");
    READS("Word\nWork\nWorld", "Word|Work|World", NULL);
    READS("break a leg\nonce in a blue moon", "break a leg|once in a blue moon", "");
    READS("\"cat\ndog\n6\" nail", "\"cat|dog|6\" nail", "");
    READS("polar bear\nsea lion", "polar bear|sea lion", "");
    READS("Root Beer Float\nBanana Split\nStraw\nSundae",
          "Root Beer Float|Banana Split|Straw|Sundae", NULL);
    READS("United States\nCanada\nMexico\nBrazil\nPeru\nChile",
          "United States|Canada|Mexico|Brazil|Peru|Chile", NULL);
    READS("mother-in-law\nice-cream\nt-shirt\nwell-known",
          "mother-in-law|ice-cream|t-shirt|well-known", "");
    READS("cake\ncandle\nballoon\npresent\nparty\nHappy Birthday!",
          "cake|candle|balloon|present|party|Happy Birthday!", "");
    READS("test tube\nleap year\nspelling bee\nname\ndate\ntitle",
          "test tube|leap year|spelling bee|name|date|title", "");
    READS("Paris\noak\nelm", "Paris|oak|elm", "");
    READS("NASA\nrocket\nmoon\norbit\ncomet", "NASA|rocket|moon|orbit|comet", NULL);
    READS("oak\n\nelm\n\nash", "oak|elm|ash", "");
    READS("bridge\ntower\nThe Great Wall of China\ncastle\npalace\ntemple",
          "bridge|tower|The Great Wall of China|castle|palace|temple", "");
    READS("meaning\nverb\nword\nclue", "meaning|verb|word|clue", "");
    READS("Good Friday\nEaster Monday\nPalm Sunday\nAsh Wednesday",
          "Good Friday|Easter Monday|Palm Sunday|Ash Wednesday", "");
    READS("a\rb\r\nc\u2028d\vE", "a|b|c|d|E", "");
    READS("\n\n  sea\u00A0 lion \n\n\u200Bot\u00ADter\u200E\n,,\n\t\n", "sea lion|otter", "");
    READS("polar  bear\ncat\ndog\nhen", "polar bear|cat|dog|hen", NULL);
}

TEST(every_kind_of_separator_splits)
{
    READS("oak, silver birch;elm\tash", "oak|silver birch|elm|ash", "");
    READS("قط، كلب؛ بيت", "قط|كلب|بيت", "");
    READS("山、川，海；空", "山|川|海|空", "");
    READS("north south east", "north|south|east", "--read lines");
    READS("oak, elm,\nash,, fir\nyew", "oak|elm|ash|fir|yew", "");
    READS("oak    silver birch\nash    fir\n", "oak|silver birch|ash|fir", NULL);
    READS("here, are,   a, few\nmore,,, , i\nend", "here|are|a|few|more|i|end", "");
    READS("sep=|\noak|elm\n", "oak|elm", "");
    READS("cat, great white shark, dog", "cat|great white shark|dog", "");
    READS("cat, It is a big dog", "cat|It is a big dog", NULL);
    READS("answer, question, people, friend\nbecause, island, weight, library",
          "answer|question|people|friend|because|island|weight|library", "");
    READS("answer,question,people,friend\nbecause,island,weight,library",
          "answer|question|people|friend|because|island|weight|library", NULL);
    READS("cat dog hen pig cow\nfox owl bat rat elk", "cat|dog|hen|pig|cow|fox|owl|bat|rat|elk",
          NULL);
    READS("cat / dog / sea lion / hen", "cat|dog|sea lion|hen", "");
    READS("cat • dog • sea lion • hen", "cat|dog|sea lion|hen", "");
    READS("cat     horse   goat\ndog     sheep   yak", "cat|horse|goat|dog|sheep|yak", "");
    READS("hot\tcold\nbig\tsmall\nup\tdown\nfast\tslow", "hot|cold|big|small|up|down|fast|slow",
          "--read clues");
    READS("Polar Bear, Sea Lion, Blue Whale, Great White Shark\nRed Fox, Snowy Owl, Musk Ox",
          "Polar Bear|Sea Lion|Blue Whale|Great White Shark|Red Fox|Snowy Owl|Musk Ox", NULL);
    READS("Cat, dog, hen\nPig, cow, ox\nFox, owl, bat", "Cat|dog|hen|Pig|cow|ox|Fox|owl|bat", NULL);
    READS("'oak', 'elm', 'ash'", "oak|elm|ash", "");
}

TEST(numbering_and_bullets_go)
{
    READS("1. oak\n2) elm\n(3) ash\n4.\tfir\n5.yew\n6.\n", "oak|elm|ash|fir|yew", "");
    READS("• oak\n- elm\n* ash\n\uF0B7\tfir\no\tyew\n- [ ] box\n① bay",
          "oak|elm|ash|fir|yew|box|bay", "");
    READS("a. oak\nb. elm\nc. ash", "oak|elm|ash", "");
    READS("i. oak\nii. elm\niii. ash", "oak|elm|ash", "");
    READS("1 oak\n2 elm\n3 ash", "oak|elm|ash", "");
    READS("1,oak\n2,elm", "oak|elm", "");
    READS("1. oak 2. red elm 3. ash", "oak|red elm|ash", "");
    READS("1. oak\t3. ash\n2. elm\t4. fir", "oak|elm|ash|fir", "");
    READS("1.\toak\t3.\tash\n2.\telm\t4.\tfir", "oak|elm|ash|fir", NULL);
    READS("١. قط\n٢. كلب", "قط|كلب", "");
    READS("1. polar bear", "polar bear", "");
    READS("- **oak**\n- *elm*\n- [ash](trees.html)", "oak|elm|ash", "");
}

TEST(a_numbered_entry_keeps_its_commas_where_most_have_none)
{
    READS("1. Boston\n2. Washington, D.C.\n3. Denver\n4. 10,000 Maniacs\n"
          "5. Ready, steady, go\n6. Austin",
          "Boston|Washington, D.C.|Denver|10,000 Maniacs|Ready, steady, go|Austin", NULL);
    READS("Week 2\n- oak\n- elm\n- ash, white\n- fir", "[Week 2] oak|elm|ash, white|fir", "");
    READS("1. \"Paris, Texas\"\n2. \"Rome, Ohio\"", "Paris, Texas|Rome, Ohio", NULL);
    READS("1. to, too, two\n2. pair, pear, pare\n3. sea", "to|too|two|pair|pear|pare|sea", NULL);
    READS("- oak\n- elm\n- ash, fir, yew, box, bay\n- lime", "oak|elm|ash|fir|yew|box|bay|lime",
          NULL);
    READS("1,oak,elm\n2,ash\n3,fir", "oak|elm|ash|fir", NULL);
}

TEST(a_list_of_phrases_has_no_asides)
{
    READS("hello\nthank you\nWhat is your name?\nplease",
          "hello|thank you|What is your name?|please", "");
    READS(
        "Good morning\nHow are you?\nMy name is Sam.\nI am fine.\nSee you on Friday!\nWhere is it?",
        "Good morning|How are you?|My name is Sam.|I am fine.|See you on Friday!|Where is it?", "");
}

TEST(words_that_look_like_markers_stay)
{
    READS("101 Dalmatians\nE. coli\nT. rex\n-ing\n3.14\n7-up\no clock",
          "101 Dalmatians|E. coli|T. rex|-ing|3.14|7-up|o clock", "");
    READS("1\n2\n3", "1|2|3", "");
    READS("1,2,3,4,5,6,7,8,9,10", "1|2|3|4|5|6|7|8|9|10", "");
    READS("#cats\n#dogs", "#cats|#dogs", "");
    READS("7 Up\n8 Ball", "7 Up|8 Ball", "");
    READS("-12\n-5\n12\n1/2\n0.5", "-12|-5|12|1/2|0.5", "");
}

TEST(a_title_is_told_from_a_word)
{
    READS("Trees\n1. oak\n2. elm", "[Trees] oak|elm", "");
    READS("Trees:\noak\nelm", "[Trees] oak|elm", "");
    READS("Trees\n\noak\nelm", "[Trees] oak|elm", "");
    READS("Trees\n\nOak\nElm\nAsh", "[Trees] Oak|Elm|Ash", NULL);
    READS("Trees\n=====\noak\nelm", "[Trees] oak|elm", "");
    READS("*** Trees ***\nOak\nElm", "[Trees] Oak|Elm", NULL);
    READS("Week 4 Spelling\nOak\nElm", "[Week 4 Spelling] Oak|Elm", "");
    READS("Trees\noak, elm, ash", "[Trees] oak|elm|ash", NULL);
    READS("Trees: oak, elm, ash", "[Trees] oak|elm|ash", NULL);
    READS("Unit 2\noak elm ash", "[Unit 2] oak|elm|ash", NULL);
    READS("Garden Birds\nrobin\nwren\nblue tit\nfinch\ncrow",
          "[Garden Birds] robin|wren|blue tit|finch|crow", NULL);
    READS("Outer Space\nmoon\nstar\ncomet", "[Outer Space] moon|star|comet", NULL);
    READS("At the Beach\nsand\nshell\nwave\ncrab", "[At the Beach] sand|shell|wave|crab", NULL);
    READS("Animals\ncat\ndog\ncow\nhen\npig", "[Animals] cat|dog|cow|hen|pig", "as the title");
    READS("WEATHER\nrain\nsnow\nhail\nfog", "[WEATHER] rain|snow|hail|fog", NULL);
    READS("Week 7 – Tricky Endings\n1.\tstation\n2.\tmission",
          "[Week 7 – Tricky Endings] station|mission", "");
    READS("Week 7 - Tricky Endings\nstation\nmission\npotion",
          "[Week 7 - Tricky Endings] station|mission|potion", "");
    READS("Spelling List (Year 3)\nstation\nmission", "[Spelling List (Year 3)] station|mission",
          "");
    READS("Fruits, Nuts and Seeds\napple\npear\nplum\nfig",
          "[Fruits, Nuts and Seeds] apple|pear|plum|fig", NULL);
    READS("Unit 3: Vocabulary\ndelta: where a river fans out\noxbow: a cut-off bend",
          "[Unit 3: Vocabulary] delta=where a river fans out|oxbow=a cut-off bend", "");
    READS("Science: Rocks\nbasalt: a dark volcanic rock\nslate: it splits into sheets",
          "[Science: Rocks] basalt=a dark volcanic rock|slate=it splits into sheets", NULL);
    READS("Paris: capital of France\noak: a tall tree\nelm: another tall tree",
          "Paris=capital of France|oak=a tall tree|elm=another tall tree", NULL);
    READS("Spelling Test\nbecause\nfriend\npeople", "[Spelling Test] because|friend|people", NULL);
    READS("fir\nyew\n1. oak\n2. elm", "fir|yew|oak|elm", NULL);
    READS_WITH("read=words", "Trees\n1. oak", "Trees|oak", "");
    READS_WITH("title=Mine", "# Theirs\noak", "[Mine] oak", "");
}

TEST(a_worksheets_furniture_is_left_out_with_one_note)
{
    READS("Week 5\n1. one\n2. two\nBonus words:\n3. yacht", "[Week 5] one|two|yacht",
          "left out \"Bonus words:\" (line 4)");
    READS("Name: ____\nTrees\nLearn these by Friday\n1. oak\n2. elm", "[Trees] oak|elm",
          "\"Name: ____\" (line 1) and \"Learn these by Friday\"");
    READS("Name ________ Date ______\noak\nelm\nash", "oak|elm|ash", "left out");
    READS("Spellings: oak, elm, ash\nyew\nfir", "[Spellings] oak|elm|ash|yew|fir", "");
    READS("Name:\nDate:\nWeek 2 Spellings\noak\nelm\nash", "[Week 2 Spellings] oak|elm|ash",
          "left out");
    READS("# Trees\nLearn these\n- oak\n- elm", "[Trees] oak|elm", "left out");
    READS("oak\nelm\nash\nChallenge Words\nsycamore\nTest on Friday!", "oak|elm|ash|sycamore",
          "(line 4) and \"Test on Friday!\"");
    READS("1. a (n.)\n2. b (v.)\n3. c (adj.)\n4. d (adv.)\n5. e (n.)\n6. f (v.)\n7. g (n.)",
          "a|b|c|d|e|f|g",
          "\"(n.)\" (line 1), \"(v.)\", \"(adj.)\", \"(adv.)\", \"(n.)\" and 2 more");
    READS("Oak\nElm\nAsh\nChallenge words\nSycamore\nGood luck!", "Oak|Elm|Ash|Sycamore",
          "left out");
    READS("oak ______\nname ______\ndate ______\nelm ______", "oak|name|date|elm", "left out");
    READS("1. run (v.)\n2. quick (adj.)\n3. oak (n.)", "run|quick|oak", "left out");
    READS("==========\nWEEK 3 WORDS\n==========\noak\nelm\n----------", "[WEEK 3 WORDS] oak|elm",
          "");
    READS("# Trees\n# Exported in May\n```csv\noak\n```", "[Trees] oak", "left out");
    READS("oak\nelm\n# https://example.org/trees", "oak|elm", "left out");
    READS("Read each word aloud, then write it three times.\noak\nelm\nash", "oak|elm|ash",
          "left out");
    READS("oak, elm, ash\nChallenge words: sycamore, willow", "oak|elm|ash|sycamore|willow",
          "left out");
    READS("oak\nelm\nash\n\nPage 1 of 1", "oak|elm|ash", "left out");
    READS("---\ntitle: Trees\ntags: [a, b]\n---\n\n- oak\n- elm", "[Trees] oak|elm", "left out");
}

TEST(a_passage_gives_its_longer_words)
{
    READS("Plants need water and air, and their roots take it in from the soil.",
          "Plants need water and air|and their roots take it in from the soil.", "--read passage");
    READS_WITH("read=passage",
               "The Fox\n\nThe hungry fox's cubs waited under bright autumn\nleaves, because their "
               "mother was hungry too.",
               "[The Fox] hungry|waited|bright|autumn|leaves|mother", "");
}

TEST(repeats_merge_and_say_so)
{
    READS("were\nWERE\nwe're", "were|we're", "\"WERE\" (line 2)");
    READS("Word,Clue\nbat,It flies\nbat,It hits\nBat,It hits", "bat=It flies|bat=It hits",
          "merged 1 repeat");
    READS_WITH("repeats=keep", "its\nIts", "its|Its", "");
}

TEST(a_number_keeps_its_signs_as_cells)
{
    wg_list *list = list_of("", "3.75\n−12\n12\n1/2\nX-ray");
    wg_options *options = options_of("format=json");
    wg_buffer json = {0};
    OK(wg_list_write(list, options, &json, &error));
    assert_contains(json.data, "[\"3\",\".\",\"7\",\"5\"]");
    assert_contains(json.data, "[\"-\",\"1\",\"2\"]");
    assert_contains(json.data, "[\"1\",\"/\",\"2\"]");
    assert_contains(json.data, "[\"X\",\"R\",\"A\",\"Y\"]");
    wg_buffer_free(&json);
    wg_options_free(options);
    wg_list_free(list);
}

TEST(every_field_is_given_its_role)
{
    wg_list *list =
        list_of("explain=yes",
                "Name: ____\nWeek 2\nLevel: easy\n1. oak - It has acorns\n2. elm - It is tall");
    wg_options *options = options_of("");
    wg_buffer text = {0};
    OK(wg_list_write(list, options, &text, &error));
    assert_contains(text.data, "   1       1  left out  Name: ____\n"
                               "   2       1  title     Week 2\n"
                               "   3       1  setting   Level: easy\n"
                               "   4       1  marker    1.\n"
                               "   4       1  word      oak\n"
                               "   4       2  clue      It has acorns\n"
                               "   5       1  marker    2.\n");
    wg_buffer_free(&text);
    wg_options_free(options);
    wg_list_free(list);
}

TEST(limits_hold_exactly)
{
    wg_buffer text = {0};
    append(&text, "%064d", 7);
    wg_list_free(list_of("", text.data));
    append(&text, "x");
    check_refused("", text.data, text.size, "limit of 64 letters");
    text.size = 0;
    for (int i = 0; i < WG_MAX_WORDS; i++)
        append(&text, "w%d\n", i);
    wg_list *list = list_of("", text.data);
    assert_int_equal(wg_list_count(list), WG_MAX_WORDS);
    wg_list_free(list);
    append(&text, "more");
    check_refused("", text.data, text.size, "line 200001: more than the limit of 200,000 words");
    wg_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_a_line_keeps_its_spelling),
        cmocka_unit_test(every_kind_of_separator_splits),
        cmocka_unit_test(numbering_and_bullets_go),
        cmocka_unit_test(a_numbered_entry_keeps_its_commas_where_most_have_none),
        cmocka_unit_test(a_list_of_phrases_has_no_asides),
        cmocka_unit_test(words_that_look_like_markers_stay),
        cmocka_unit_test(a_title_is_told_from_a_word),
        cmocka_unit_test(a_worksheets_furniture_is_left_out_with_one_note),
        cmocka_unit_test(a_passage_gives_its_longer_words),
        cmocka_unit_test(repeats_merge_and_say_so),
        cmocka_unit_test(a_number_keeps_its_signs_as_cells),
        cmocka_unit_test(every_field_is_given_its_role),
        cmocka_unit_test(limits_hold_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
