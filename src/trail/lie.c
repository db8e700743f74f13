/* Where a winding word is: in JSON, in a code, in words and on paper. */
#include "hunt/figure.h"
#include "layout/labels.h"
#include "trail/route.h"
#include "util/buffer.h"

#include <stdio.h>

/* In cells. Lines along two diagonals that lie side by side don't touch. */
#define LINE 0.5
#define EDGE 0.035
#define START 0.42

static const struct {
    const char *name, *label;
} rules[] = {[WG_TURNS_ANY] = {"any", "label.trail-any"},
             [WG_TURNS_SQUARE] = {"square", "label.trail-square"},
             [WG_TURNS_ONE] = {"one", "label.trail-one"}};

static void locate(const wg_hunt *trail, size_t word, int length, wg_cells *cells)
{
    cells->count = length;
    memcpy(cells->at, wg_route_of(trail, word)->at, (size_t)length * sizeof *cells->at);
}

static bool allows(const wg_hunt *trail, const wg_cells *cells)
{
    return wg_is_route(&trail->grid, (int)trail->rule, cells->at, cells->count);
}

static void write_rule(const wg_hunt *trail, wg_json *json)
{
    wg_json_string(json, "turns", rules[trail->rule].name);
}

static wg_status load_rule(wg_hunt *trail, wg_value root, wg_error *error)
{
    const char *name = wg_text_of(wg_member(root, "turns"));
    for (trail->rule = 0; name && trail->rule < WG_COUNT(rules); trail->rule++)
        if (strcmp(name, rules[trail->rule].name) == 0)
            return WG_OK;
    return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.turns");
}

static void write_place(const wg_hunt *trail, size_t word, wg_json *json)
{
    wg_track track = wg_hunt_track(trail, word);
    wg_json_array(json, "path");
    for (size_t i = 0; i < track.count; i++) {
        wg_json_array(json, NULL);
        wg_json_number(json, NULL, (uint64_t)track.at[i].row);
        wg_json_number(json, NULL, (uint64_t)track.at[i].col);
        wg_json_end(json);
    }
    wg_json_end(json);
}

/* Each cell has to touch the one before, or the route could be neither coded nor drawn. */
static wg_status load_place(wg_hunt *trail, size_t index, wg_value entry, wg_error *error)
{
    const wg_word *word = &trail->list->words[index];
    wg_value path = wg_member(entry, "path");
    int *cells = wg_route_of(trail, index)->at;
    bool is_whole = wg_item_count(path) == (size_t)word->length;
    for (size_t i = 0; is_whole && i < path.count; i++) {
        int64_t row, col;
        WG_TRY(
            wg_value_integer(wg_item(wg_item(path, i), 0), 0, trail->grid.height - 1, &row, error));
        WG_TRY(
            wg_value_integer(wg_item(wg_item(path, i), 1), 0, trail->grid.width - 1, &col, error));
        cells[i] = wg_grid_index(&trail->grid, (int)row, (int)col);
    }
    if (!is_whole || wg_count_turns(&trail->grid, WG_TURNS_ANY, cells, word->length) < 0)
        return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.path word=%s", wg_excerpt(word->text).text);
    return WG_OK;
}

static void put_place(const wg_hunt *trail, size_t word, wg_code_writer *code)
{
    const wg_grid *grid = &trail->grid;
    wg_cells cells = wg_hunt_cells(trail, word);
    wg_code_put(code, (uint32_t)wg_grid_row(grid, cells.at[0]), wg_bits_for((size_t)grid->height));
    wg_code_put(code, (uint32_t)wg_grid_col(grid, cells.at[0]), wg_bits_for((size_t)grid->width));
    wg_code_put_number(code, (uint32_t)cells.count - 1);
    for (int i = 1; i < cells.count; i++)
        wg_code_put(code, (uint32_t)wg_direction_between(grid, cells.at[i - 1], cells.at[i]),
                    wg_bits_for(WG_DIRECTIONS));
}

