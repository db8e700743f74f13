/* Words with their clues, in tables, glossaries and JSON. */
#include "support/reading.h"

TEST(a_header_is_told_by_its_names_or_by_the_rows_below)
{
    READS("CLUE;Word\nA tree;oak", "oak=A tree", "");
    READS("No.,Word,Notes,Hint\n1,oak,,\"Tall, \"\"old\"\"\ntree\"", "oak=Tall, \"old\" tree",
          NULL);
    READS("Trees,\n,\nterm,definition\noak,tall\nelm,", "[Trees] oak=tall|elm", NULL);
    READS("sep=;\nWort;Bedeutung\nEiche;ein Baum, groß", "Eiche=ein Baum, groß", "");
    READS("Word,Clue\noak,Tall, old", "oak=Tall, old", "");
    READS("Tree,Clue\noak,tall", "oak=tall", NULL);
    READS("Word\tLevel\noak\t3", "oak", "left out");
    READS("Words\noak\nelm", "oak|elm", NULL);
    READS("| Word | Clue |\n|---|---|\n| oak | tall |", "oak=tall", "");
    READS("Thing,About it\nglacier,A slow river of ice.\ndelta,Where a river fans out.",
          "glacier=A slow river of ice.|delta=Where a river fans out.", NULL);
    READS("Key word,What it means\nGlacier,A slow river of ice\nDelta,Where a river fans out",
          "Glacier=A slow river of ice|Delta=Where a river fans out", NULL);
    READS("Animal,Sound\ncat,meow\ndog,woof\ncow,moo", "cat=meow|dog=woof|cow=moo", NULL);
    READS("Hallo - Hello\nEr - he\nSie - she\nWir - we", "Hallo=Hello|Er=he|Sie=she|Wir=we", "");
    READS("Ich: I\nEr: he\nSie: she\nWir: we", "Ich=I|Er=he|Sie=she|Wir=we", "");
    READS("German - English\nEr - he\nSie - she", "Er=he|Sie=she", NULL);
    READS("Hallo,Hello\nEr,he\nSie,she\nWir,we", "Hallo=Hello|Er=he|Sie=she|Wir=we", NULL);
    READS("Word,Clue\nHallo,Hello\nEr,he\nSie,she", "Hallo=Hello|Er=he|Sie=she", "");
    READS("xhosa,english,lesson\ninja,dog,1\nikati,cat,1\nintaka,bird,2",
          "inja=dog|ikati=cat|intaka=bird", "left out");
    READS("foo,bar,baz\ninja,dog,1\nikati,cat,1\nintaka,bird,2", "inja=dog|ikati=cat|intaka=bird",
          "left out");
    READS("word,A unit of language\nverb,A doing word\nnoun,A naming word",
          "word=A unit of language|verb=A doing word|noun=A naming word", "");
    READS("term - a part of the school year\nclue - a hint\nmeaning - what a word says",
          "term=a part of the school year|clue=a hint|meaning=what a word says", "");
    READS("Week 3: Rivers\nWord,Clue\ndelta,It fans out\noxbow,It is cut off",
          "[Week 3: Rivers] delta=It fans out|oxbow=It is cut off", "");
    READS("Word,Part of speech,Definition,Example\nrun,verb,to go fast,I run home.\noak,noun,a "
          "tall tree,An oak fell.",
          "run=to go fast|oak=a tall tree", "left out");
    READS("Answer,Question\n1,3 − 2\n2,1 + 1\n3,6 ÷ 2", "1=3 − 2|2=1 + 1|3=6 ÷ 2", "");
    READS_WITH("column=3|clue-column=English", "de,English,fr\nHund,dog,chien\nKatze,cat,chat",
               "chien=dog|chat=cat", "left out");
    READS_WITH("column=2", "oak,owl,cod\nelm,wren,eel", "owl|wren", "left out");
    REFUSES("Word,Clue\noak,tall\n,It lost its word",
            "line 3: the clue \"It lost its word\" has no word");
    REFUSES_WITH("column=tree", "Word,Clue\noak,tall", "there is no column \"tree\"");
}

