#include "support/checker.h"

const int down[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, right[8] = {0, 1, 1, 1, 0, -1, -1, -1};

bool reads_at(const wg_search *puzzle, const wg_list *words, size_t word, int row, int col,
              int direction)
{
    for (size_t i = 0; i < wg_list_length(words, word); i++) {
        const char *cell = wg_search_cell(puzzle, row, col);
        if (!cell || strcmp(cell, wg_list_cell(words, word, i)) != 0)
            return false;
        row += down[direction];
        col += right[direction];
    }
    return true;
}

static bool covers(const wg_search *puzzle, size_t word, int row, int col)
{
    wg_place start = wg_search_place(puzzle, word, 0);
    for (int i = 0; i < (int)wg_list_length(wg_search_words(puzzle), word); i++)
        if (start.row + i * down[start.direction] == row &&
            start.col + i * right[start.direction] == col)
            return true;
    return false;
}

static bool is_inside_a_word(const wg_search *puzzle, int row, int col, int direction, int length)
{
    for (size_t word = 0; word < wg_list_count(wg_search_words(puzzle)); word++)
        if (covers(puzzle, word, row, col) &&
            covers(puzzle, word, row + (length - 1) * down[direction],
                   col + (length - 1) * right[direction]))
            return true;
    return false;
}

static const char *stray_of(const wg_search *puzzle, const wg_list *words)
{
    for (size_t word = 0; word < wg_list_count(words); word++)
        for (int row = 0; row < wg_search_height(puzzle); row++)
            for (int col = 0; col < wg_search_width(puzzle); col++) {
                const char *cell = wg_search_cell(puzzle, row, col);
                if (!cell || strcmp(cell, wg_list_cell(words, word, 0)) != 0)
                    continue;
                for (int direction = 0; direction < 8; direction++)
                    if (reads_at(puzzle, words, word, row, col, direction) &&
                        !is_inside_a_word(puzzle, row, col, direction,
                                          (int)wg_list_length(words, word)))
                        return wg_list_text(words, word);
            }
    return NULL;
}

static int shared_cells(const wg_search *puzzle, size_t word, size_t other)
{
    int shared = 0;
    for (size_t i = 0; i < wg_list_length(wg_search_words(puzzle), word); i++) {
        wg_place place = wg_search_place(puzzle, word, i);
        shared += covers(puzzle, other, place.row, place.col);
    }
    return shared;
}

const char *fault_of(const wg_search *puzzle, const wg_list *blocked)
{
    static char fault[256];
    const wg_list *words = wg_search_words(puzzle);
    for (size_t word = 0; word < wg_list_count(words); word++) {
        wg_place place = wg_search_place(puzzle, word, 0);
        if (!reads_at(puzzle, words, word, place.row, place.col, (int)place.direction))
            return "a word is not where the key says";
        for (size_t other = 0; other < word; other++)
            if (shared_cells(puzzle, word, other) > 1)
                return "two words share more than one cell";
    }
    const char *stray = stray_of(puzzle, words);
    if (!stray && blocked)
        stray = stray_of(puzzle, blocked);
    snprintf(fault, sizeof fault, "stray %s", stray ? stray : "");
    return stray ? fault : NULL;
}

char *leftover_of(const wg_search *puzzle, bool leftward)
{
    wg_buffer text = {0};
    int width = wg_search_width(puzzle);
    append(&text, "%s", "");
    for (int row = 0; row < wg_search_height(puzzle); row++)
        for (int i = 0; i < width; i++) {
            int col = leftward ? width - 1 - i : i;
            if (wg_search_cell(puzzle, row, col) && !is_inside_a_word(puzzle, row, col, 0, 1))
                append(&text, "%s", wg_search_cell(puzzle, row, col));
        }
    return text.data;
}

wg_list *blocked_words(const char *language)
{
    char path[64], settings[64];
    snprintf(path, sizeof path, "data/blocked/%s.txt", language);
    snprintf(settings, sizeof settings, "read=lines|language=%s", language);
    char *text = read_source_file(path);
    wg_list *list = list_of(settings, text);
    free(text);
    return list;
}
