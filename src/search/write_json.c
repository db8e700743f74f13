/* A word search as a line of JSON. */
#include "core/buffer.h"
#include "core/json.h"
#include "search/puzzle.h"

void wg_json_spot(wg_buffer *out, const char *before, const wg_grid *grid, wg_spot spot)
{
    wg_buffer_put(out, before);
    wg_json_number(out, "\"row\":", (uint64_t)wg_grid_row(grid, spot.start));
    wg_json_number(out, ",\"col\":", (uint64_t)wg_grid_col(grid, spot.start));
    wg_json_string(out, ",\"direction\":", wg_compass[spot.direction].name);
}

static void write_heading(const wg_search *puzzle, wg_buffer *out)
{
    wg_json_open_puzzle(out, "search", puzzle->list->title, puzzle->list->language->tag,
                        puzzle->seed, puzzle->number);
    const char *before = ",\"directions\":[";
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        if (puzzle->directions >> direction & 1) {
            wg_json_string(out, before, wg_compass[direction].name);
            before = ",";
        }
    wg_buffer_put(out, "]");
}

void wg_search_write_json(const wg_search *puzzle, wg_buffer *out)
{
    const wg_list *list = puzzle->list;
    const wg_grid *grid = &puzzle->grid;
    write_heading(puzzle, out);
    for (int row = 0; row < grid->height; row++)
        wg_json_cells(out, row ? "," : ",\"grid\":[", &list->alphabet,
                      grid->cells + wg_grid_index(grid, row, 0), (size_t)grid->width);
    wg_buffer_put(out, "],\"words\":[");
    for (size_t i = 0; i < list->count; i++) {
        wg_word_open_json(list, i, out);
        wg_json_spot(out, ",", grid, puzzle->spots[i]);
        wg_buffer_put(out, "}");
    }
    wg_buffer_put(out, "]");
    if (puzzle->message) {
        wg_json_cells(out, ",\"message\":", &list->alphabet, puzzle->message,
                      (size_t)puzzle->message_length);
        wg_json_string(out, ",\"message_text\":", puzzle->message_text);
        if (puzzle->message_is_first)
            wg_buffer_put(out, ",\"message_fit\":\"first\"");
    }
    wg_buffer_put(out, "}\n");
}
