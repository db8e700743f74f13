/* The structure that a file has decides its reading, however long it is and in whatever order. */
#include "support/reading.h"

#include <jansson.h>
#include <stdbool.h>

TEST(a_line_is_an_entry_whatever_one_line_has)
{
    READS("B. F. Skinner\nH. G. Wells\nJane Austen\nT. S. Eliot",
          "B. F. Skinner|H. G. Wells|Jane Austen|T. S. Eliot", "");
    READS("1 Peter\n2 Peter\n1 John\n2 John\nJude", "1 Peter|2 Peter|1 John|2 John|Jude", "");
    READS("Mission: Impossible\nUp\nCars\nBrave", "Mission: Impossible|Up|Cars|Brave", "");
    READS("Reno\nPortland, Maine\nTulsa\nOmaha", "Reno|Portland, Maine|Tulsa|Omaha", "");
    READS("run v. to go fast\noak n. a tall tree", "run=v. to go fast|oak=n. a tall tree", "");
    READS("Week 1: cat, bat, hat\nWeek 2: dog, log, fog",
          "[Week 1] cat|bat|hat // [Week 2] dog|log|fog", NULL);
    READS("un = one\ndeux = two\n\nLes couleurs\nvert = green\nbleu = blue",
          "un=one|deux=two // [Les couleurs] vert=green|bleu=blue", "");
    READS_WITH("separator=,", "Title: A\n# Source: a book\nWord,Clue\noak,tall", "[A] oak=tall",
               "left out");
    REFUSES_WITH("separator=,", "Word,Clue", "no words");
    READS("# Pets\ncat\n# Natural Resources\ncoal\n# Reading\nbook",
          "[Pets] cat // [Natural Resources] coal // [Reading] book", "");
    READS("Go\nC#\nC\nC++", "Go|C#|C|C++", "");
    READS("Week 2\n1. oak\n2. elm\n3. ash\nWell done", "[Week 2] oak|elm|ash",
          "left out \"Well done\"");
}

TEST(the_word_is_named_or_first_and_the_clue_is_no_pronunciation)
{
    READS("1 x 3 = 3\n2 x 3 = 6\n9 - 1 = 8", "3=1 x 3|6=2 x 3|8=9 - 1", "");
    READS("Title,Kind,Words\nA,search,\"oak, elm, ash\"\nB,scramble,",
          "[A] {kind=search} oak|elm|ash", "\"B\" (line 3), which is empty");
    READS_WITH("language=de", "English,German\nfork,Gabel\nbed,Bett", "Gabel=fork|Bett=bed", "");
    READS("tree\t/triː/\t树\nsun\t/sʌn/\t太阳", "tree=树|sun=太阳", "left out");
    READS("水\t水\tshuǐ\twater\n马\t馬\tmǎ\thorse", "水=water|马=horse", "left out");
    READS("Verb,Past,Dutch\ngo,,gaan\nsee,saw,zien\nbe,,zijn", "go=gaan|see=zien|be=zijn",
          "left out");
    READS("1-dog-собака\n2-red fox-рыжая лиса\n3-cat-кошка",
          "dog=собака|red fox=рыжая лиса|cat=кошка", "");
    READS("0&OAK&A tree with acorns.\n1&ELM&A tall old tree.\n2&ASH&It has black buds.",
          "OAK=A tree with acorns.|ELM=A tall old tree.|ASH=It has black buds.", "left out");
    READS("{\"Sky\":{\"sun\":\"sol\"},\"Sea\":{\"eel\":\"anguila\"}}",
          "[Sky] sun=sol // [Sea] eel=anguila", "");
    READS("# A\n- [Go](#go)\n\n|EN|DE|EN phrase|\n|--|--|--|\n|oak|Eiche|An oak fell.|",
          "[A] oak=Eiche", "left out");
    READS("Word,Meaning\nsun,太阳，日\nsea,海", "sun=太阳，日|sea=海", "");
    READS("Title,Word,Clue\nPets,cat,chat\nPets,dog,chien", "[Pets] cat=chat|dog=chien", "");
    READS("Chapter,Title,Words\nA,Pets,\"cat, dog, hen\"\n,Fish,\"cod, eel, ray\"",
          "[Pets] {chapter=A} cat|dog|hen // [Fish] {chapter=A} cod|eel|ray", "");
    READS("word,clue\n<i>oak</i>&nbsp;,Tall<br>tree", "oak=Tall tree", "");
    READS("{\"sol\":\"sun\",\"mar\":\"sea\",}", "sol=sun|mar=sea", "");
}

