/* Where a straight word is: a cell and a direction, in JSON and in a code. */
#include "search/forms/show.h"
#include "search/puzzle.h"

static void locate(const wg_hunt *hunt, size_t word, int length, wg_cells *cells)
{
    wg_spot spot = *wg_spot_of(hunt, word);
    int step = wg_grid_step(&hunt->grid, spot.direction);
    for (cells->count = 0; cells->count < length; cells->count++)
        cells->at[cells->count] = spot.start + cells->count * step;
}

/* Returns whether the word lies within the grid. */
static bool settle(wg_hunt *hunt, size_t word, wg_place place, int length)
{
    const wg_compass_point *way = &wg_compass[place.direction];
    *wg_spot_of(hunt, word) =
        (wg_spot){wg_grid_index(&hunt->grid, place.row, place.col), (int)place.direction};
    hunt->rule |= 1U << place.direction;
    return wg_grid_has(&hunt->grid, place.row, place.col) &&
           wg_grid_has(&hunt->grid, place.row + (length - 1) * way->down,
                       place.col + (length - 1) * way->right);
}

static void write_rule(const wg_hunt *hunt, wg_json *json)
{
    wg_json_array(json, "directions");
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        if (hunt->rule >> direction & 1)
            wg_json_string(json, NULL, wg_compass[direction].name);
    wg_json_end(json);
}

static wg_status load_direction(wg_value value, int *direction, wg_error *error)
{
    const char *name;
    WG_TRY(wg_value_string(value, &name, error));
    *direction = wg_direction_named(name);
    if (*direction < 0)
        return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.direction text=%s", wg_excerpt(name).text);
    return WG_OK;
}

static wg_status load_rule(wg_hunt *hunt, wg_value root, wg_error *error)
{
    wg_value allowed = wg_member(root, "directions");
    for (size_t i = 0; i < wg_item_count(allowed); i++) {
        int direction;
        WG_TRY(load_direction(wg_item(allowed, i), &direction, error));
        hunt->rule |= 1U << direction;
    }
    return WG_OK;
}

void wg_spot_write_json(const wg_grid *grid, wg_spot spot, wg_json *json)
{
    wg_json_number(json, "row", (uint64_t)wg_grid_row(grid, spot.start));
    wg_json_number(json, "col", (uint64_t)wg_grid_col(grid, spot.start));
    wg_json_string(json, "direction", wg_compass[spot.direction].name);
}

static void write_place(const wg_hunt *hunt, size_t word, wg_json *json)
{
    wg_spot_write_json(&hunt->grid, *wg_spot_of(hunt, word), json);
}

static wg_status load_place(wg_hunt *hunt, size_t index, wg_value entry, wg_error *error)
{
    const wg_word *word = &hunt->list->words[index];
    int64_t row, col;
    int direction;
    WG_TRY(wg_value_integer(wg_member(entry, "row"), 0, hunt->grid.height - 1, &row, error));
    WG_TRY(wg_value_integer(wg_member(entry, "col"), 0, hunt->grid.width - 1, &col, error));
    WG_TRY(load_direction(wg_member(entry, "direction"), &direction, error));
    if (!settle(hunt, index, (wg_place){(int)row, (int)col, (wg_direction)direction}, word->length))
        return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.off-grid word=%s",
                       wg_excerpt(word->text).text);
    return WG_OK;
}

static void put_place(const wg_hunt *hunt, size_t word, wg_code_writer *code)
{
    const wg_grid *grid = &hunt->grid;
    wg_spot spot = *wg_spot_of(hunt, word);
    wg_code_put(code, (uint32_t)wg_grid_row(grid, spot.start), wg_bits_for((size_t)grid->height));
    wg_code_put(code, (uint32_t)wg_grid_col(grid, spot.start), wg_bits_for((size_t)grid->width));
    wg_code_put(code, (uint32_t)spot.direction, wg_bits_for(WG_DIRECTIONS));
    wg_code_put_number(code, (uint32_t)hunt->list->words[word].length - 1);
}

static int get_place(wg_hunt *hunt, size_t word, wg_code_reader *code)
{
    wg_place place = {.row = (int)wg_code_get(code, wg_bits_for((size_t)hunt->grid.height))};
    place.col = (int)wg_code_get(code, wg_bits_for((size_t)hunt->grid.width));
    place.direction = (wg_direction)wg_code_get(code, wg_bits_for(WG_DIRECTIONS));
    int length = 1 + (int)wg_code_get_number(code, WG_MAX_WORD_CELLS - 1);
    return settle(hunt, word, place, length) ? length : 0;
}

const wg_lie wg_straight_lie = {
    .kind = "search",
    .how_to = {"label.how-to-1", "label.how-to-2"},
    .code_letter = WG_SEARCH_CODE,
    .game_letter = WG_SEARCH_GAME_CODE,
    .place_size = sizeof(wg_spot),
    .locate = locate,
    .write_rule = write_rule,
    .load_rule = load_rule,
    .write_place = write_place,
    .load_place = load_place,
    .put_place = put_place,
    .get_place = get_place,
    .instruct = wg_instruct_search,
    .explain = wg_explain_search,
    .tell_place = wg_tell_spot,
    .draw_word = wg_draw_ring,
};
