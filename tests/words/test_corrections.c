/* The option roles, by which a user corrects a reading. */
#include "support/reading.h"

TEST(a_line_takes_the_role_that_it_is_given)
{
    READS_WITH("roles=line pets=title", "pets\ncat\ndog", "[pets] cat|dog", "");
    READS_WITH("roles=line Farm Friends=word", "# Farm Friends\ncow\nhen", "Farm Friends|cow|hen",
               "");
    READS_WITH("roles=line dog=left out", "1. cat\n2. dog\n3. owl", "cat|owl", "left out \"dog\"");
    READS_WITH("roles=line Farm #3=left out", "Title,Word\nFarm,cow\nFarm,hen\nFarm,pig",
               "[Farm] cow|pig", "left out");
    READS_WITH("roles=line birds=title", "cat\ndog\nbirds\nowl", "cat|dog // [birds] owl", "");
    READS_WITH("roles=line B=left out", "# A\ncat\n# B\nowl", "[A] cat|owl", "left out");
    READS_WITH("roles=line purrs=clue\nline barks=clue", "cat\npurrs\ndog\nbarks",
               "cat=purrs|dog=barks", "");
    READS_WITH("roles=line Word=word", "Word,Clue\ncat,It purrs\ndog,It barks",
               "Word=Clue|cat=It purrs|dog=It barks", "");
    READS_WITH("roles=line Level: easy=left out", "# A\nLevel: easy\ncat\ndog", "[A] cat|dog",
               "left out");
}

TEST(a_column_takes_the_role_that_it_is_given)
{
    READS_WITH("roles=column 1=clue\ncolumn 2=word", "Word,Clue\ncat,gato\ndog,perro",
               "gato=cat|perro=dog", "");
    READS_WITH("roles=column 2=word", "Word,Clue\ncat,gato\ndog,perro", "cat|gato|dog|perro", "");
    READS_WITH("roles=column 1=left out\ncolumn 2=word", "Word,Clue\ncat,gato\ndog,perro",
               "gato|perro", "left out");
    READS_WITH("read=words|roles=column 1=title", "sea,cod\nsea,eel\nsky,owl",
               "[sea] cod|eel // [sky] owl", "");
}

TEST(what_is_not_corrected_stays_as_it_was_read)
{
    READS_WITH("read=columns|roles=line gone=title", "Sea,Sky\ncod,owl\neel,tit",
               "[Sea] cod|eel // [Sky] owl|tit", "");
    READS_WITH("roles=line gone=title",
               "# Book\n## One\nLevel: easy\noak: A tree\nelm: Another tree",
               "[One] {level=easy} {chapter=Book} oak=A tree|elm=Another tree", "");
    REFUSES_WITH("roles=column 0=word", "cat\ndog", "is no correction");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_takes_the_role_that_it_is_given),
        cmocka_unit_test(a_column_takes_the_role_that_it_is_given),
        cmocka_unit_test(what_is_not_corrected_stays_as_it_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