TEST(an_entry_may_take_several_lines)
{
    READS("keel\n/kiːl/\nThe ridge of a hull\n\nmast\nA pole for a sail\n\noar\n/ɔː/\nIt rows\na "
          "boat",
          "keel=The ridge of a hull|mast=A pole for a sail|oar=It rows a boat", "left out");
    READS("keel\n: A ridge\nmast\n: A pole", "keel=A ridge|mast=A pole", NULL);
    READS("# Boats\n\n- **keel**:\n  The ridge of a [hull](#hull),\n  below.\n- **mast** - A "
          "*tall* pole\n\n## See also\n\n- [Rope](r.md)",
          "[Boats] keel=The ridge of a hull, below.|mast=A tall pole",
          "left out \"See also\" (line 8)");
}

TEST(lists_come_in_letters_chats_and_handouts)
{
    READS("Hi parents,\n\nrain, train, paint, play, and stay.\n\nThanks,\nYour teacher",
          "rain|train|paint|play|stay", "left out");
    READS("Year 3 Spellings\nAutumn Term 1\nsadly\ngently", "[Year 3 Spellings] sadly|gently",
          "left out");
    READS("**Puzzle 1: Farm**\ncow, pig, hen\n\n**Puzzle 2: Sea**\ncrab, eel, cod",
          "[Puzzle 1: Farm] cow|pig|hen // [Puzzle 2: Sea] crab|eel|cod", NULL);
    READS("1. [Fruit](f)\n   - fig\n   - pear\n2. Pets\n   - cat\n   - dog",
          "[Fruit] fig|pear // [Pets] cat|dog", "");
    READS("Monday: cat, hat, bat\nTuesday: dog, log, fog",
          "[Monday] cat|hat|bat // [Tuesday] dog|log|fog", NULL);
    READS("Theme: Camping\nWords: tent, fire, lake", "[Camping] tent|fire|lake", NULL);
    READS("keel\nthe ridge of a hull\nmast\na pole for sails\noar\nit rows boats",
          "keel=the ridge of a hull|mast=a pole for sails|oar=it rows boats", "");
    READS("dog\nHund\ncat\nKatze\nbird\nVögel\nmouse\nMaus\nbear\nBär",
          "dog=Hund|cat=Katze|bird=Vögel|mouse=Maus|bear=Bär", "--read lines");
    READS("he\nhe's\nwed\nwe'd\nill\nI'll\nshed\nshe'd", "he|he's|wed|we'd|ill|I'll|shed|she'd",
          "");
    READS("# Boats\n## Keel\n\nIt is the ridge of a hull.\n\n## Mast\nIt is a pole for the "
          "sails.\n## Oar\nIt is used to row a boat.",
          "[Boats] Keel=It is the ridge of a hull.|Mast=It is a pole for the sails.|Oar=It is used "
          "to row a boat.",
          "");
    READS("English,Dutch,oak,eik\nEnglish,Dutch,tree,boom\nEnglish,Dutch,leaf,blad",
          "oak=eik|tree=boom|leaf=blad", "left out");
    READS(
        "[{\"fr\":[\"chat\"],\"de\":[\"Katze\",\"Kater\"]},{\"fr\":[\"chien\"],\"de\":[\"Hund\"]}]",
        "chat=Katze|chien=Hund", NULL);
    READS("What do bees make? Honey\nWhat is cold? Ice",
          "Honey=What do bees make?|Ice=What is cold?", "");
    READS("hop + ing = hopping\nrun + ing = running", "hopping=hop + ing|running=run + ing", "");
    READS("Pore: an opening under a\nleaf\nRoot: takes in water",
          "Pore=an opening under a leaf|Root=takes in water", "");
    READS("apple [ˈæpl] яблоко\ndog [dɒɡ] собака", "apple=яблоко|dog=собака", "left out");
    READS("A ____ says moo. (cow)\nWe sleep in a ____. (bed)",
          "cow=A ____ says moo.|bed=We sleep in a ____.", "");
}

TEST(a_few_bad_rows_do_not_refuse_a_long_list)
{
    wg_buffer text = {0}, expected = {0};
    append(&text, "Word,Clue\noak,#N/A\n%070d,Too long", 1);
    append(&expected, "oak");
    check_refused("", text.data, text.size, "--skip-bad");
    check_reading("skip-bad=yes", text.data, text.size, "oak", "left out the entry in line 3");
    for (int i = 0; i < 100; i++) {
        append(&text, "\nw%d,c", i);
        append(&expected, "|w%d=c", i);
    }
    check_reading("", text.data, text.size, expected.data, "left out the clue in line 2");
    wg_buffer_free(&text);
    wg_buffer_free(&expected);
}

/* A cell is a word that no language has, and so is spelled from its row and column. */
static void spell(wg_buffer *text, size_t row, size_t column)
{
    static const char *const syllables[] = {"ba",  "ke",  "zi",  "mo",  "vu",
                                            "dra", "fli", "sko", "tju", "gwe"};
    for (size_t number = 1000 * (column + 1) + row; number; number /= 10)
        append(text, "%s", syllables[number % 10]);
}

/* `columns` has i for an id, w for the word, c for the clue, k for a category and p for a
 * pronunciation. */
