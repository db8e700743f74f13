/* Share codes and saved games: as they are, and with check digits that let them in. */
#include "fuzz.h"

#include "kind/code.h"

enum { HEAD = 2, CHECK_DIGITS = 4 };

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    static const char *const extras[] = {
        "first=3;list=clues;pictures=yes;case=lower;",
        "bonus=1;missing=vowels;filler=own;list=anagrams;mystery=yes;"};
    wg_buffer code = {0};
    wg_code_writer writer = wg_code_begin(
        &code, *bytes,
        size > 1 && (bytes[1] == '2' || bytes[1] == '3') ? extras[bytes[1] - '2'] : "");
    for (size_t i = HEAD; i + CHECK_DIGITS < size; i++) {
        const char *digit = strchr(digits, bytes[i]);
        wg_code_put(&writer, digit ? (uint32_t)(digit - digits) : (uint8_t)bytes[i], 5);
    }
    MUST(wg_code_end(&writer, &error));
    exercise_game(code.data, options);
    if (strcmp(code.data, bytes) != 0)
        exercise_game(bytes, options);
    wg_buffer_free(&code);
}