static int get_place(wg_hunt *trail, size_t word, wg_code_reader *code)
{
    const wg_grid *grid = &trail->grid;
    int row = (int)wg_code_get(code, wg_bits_for((size_t)grid->height));
    int col = (int)wg_code_get(code, wg_bits_for((size_t)grid->width));
    int length = 1 + (int)wg_code_get_number(code, WG_MAX_WORD_CELLS - 1);
    for (int i = 0; i < length; i++) {
        if (i) {
            const wg_compass_point *way =
                &wg_compass[wg_code_get(code, wg_bits_for(WG_DIRECTIONS))];
            row += way->down;
            col += way->right;
        }
        if (!wg_grid_has(grid, row, col))
            return 0;
        wg_route_of(trail, word)->at[i] = wg_grid_index(grid, row, col);
    }
    return trail->rule < WG_COUNT(rules) ? length : 0;
}

/* One that is yet to be made is taken to be. */
static bool is_full(const wg_hunt *trail)
{
    int left = 0;
    for (int at = 0; at < trail->grid.size; at++)
        left += trail->grid.cells[at] != WG_WALL;
    for (size_t word = 0; word < trail->list->count; word++)
        left -= trail->list->words[word].length;
    return left <= 0;
}

static void instruct(const wg_flow *flow, const wg_hunt *trail, wg_content *content)
{
    wg_document *document = flow->document;
    const char *rule = rules[trail->rule].label;
    content->instruction =
        is_full(trail) ? wg_label_before(document, flow->language, rule,
                                         wg_label(document, flow->language, "label.trail-full"))
                       : wg_label(document, flow->language, rule);
}

static wg_sentence explain(const wg_hunt *trail, const char *language)
{
    wg_sentence rule;
    snprintf(rule.text, sizeof rule.text, is_full(trail) ? "%s %s" : "%s",
             wg_wording(language, rules[trail->rule].label),
             wg_wording(language, "label.trail-full"));
    return rule;
}

static void tell_place(const wg_hunt *trail, size_t word, wg_buffer *out)
{
    const wg_grid *grid = &trail->grid;
    wg_cells cells = wg_hunt_cells(trail, word);
    wg_buffer_format(out, "row %d, column %d", wg_grid_row(grid, cells.at[0]) + 1,
                     wg_grid_col(grid, cells.at[0]) + 1);
    for (int i = 1; i < cells.count; i++)
        wg_buffer_format(out, i > 1 ? " %s" : ", %s",
                         wg_compass[wg_direction_between(grid, cells.at[i - 1], cells.at[i])].name);
}

/* A pale line with a dark edge stays apart from its neighbours on a photocopy. */
static void draw_word(const wg_placed_grid *on, const wg_hunt *trail, size_t word, wg_colour fill)
{
    wg_cells cells = wg_hunt_cells(trail, word);
    wg_segment path[WG_MAX_WORD_CELLS];
    for (int i = 0; i < cells.count; i++)
        path[i] = (wg_segment){i ? 'L' : 'M', {wg_centre_of(on, cells.at[i])}};
    double edge = WG_MAX(WG_HAIRLINE, EDGE * on->cell);
    bool is_plain = fill == WG_NO_FILL;
    const wg_pen pens[] = {{LINE * on->cell + 2 * edge, WG_GREY, WG_NO_FILL, false},
                           {LINE * on->cell, is_plain ? WG_SHADE : fill, WG_NO_FILL, false}};
    for (size_t i = 0; i < WG_COUNT(pens) && cells.count > 1; i++)
        on->device->draw(on->device->context, path, (size_t)cells.count, pens[i]);
    wg_draw_disc(on, cells.at[0], START,
                 (wg_pen){2 * edge, WG_BLACK, is_plain ? WG_WHITE : fill, false});
}

const wg_lie wg_winding_lie = {
    .kind = "trail",
    .how_to = {"label.how-to-trail"},
    .code_letter = WG_TRAIL_CODE,
    .game_letter = WG_TRAIL_GAME_CODE,
    .winds = true,
    .place_size = sizeof(wg_route),
    .locate = locate,
    .allows = allows,
    .write_rule = write_rule,
    .load_rule = load_rule,
    .write_place = write_place,
    .load_place = load_place,
    .put_place = put_place,
    .get_place = get_place,
    .instruct = instruct,
    .explain = explain,
    .tell_place = tell_place,
    .draw_word = draw_word,
};
