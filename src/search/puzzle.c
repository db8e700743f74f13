#include "search/puzzle.h"

wg_search *wg_search_new(wg_list *list, int width, int height)
{
    wg_search *puzzle = wg_pool_new_owner(sizeof *puzzle);
    if (!puzzle)
        return NULL;
    puzzle->list = wg_list_retain(list);
    puzzle->spots = WG_NEW(&puzzle->pool, wg_spot, list->count);
    if (puzzle->spots && wg_grid_init(&puzzle->grid, &puzzle->pool, width, height))
        return puzzle;
    wg_search_free(puzzle);
    return NULL;
}

wg_search *wg_search_copy(const wg_search *puzzle)
{
    wg_search *copy = wg_search_new(puzzle->list, puzzle->grid.width, puzzle->grid.height);
    if (!copy)
        return NULL;
    memcpy(copy->grid.cells, puzzle->grid.cells, (size_t)puzzle->grid.size * sizeof(wg_cell));
    memcpy(copy->spots, puzzle->spots, puzzle->list->count * sizeof(wg_spot));
    copy->directions = puzzle->directions;
    copy->seed = puzzle->seed;
    copy->number = puzzle->number;
    if (puzzle->message) {
        copy->message_text = wg_pool_string(&copy->pool, puzzle->message_text);
        copy->message_length = puzzle->message_length;
        copy->message_is_first = puzzle->message_is_first;
        copy->message = wg_pool_copy(&copy->pool, puzzle->message,
                                     (size_t)puzzle->message_length * sizeof(wg_cell));
    }
    if (!copy->pool.failed)
        return copy;
    wg_search_free(copy);
    return NULL;
}

void wg_search_free(wg_search *puzzle)
{
    if (puzzle) {
        wg_list_free(puzzle->list);
        wg_pool_free(&puzzle->pool);
    }
}

void wg_search_mark_words(const wg_search *puzzle, uint8_t *in_word)
{
    for (size_t word = 0; word < puzzle->list->count; word++)
        for (int i = 0; i < puzzle->list->words[word].length; i++)
            in_word[wg_search_index(puzzle, word, i)] = 1;
}

bool wg_search_holds(const wg_grid *grid, wg_place place, int length)
{
    int row = place.row + (length - 1) * wg_compass[place.direction].down;
    int col = place.col + (length - 1) * wg_compass[place.direction].right;
    return row >= 0 && row < grid->height && col >= 0 && col < grid->width;
}

int wg_search_width(const wg_search *puzzle)
{
    return puzzle->grid.width;
}

int wg_search_height(const wg_search *puzzle)
{
    return puzzle->grid.height;
}

const char *wg_search_cell(const wg_search *puzzle, int row, int col)
{
    const wg_grid *grid = &puzzle->grid;
    if (row < 0 || col < 0 || row >= grid->height || col >= grid->width)
        return NULL;
    wg_cell cell = grid->cells[wg_grid_index(grid, row, col)];
    return cell == WG_WALL ? NULL : puzzle->list->alphabet.letters[cell].text;
}

const wg_list *wg_search_words(const wg_search *puzzle)
{
    return puzzle->list;
}

wg_place wg_search_place(const wg_search *puzzle, size_t word, size_t index)
{
    int at = wg_search_index(puzzle, word, (int)index);
    return (wg_place){wg_grid_row(&puzzle->grid, at), wg_grid_col(&puzzle->grid, at),
                      (wg_direction)puzzle->spots[word].direction};
}

const char *wg_search_message(const wg_search *puzzle)
{
    return puzzle->message_text;
}
