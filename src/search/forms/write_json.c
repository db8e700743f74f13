/* A word search as JSON. */
#include "search/puzzle.h"

void wg_spot_write_json(const wg_grid *grid, wg_spot spot, wg_json *json)
{
    wg_json_number(json, "row", (uint64_t)wg_grid_row(grid, spot.start));
    wg_json_number(json, "col", (uint64_t)wg_grid_col(grid, spot.start));
    wg_json_string(json, "direction", wg_compass[spot.direction].name);
}

void wg_search_write_json(const void *search, const char *extras, wg_json *json)
{
    (void)extras;
    const wg_search *puzzle = search;
    const wg_list *list = puzzle->list;
    const wg_grid *grid = &puzzle->grid;
    wg_saved_begin(json, "search", list->title, list->language->tag, puzzle->seed, puzzle->number);
    wg_json_array(json, "directions");
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        if (puzzle->directions >> direction & 1)
            wg_json_string(json, NULL, wg_compass[direction].name);
    wg_json_end(json);
    wg_json_array(json, "grid");
    for (int row = 0; row < grid->height; row++)
        wg_cells_write_json(&list->alphabet, grid->cells + wg_grid_index(grid, row, 0), grid->width,
                            json, NULL);
    wg_json_end(json);
    wg_json_array(json, "words");
    for (size_t i = 0; i < list->count; i++) {
        wg_word_open_json(list, i, json);
        wg_spot_write_json(grid, puzzle->spots[i], json);
        wg_json_end(json);
    }
    wg_json_end(json);
    if (puzzle->message) {
        wg_cells_write_json(&list->alphabet, puzzle->message, puzzle->message_length, json,
                            "message");
        wg_json_string(json, "message_text", puzzle->message_text);
        wg_json_string(json, "message_fit", puzzle->message_is_first ? "first" : NULL);
    }
}
