#include "search/figure.h"

#include "core/buffer.h"
#include "layout/draw.h"
#include "layout/labels.h"
#include "search/puzzle.h"

#define LARGEST_CELL 56.0

/* A grid as it stands on the page. */
typedef struct placed_grid {
    const wg_device *device;
    const wg_grid *grid;
    wg_point origin; /* the top left of the first cell */
    double cell;
} placed_grid;

static wg_point centre_of(const placed_grid *self, int index)
{
    return (wg_point){self->origin.x + (wg_grid_col(self->grid, index) + 0.5) * self->cell,
                      self->origin.y + (wg_grid_row(self->grid, index) + 0.5) * self->cell};
}

/* Draws the side of a cell that faces a wall, clockwise, and the corner that follows it. */
static void draw_edge(const placed_grid *self, int index, int outward, wg_pen pen)
{
    int ahead = (outward + 2) % WG_DIRECTIONS;
    const wg_cell *next = self->grid->cells + index + wg_grid_step(self->grid, ahead);
    int onward = *next == WG_WALL                                     ? (ahead + 2) % WG_DIRECTIONS
                 : next[wg_grid_step(self->grid, outward)] == WG_WALL ? ahead
                                                                      : outward;
    wg_point way = wg_unit_of(ahead),
             middle = wg_along(centre_of(self, index), wg_unit_of(outward), self->cell / 2);
    wg_point corner = wg_along(middle, way, self->cell / 2);
    double radius = 0.3 * self->cell;
    wg_segment path[] = {{'M', {wg_along(corner, way, radius - self->cell)}},
                         {'L', {wg_along(corner, way, -radius)}},
                         wg_bend(corner, way, wg_unit_of(onward), radius)};
    self->device->draw(self->device->context, path, WG_COUNT(path), pen);
}

static void draw_outline(const placed_grid *self)
{
    const wg_grid *grid = self->grid;
    wg_pen pen = {WG_MAX(WG_HAIRLINE, WG_MIN(self->cell / 18, 1.5)), WG_BLACK, WG_NO_FILL};
    int inside = 0;
    for (int at = 0; at < grid->size; at++)
        inside += grid->cells[at] != WG_WALL;
    if (inside == grid->width * grid->height) {
        double padding = WG_FRAME_PADDING * self->cell - pen.width / 2;
        wg_point size = {grid->width * self->cell + 2 * padding,
                         grid->height * self->cell + 2 * padding};
        wg_draw_rounded(self->device, wg_along(self->origin, (wg_point){1, 1}, -padding),
                        WG_EASTWARD, size, 0.35 * self->cell, pen);
        return;
    }
    for (int at = 0; at < grid->size; at++)
        for (int outward = 0; outward < WG_DIRECTIONS && grid->cells[at] != WG_WALL; outward += 2)
            if (grid->cells[at + wg_grid_step(grid, outward)] == WG_WALL)
                draw_edge(self, at, outward, pen);
}

/* Outlines stay apart in greyscale where words cross; fills would smear together. */
static void draw_ring(const placed_grid *self, wg_spot spot, int length)
{
    bool is_diagonal = spot.direction % 2;
    double radius =
        (is_diagonal ? 0.335 : 0.42) * self->cell; /* so that parallel rings don't touch */
    double span = (length - 1) * self->cell / (is_diagonal ? WG_HALF_ROOT_TWO : 1);
    wg_point way = wg_unit_of(spot.direction);
    wg_point corner = wg_along(wg_along(centre_of(self, spot.start), way, -radius),
                               wg_turned_right(way), -radius);
    wg_draw_rounded(self->device, corner, way, (wg_point){span + 2 * radius, 2 * radius}, radius,
                    (wg_pen){WG_MAX(WG_HAIRLINE, self->cell / 28), 0.2, WG_NO_FILL});
}

static void draw(const wg_document *document, wg_showing showing, wg_point corner,
                 const wg_device *device)
{
    const wg_search *puzzle = showing.figure->subject;
    const wg_grid *grid = &puzzle->grid;
    placed_grid self = {device, grid,
                        wg_along(corner, (wg_point){1, 1}, WG_FRAME_PADDING * showing.cell),
                        showing.cell};
    draw_outline(&self);
    uint8_t in_word[(WG_MOST_PRINTED_SIDE + 2) * (WG_MOST_PRINTED_SIDE + 2)] = {0};
    wg_search_mark_words(puzzle, in_word);
    for (size_t word = 0; showing.is_key && word < puzzle->list->count; word++)
        draw_ring(&self, puzzle->spots[word], puzzle->list->words[word].length);
    double size = wg_letter_size(document, showing.figure, showing.cell);
    if (showing.is_key) /* leave the rings some room */
        size = WG_MAX(0.9 * size, WG_MIN(size, document->scale->least_letter + WG_SIZE_MARGIN));
    for (int at = 0; at < grid->size; at++) {
        wg_type type = {size, showing.is_key && !in_word[at] ? 0.55 : WG_BLACK, false};
        if (grid->cells[at] != WG_WALL)
            wg_write_cell(device, showing.figure->letters[grid->cells[at]], centre_of(&self, at),
                          type, document->options->letter_case == WG_CASE_LOWER);
    }
}

void wg_search_measure(wg_document *document, wg_figure *figure)
{
    const wg_search *puzzle = figure->subject;
    const wg_grid *grid = &puzzle->grid;
    figure->draw = draw;
    figure->columns = grid->width;
    figure->rows = grid->height;
    figure->largest_cell = LARGEST_CELL;
    wg_figure_spell(document, figure, &puzzle->list->rules, &puzzle->list->alphabet, grid->cells,
                    grid->size);
}

/* The answers that the sheet didn't show. */
wg_legend wg_search_legend(wg_flow *flow, const wg_figure *figure, bool is_key, wg_buffer *text)
{
    (void)is_key; /* only keys are tiled */
    wg_document *document = flow->document;
    const wg_search *puzzle = figure->subject;
    const wg_list *list = puzzle->list;
    for (size_t i = 0; i < list->count && document->options->list != WG_LIST_WORDS; i++)
        if (document->options->list == WG_LIST_CLUES)
            wg_buffer_format(text, "%zu.\u00A0%s\u00A0 ", i + 1, list->words[i].text);
        else
            wg_buffer_format(text, "%s\u00A0 ", list->words[i].text);
    if (puzzle->message)
        wg_buffer_format(text, "%s %s", wg_label(document, flow->language, "message-key"),
                         puzzle->message_text);
    return (wg_legend){"", document->scale->small};
}
