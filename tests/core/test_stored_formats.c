/* What users stored with a release must open whole in every later one. Never change a fixture. */
#include "support/support.h"

TEST(version_1_files_and_codes_hold_the_same_puzzles)
{
    static const char *const files[] = {"tests/fixtures/v1/search.json",
                                        "tests/fixtures/v1/scramble.json"};
    wg_options *options = options_of("");
    char *codes = read_source_file("tests/fixtures/v1/codes.txt"), *rest = codes;
    for (size_t i = 0; i < COUNT(files); i++) {
        char *json = read_source_file(files[i]);
        wg_puzzle *puzzle;
        wg_game *game;
        wg_buffer from_file = {0}, from_code = {0};
        OK(wg_puzzle_read(options, json, strlen(json), &(size_t){0}, &puzzle, &error));
        OK(wg_puzzle_write_code(puzzle, &from_file, &error));
        OK(wg_game_open(options, strsep(&rest, "\n"), &game, &error));
        const wg_search *search = wg_puzzle_search(wg_game_puzzle(game));
        if (search) {
            assert_string_equal(wg_list_cell(wg_search_words(search), 0, 0), "IJ");
            assert_string_equal(wg_list_clue(wg_search_words(search), 0), "Koud");
        } else {
            assert_int_equal(wg_scramble_par(wg_puzzle_scramble(wg_game_puzzle(game)), NULL), 6);
        }
        OK(wg_puzzle_write_code(wg_game_puzzle(game), &from_code, &error));
        wg_puzzle_free(puzzle);
        wg_game_free(game);
        assert_string_equal(from_file.data, from_code.data);
        wg_buffer_free(&from_file);
        wg_buffer_free(&from_code);
        free(json);
    }
    free(codes);
    wg_options_free(options);
}

/* A code leaves out where its puzzle came from. */
static void remove_origin(char *json)
{
    char *start = strstr(json, ",\"seed\":"), *end = strchr(strstr(start, "\"number\":"), ',');
    memmove(start, end, strlen(end) + 1);
}

/* Between them, the puzzles use every character of a code's short alphabet, in text and in cells of
 * both cases, and letters from outside it. */
TEST(version_1_codes_open_as_their_whole_puzzles)
{
    wg_options *options = options_of("format=json");
    char *codes = read_source_file("tests/fixtures/v1/every-letter-codes.txt"), *next_code = codes;
    char *file = read_source_file("tests/fixtures/v1/every-letter.json"), *next_line = file;
    size_t count = 0;
    for (const char *code; *(code = strsep(&next_code, "\n")); count++) {
        wg_game *game;
        wg_buffer json = {0}, again = {0};
        OK(wg_game_open(options, code, &game, &error));
        OK(wg_puzzle_write(wg_game_puzzle(game), options, &json, &error));
        OK(wg_puzzle_write_code(wg_game_puzzle(game), &again, &error));
        wg_game_free(game);
        char *expected = strsep(&next_line, "\n");
        json.data[json.size - 1] = '\0';
        remove_origin(expected);
        remove_origin(json.data);
        assert_string_equal(json.data, expected);
        assert_string_equal(again.data, code);
        wg_buffer_free(&json);
        wg_buffer_free(&again);
    }
    assert_int_equal(count, 6);
    free(file);
    free(codes);
    wg_options_free(options);
}

/* Each line has a code, and then what its game shows. */
static void assert_games_open(const char *path, size_t expected)
{
    wg_options *options = options_of("");
    char *file = read_source_file(path), *rest = file;
    size_t count = 0;
    for (char *line; *(line = strsep(&rest, "\n")); count++) {
        const char *code = strsep(&line, " ");
        wg_game *game;
        wg_buffer again = {0}, shown = {0};
        OK(wg_game_open(options, code, &game, &error));
        OK(wg_game_save(game, &again, &error));
        assert_string_equal(again.data, code);
        OK(wg_game_write(game, WG_GAME_STANDING, &shown, &error));
        append(&shown, ", %s, %s", wg_game_is(game, WG_GAME_GIVES_HINTS) ? "hints" : "no hints",
               wg_game_is(game, WG_GAME_GIVES_WORDS) ? "words" : "no words");
        assert_string_equal(shown.data, line);
        wg_buffer_free(&again);
        wg_buffer_free(&shown);
        wg_game_free(game);
    }
    assert_int_equal(count, expected);
    free(file);
    wg_options_free(options);
}

TEST(later_games_open_with_their_looks_and_their_moves)
{
    assert_games_open("tests/fixtures/v1.1/games.txt", 2);
    assert_games_open("tests/fixtures/v2/games.txt", 3);
}

TEST(codes_of_release_2_0_hold_each_kind_and_variant_of_their_files)
{
    wg_options *options = options_of("");
    char *codes = read_source_file("tests/fixtures/v2/kinds-codes.txt"), *rest = codes;
    char *file = read_source_file("tests/fixtures/v2/kinds.json");
    size_t count = 0;
    for (size_t offset = 0; offset < strlen(file); count++) {
        const char *code = strsep(&rest, "\n");
        wg_puzzle *puzzle;
        wg_game *game;
        wg_buffer from_file = {0}, from_code = {0};
        OK(wg_puzzle_read(options, file, strlen(file), &offset, &puzzle, &error));
        OK(wg_puzzle_write_code(puzzle, &from_file, &error));
        OK(wg_game_open(options, code, &game, &error));
        OK(wg_puzzle_write_code(wg_game_puzzle(game), &from_code, &error));
        assert_string_equal(from_file.data, code);
        assert_string_equal(from_code.data, code);
        wg_buffer_free(&from_file);
        wg_buffer_free(&from_code);
        wg_game_free(game);
        wg_puzzle_free(puzzle);
    }
    assert_int_equal(count, 6);
    free(file);
    free(codes);
    wg_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_files_and_codes_hold_the_same_puzzles),
        cmocka_unit_test(version_1_codes_open_as_their_whole_puzzles),
        cmocka_unit_test(later_games_open_with_their_looks_and_their_moves),
        cmocka_unit_test(codes_of_release_2_0_hold_each_kind_and_variant_of_their_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
