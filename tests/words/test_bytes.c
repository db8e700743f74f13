/* From bytes to text. */
#include "support/reading.h"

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

TEST(an_old_encoding_is_read_rightly_or_named)
{
    REFUSES("\xBF\xF3\xB3"
            "w\nkot\n"
            "\x9F"
            "rebi"
            "\xEA",
            "--encoding windows-1250"); /* żółw */
    REFUSES("\xEA\xEE\xF8\xEA\xE0"
            "\n"
            "\xF1\xEE\xE1\xE0\xEA\xE0",
            "--encoding windows-1251"); /* кошка */
    REFUSES("\xBB\xE7\xB0\xFA"
            "\n"
            "\xB9\xD9\xB3\xAA\xB3\xAA"
            "\n"
            "\xC6\xF7\xB5\xB5",
            "--encoding windows-949"); /* 사과 */
    REFUSES("\xE3\xDC\xF4\xE1"
            "\n"
            "\xF3\xEA\xFD\xEB\xEF\xF2"
            "\n\xDC\xEB\xEF\xE3\xEF\n\xEC\xDE\xEB\xEF",
            "--encoding windows-1253"); /* γάτα */
    REFUSES("\x82\xCB\x82\xB1"
            "\n"
            "\x82\xA2\x82\xCA"
            "\n"
            "\x8D\xF7",
            "--encoding shift_jis"); /* ねこ */
    READS("ni"
          "\xF1"
          "o\n"
          "\xBF"
          "qu"
          "\xE9"
          "?\na"
          "\xF1"
          "o",
          "niño|¿qué?|año", "Windows-1252");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(encodings_are_detected),
        cmocka_unit_test(an_old_encoding_is_read_rightly_or_named),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