static void write_row(wg_buffer *text, const char *columns, char separator, size_t row,
                      bool has_sentences)
{
    for (size_t i = 0; columns[i]; i++) {
        append(text, "%s",
               columns[i] == 'p'                    ? "/ˈ"
               : columns[i] == 'c' && has_sentences ? "It is a "
                                                    : "");
        if (columns[i] == 'i')
            append(text, "%zu", 7 * row + 300);
        else
            spell(text, columns[i] == 'k' ? row % 2 : row, i);
        append(text, "%s%c", columns[i] == 'p' ? "/" : "", columns[i + 1] ? separator : '\n');
    }
}

static void assert_roles(const wg_buffer *text, const char *columns, size_t rows, bool has_header)
{
    wg_options *options = options_of("explain=yes|format=json");
    wg_buffer json = {0};
    OK(wg_write_entries(options, "list.txt", text->data, text->size, &json, &error));
    json_t *root = json_loads(json.data, 0, NULL), *fields = json_object_get(root, "fields"),
           *field;
    size_t index;
    assert_int_equal(json_array_size(fields), (rows + has_header) * strlen(columns));
    json_array_foreach(fields, index, field)
    {
        const char *role = json_string_value(json_object_get(field, "role"));
        char column = columns[index % strlen(columns)];
        if (has_header && index < strlen(columns))
            assert_string_equal(role, "header");
        else
            assert_string_equal(role, column == 'w' ? "word" : column == 'c' ? "clue" : "left out");
    }
    json_decref(root);
    wg_buffer_free(&json);
    wg_options_free(options);
}

TEST(length_order_ids_and_categories_change_no_role_and_every_field_has_one)
{
    static const char *const tables[][2] = {
        {"wc", "Word,Meaning"},       {"iwc", "No,Term,Definition"}, {"wck", "Word,Meaning,Unit"},
        {"wpc", "Vocab,IPA,Swahili"}, {"iwkc", "ID,Word,Type,Clue"}, {"wci", "Xhosa,Zulu,Rank"}};
    uint64_t seed = 27;
    for (int round = 0; round < 120; round++) {
        const char *const *table = tables[draw(&seed, COUNT(tables))];
        size_t rows = 4 + draw(&seed, round % 4 ? 30 : 900), order[904];
        char separator = ",;\t"[draw(&seed, 3)];
        bool has_header = draw(&seed, 2), has_sentences = draw(&seed, 2);
        wg_buffer text = {0};
        for (const char *at = table[1]; has_header && *at; at++)
            append(&text, "%c%s", *at == ',' ? separator : *at, at[1] ? "" : "\n");
        for (size_t i = 0; i < rows; i++) {
            size_t other = draw(&seed, i + 1);
            order[i] = i;
            order[i] = order[other];
            order[other] = i;
        }
        for (size_t i = 0; i < rows; i++)
            write_row(&text, table[0], separator, order[i], has_sentences);
        assert_roles(&text, table[0], rows, has_header);
        wg_buffer_free(&text);
    }
}

/* In a pattern, # is the number of a block of rows, and @ is a word of that block's own. */
static void repeat(wg_buffer *text, const char *pattern, size_t blocks)
{
    for (size_t block = 1; block <= blocks; block++)
        for (const char *at = pattern; *at; at++)
            if (*at == '@')
                spell(text, block, 0);
            else if (*at == '#')
                append(text, "%zu", block);
            else
                append(text, "%c", *at);
}

TEST(thousands_of_rows_read_as_a_few_do)
{
    static const char *const forms[][3] = {
        {"@::o@\n", "@=o@|", "|"},
        {"Week #\n@\no@\n", "[Week #] @|o@ // ", " // "},
        {"#. T@\n@\no@\nu@\n", "[T@] @|o@|u@ // ", " // "},
        {"- @: it is under a\nleaf\n- o@: it is a bud\n- u@: it is a root\n",
         "@=it is under a leaf|o@=it is a bud|u@=it is a root|", "|"}};
    for (size_t i = 0; i < COUNT(forms); i++)
        for (size_t blocks = 5; blocks <= 2500; blocks *= 500) {
            wg_buffer text = {0}, expected = {0};
            repeat(&text, forms[i][0], blocks);
            repeat(&expected, forms[i][1], blocks);
            expected.data[expected.size - strlen(forms[i][2])] = '\0';
            check_reading("", text.data, text.size, expected.data, NULL);
            wg_buffer_free(&text);
            wg_buffer_free(&expected);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_an_entry_whatever_one_line_has),
        cmocka_unit_test(the_word_is_named_or_first_and_the_clue_is_no_pronunciation),
        cmocka_unit_test(an_entry_may_take_several_lines),
        cmocka_unit_test(lists_come_in_letters_chats_and_handouts),
        cmocka_unit_test(thousands_of_rows_read_as_a_few_do),
        cmocka_unit_test(a_few_bad_rows_do_not_refuse_a_long_list),
        cmocka_unit_test(length_order_ids_and_categories_change_no_role_and_every_field_has_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
