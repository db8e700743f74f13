/* The looks of a saved puzzle: the members of that object. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    static const char *const puzzles[] = {
        "\"search\",\"grid\":[[\"O\",\"X\"]],\"words\":[{\"text\":\"ox\",\"cells\":[\"O\",\"X\"],"
        "\"clue\":\"Pulls\",\"row\":0,\"col\":0,\"direction\":\"E\"}]",
        "\"scramble\",\"size\":4,\"goal\":\"cat\",\"board\":\" cat\",\"moves\":[\"R 0 -1\"]"};
    const char *const parts[] = {"{\"format\":\"wordgrid\",\"version\":1,\"kind\":",
                                 puzzles[size / 2 % 2], ",\"looks\":{", bytes, "}}"};
    wg_buffer text = {0}, code = {0};
    wg_puzzle *puzzle;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        wg_buffer_append(&text, parts[i], strlen(parts[i]));
    MUST(wg_options_set(options, "book", size % 2 ? "yes" : "no", &error));
    if (accepted(wg_puzzle_read(options, text.data, text.size, &(size_t){0}, &puzzle, &error))) {
        exercise_edition(NULL, puzzle, options);
        MUST(wg_puzzle_write_code(puzzle, &code, &error));
        exercise_game(code.data, options);
    }
    wg_puzzle_free(puzzle);
    wg_buffer_free(&text);
    wg_buffer_free(&code);
}