TEST(clues_are_recognised_without_a_header)
{
    READS("oak,It grows acorns\nelm,A tall tree", "oak=It grows acorns|elm=A tall tree", "");
    READS("cat\tIt purrs\ndog\tIt barks, loudly", "cat=It purrs|dog=It barks, loudly", NULL);
    READS("once in a blue moon;rarely\nin the nick of time;barely",
          "once in a blue moon=rarely|in the nick of time=barely", "column 1 as words");
    READS("What grows from acorns?;oak\nWhich has black buds?;ash",
          "oak=What grows from acorns?|ash=Which has black buds?", NULL);
    READS("1. oak - chêne\n2. elm - orme", "oak=chêne|elm=orme", "");
    READS("oak: tall, old\nelm: tall, thin", "oak=tall, old|elm=tall, thin", "");
    READS("oak: It is tall\nelm:\nash: It is grey", "oak=It is tall|elm|ash=It is grey", "");
    READS("oak: It is tall\nelm\nash", "oak=It is tall|elm|ash", "");
    READS("猫\tニャーと鳴く動物\n犬\tワンと鳴く動物", "猫=ニャーと鳴く動物|犬=ワンと鳴く動物",
          NULL);
    READS("oak\tIt grows acorns\nelm\nash", "oak=It grows acorns|elm|ash", NULL);
    READS("chêne,oak\norme,elm\nhêtre,beech", "chêne=oak|orme=elm|hêtre=beech", NULL);
    READS("perro\tdog\ngato\tcat", "perro=dog|gato=cat", NULL);
    READS("Che panorama!\tWhat a view!\ttravel\nCon latte, per favore.\tWith milk, "
          "please.\ttravel\nCon ghiaccio.\tWith ice.\ttravel",
          "Che panorama!=What a view!|Con latte, per favore.=With milk, please.|Con ghiaccio.=With "
          "ice.",
          "left out");
    READS("der Hund, die Hunde\ndie Katze, die Katzen", "der Hund|die Hunde|die Katze|die Katzen",
          NULL);
    READS("Hund (dog)\nKatze (cat)", "Hund=dog|Katze=cat", "");
    READS("собака dog\nкошка cat\nбелый медведь polar bear",
          "собака=dog|кошка=cat|белый медведь=polar bear", NULL);
    READS("Hund=dog\nKatze=cat", "Hund=dog|Katze=cat", "");
    READS("Hund::dog\nKatze::cat\nMaus::mouse", "Hund=dog|Katze=cat|Maus=mouse", NULL);
    READS("Hund:dog\nKatze:cat\nMaus:mouse", "Hund=dog|Katze=cat|Maus=mouse", NULL);
    READS("Hund / dog\nKatze / cat\nMaus / mouse", "Hund=dog|Katze=cat|Maus=mouse", NULL);
    READS("Hund -> dog\nKatze -> cat", "Hund=dog|Katze=cat", "");
    READS("delta (n.) - where a river fans out\nerode (v.) - to wear away",
          "delta=where a river fans out|erode=to wear away", "left out");
    READS("delta (n.) where a river fans out\nerode (v.) to wear away",
          "delta=where a river fans out|erode=to wear away", "left out");
    READS("- **delta**: where a river fans out\n- **erode**: to wear away",
          "delta=where a river fans out|erode=to wear away", "");
    READS("cat: gato, dog: perro", "cat=gato|dog=perro", "");
    READS("cat,gato;dog,perro;hen,gallina", "cat=gato|dog=perro|hen=gallina", NULL);
    READS("cat,A small, furry, friendly pet\ndog,A loyal, happy pet",
          "cat=A small, furry, friendly pet|dog=A loyal, happy pet", NULL);
    READS("mat - The cat sat on the ____\nsun - The ____ is hot",
          "mat=The cat sat on the ____|sun=The ____ is hot", "");
    READS("1066,The battle of Hastings\n1492,Columbus sails west",
          "1066=The battle of Hastings|1492=Columbus sails west", NULL);
    READS("oak,3\nelm,5\nash,4", "oak|elm|ash", "left out");
    READS("#separator:tab\n#html:true\n#tags column:3\n<b>oak</b>\tIt has&nbsp;acorns<br>and "
          "leaves\ttrees\nelm\ttall[sound:elm.mp3]\ttrees",
          "oak=It has acorns and leaves|elm=tall", NULL);
    READS_WITH("read=clues", "oak,ash\nelm,fir", "oak=ash|elm=fir", "");
    READS_WITH("read=lines", "Paris, Texas\nnew york", "Paris, Texas|new york", "");
    READS_WITH("kind=scramble", "Hello, my good friend\nHow are you, this fine day?",
               "Hello|my good friend|How are you|this fine day?", NULL);
    READS_WITH("kind=scramble", "cat,A small furry pet\ndog,It barks at night",
               "cat=A small furry pet|dog=It barks at night", NULL);
    READS("OAK It grows acorns\nELM It is very tall\nASH It has black buds",
          "OAK=It grows acorns|ELM=It is very tall|ASH=It has black buds", "");
    READS("7+8,15\n9+9,18\n6+6,12", "15=7+8|18=9+9|12=6+6", NULL);
    READS("theme: the main idea\nplot: what happens", "theme=the main idea|plot=what happens", "");
}

TEST(json_is_read_as_other_programs_write_it)
{
    READS("[\"oak\", \"silver birch\", \"caf\\u00e9\"]", "oak|silver birch|café", "");
    READS("```js\n// Trees\nconst words = ['oak', 'elm'];\n```", "oak|elm", "");
    READS("['oak', 'elm',]", "oak|elm", "");
    READS("{\"title\":\"Trees\",\"words\":[\"Red Maple\",\"oak\",\"elm\"]}",
          "[Trees] Red Maple|oak|elm", "");
    READS("[{\"term\":\"oak\",\"hint\":\"It has \\\"acorns\\\"\"},{\"hint\":\"It is "
          "tall\",\"term\":\"elm\"}]",
          "oak=It has \"acorns\"|elm=It is tall", "");
    READS("{\"word\":\"oak\",\"clue\":\"tall\"}\n{\"word\":\"elm\",\"clue\":\"old\"}",
          "oak=tall|elm=old", "");
    READS("{\"oak\":\"It has acorns\",\"elm\":\"tall\"}", "oak=It has acorns|elm=tall", "");
    READS("{\"Trees\":[\"oak\",\"elm\"],\"Birds\":[\"owl\"]}", "[Trees] oak|elm // [Birds] owl",
          "");
    READS("[{\"name\":\"Trees\",\"wordList\":[\"oak\"],\"size\":9},{\"name\":\"Birds\","
          "\"wordList\":[{\"word\":\"owl\",\"clue\":\"It hoots\"}]}]",
          "[Trees] {size=9} oak // [Birds] owl=It hoots", "");
    READS("[[\"oak\",\"It has acorns\"],[\"elm\",\"A tall tree\"]]",
          "oak=It has acorns|elm=A tall tree", NULL);
    READS("[{\"id\":1,\"es\":\"perro\",\"en\":\"dog\"},{\"id\":2,\"es\":\"gato\",\"en\":\"cat\"}]",
          "perro=dog|gato=cat", NULL);
    READS("{\"words\":[\"oak\",\"elm\"],\"clues\":[\"tall\",\"old\"],\"tags\":[\"x\"]}",
          "oak=tall|elm=old", "left out");
    READS("{\"oak\":{\"definition\":\"tall\"},\"elm\":{\"definition\":\"old\"}}",
          "oak=tall|elm=old", "");
    READS("{\"description\":\"Some trees.\",\"trees\":[\"oak\",\"elm\"]}", "[trees] oak|elm",
          "left out");
    READS("[{\"name\":\"oak\",\"height\":30},{\"name\":\"elm\",\"height\":25}]", "oak|elm",
          "left out");
    READS("[x] oak\n[ ] elm", "oak|elm", "");
    REFUSES("[\"oak\",\n\"elm", "line 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_header_is_told_by_its_names_or_by_the_rows_below),
        cmocka_unit_test(clues_are_recognised_without_a_header),
        cmocka_unit_test(json_is_read_as_other_programs_write_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
