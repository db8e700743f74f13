#include "search/forms/figure.h"

#include "layout/draw/draw.h"
#include "layout/labels.h"
#include "search/puzzle.h"
#include "util/buffer.h"
#include "words/riddle.h"

#define LARGEST_CELL 56.0

/* In cells. The radii are such that parallel rings don't touch. */
#define DIAGONAL_RING 0.335
#define STRAIGHT_RING 0.42
#define FIRST_LETTER 0.4
#define RING_WEIGHT 0.035
#define CORNER 0.3

#define KEY_LETTER 0.9 /* of the usual size, to leave the rings some room */

enum { HIGHLIGHTS = 5 };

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
    double radius = CORNER * self->cell;
    wg_segment path[] = {{'M', {wg_along(corner, way, radius - self->cell)}},
                         {'L', {wg_along(corner, way, -radius)}},
                         wg_bend(corner, way, wg_unit_of(onward), radius)};
    self->device->draw(self->device->context, path, WG_COUNT(path), pen);
}

static void draw_outline(const placed_grid *self, const wg_style *style)
{
    const double heaviest = 4.5;
    const wg_grid *grid = self->grid;
    wg_pen pen = {WG_MAX(WG_HAIRLINE, WG_MIN(style->frame_weight * self->cell, heaviest)), WG_BLACK,
                  WG_NO_FILL, false};
    int inside = 0;
    for (int at = 0; at < grid->size; at++)
        inside += grid->cells[at] != WG_WALL;
    if (inside == grid->width * grid->height) {
        double padding = style->has_ruled_cells ? 0 : WG_FRAME_PADDING * self->cell - pen.width / 2;
        wg_point size = {grid->width * self->cell + 2 * padding,
                         grid->height * self->cell + 2 * padding};
        wg_draw_rounded(self->device, wg_along(self->origin, (wg_point){1, 1}, -padding),
                        WG_EASTWARD, size, style->frame_radius * self->cell, pen);
        return;
    }
    pen.width = WG_MAX(WG_HAIRLINE, WG_MIN(pen.width, heaviest / 2));
    for (int at = 0; at < grid->size; at++)
        for (int outward = 0; outward < WG_DIRECTIONS && grid->cells[at] != WG_WALL; outward += 2)
            if (grid->cells[at + wg_grid_step(grid, outward)] == WG_WALL)
                draw_edge(self, at, outward, pen);
}

/* One line for each run of cells that have a neighbour to the right, or below. */
static void draw_rules(const placed_grid *self)
{
    const wg_grid *grid = self->grid;
    for (int across = 0; across < 2; across++) {
        int step = across ? 1 : grid->stride, beside = across ? grid->stride : 1;
        wg_point back = {across ? -0.5 : 0.5, across ? 0.5 : -0.5};
        for (int at = grid->stride; at + beside < grid->size; at++) {
            int end = at;
            bool is_first =
                grid->cells[at - step] == WG_WALL || grid->cells[at - step + beside] == WG_WALL;
            while (is_first && grid->cells[end] != WG_WALL && grid->cells[end + beside] != WG_WALL)
                end += step;
            if (end > at)
                wg_draw_line(
                    self->device, wg_along(centre_of(self, at), back, self->cell),
                    wg_along(centre_of(self, end - step), (wg_point){0.5, 0.5}, self->cell),
                    wg_hairline(WG_FAINT));
        }
    }
}

/* Outlines stay apart in greyscale where words cross; fills would smear together. */
static void draw_ring(const placed_grid *self, wg_spot spot, int length, wg_colour fill)
{
    bool is_diagonal = spot.direction % 2;
    double radius = (is_diagonal ? DIAGONAL_RING : STRAIGHT_RING) * self->cell;
    double span = (length - 1) * self->cell / (is_diagonal ? WG_HALF_ROOT_TWO : 1);
    wg_point way = wg_unit_of(spot.direction);
    wg_point corner = wg_along(wg_along(centre_of(self, spot.start), way, -radius),
                               wg_turned_right(way), -radius);
    wg_draw_rounded(self->device, corner, way, (wg_point){span + 2 * radius, 2 * radius}, radius,
                    (wg_pen){WG_MAX(WG_HAIRLINE, RING_WEIGHT * self->cell), WG_GREY, fill, false});
}

/* A few words that can be read at a glance. */
static void draw_highlights(const placed_grid *self, const wg_search *puzzle, wg_colour colour)
{
    const wg_list *list = puzzle->list;
    for (size_t word = 0, left = HIGHLIGHTS; word < list->count && left; word++) {
        wg_point way = wg_unit_of(puzzle->spots[word].direction);
        if (way.x == 0 ? way.y > 0 : (way.x < 0) == list->rtl) {
            draw_ring(self, puzzle->spots[word], list->words[word].length, colour);
            left--;
        }
    }
}

/* Under every other row, so that the eye keeps to its line. */
static void draw_bands(const placed_grid *self)
{
    const wg_colour band = 0xF0F0F0;
    const wg_grid *grid = self->grid;
    for (int row = 1; row < grid->height; row += 2)
        for (int at = wg_grid_index(grid, row, 0), last = at + grid->width; at < last; at++) {
            int first = at;
            while (grid->cells[at] != WG_WALL)
                at++;
            if (at > first)
                wg_draw_rounded(self->device,
                                wg_along(centre_of(self, first), (wg_point){1, 1}, -self->cell / 2),
                                WG_EASTWARD, (wg_point){(at - first) * self->cell, self->cell},
                                CORNER * self->cell / 2, (wg_pen){.fill = band});
        }
}

static void draw_support(const placed_grid *self, const wg_search *puzzle, unsigned support)
{
    const wg_colour shade = 0xCCCCCC; /* which shows on a band, and on a photocopy */
    double radius = FIRST_LETTER * self->cell;
    for (size_t word = 0; word < puzzle->list->count && support & WG_SUPPORT_FIRST_LETTERS; word++)
        wg_draw_rounded(
            self->device,
            wg_along(centre_of(self, puzzle->spots[word].start), (wg_point){1, 1}, -radius),
            WG_EASTWARD, (wg_point){2 * radius, 2 * radius}, radius, (wg_pen){.fill = shade});
    if (support & WG_SUPPORT_EXAMPLE)
        draw_ring(self, puzzle->spots[0], puzzle->list->words[0].length, WG_NO_FILL);
}

static bool is_given(const wg_figure *figure, int row, int col)
{
    const wg_search *puzzle = figure->subject;
    int at = wg_grid_index(&puzzle->grid, row, col);
    for (size_t word = 0; word < puzzle->list->count && figure->support & WG_SUPPORT_FIRST_LETTERS;
         word++)
        if (puzzle->spots[word].start == at)
            return true;
    for (int i = 0; i < puzzle->list->words[0].length && figure->support & WG_SUPPORT_EXAMPLE; i++)
        if (wg_search_index(puzzle, 0, i) == at)
            return true;
    return false;
}

static void draw(const wg_document *document, wg_showing showing, wg_point corner,
                 const wg_device *device)
{
    const wg_search *puzzle = showing.figure->subject;
    const wg_grid *grid = &puzzle->grid;
    placed_grid self = {device, grid,
                        wg_along(corner, (wg_point){1, 1}, WG_FRAME_PADDING * showing.cell),
                        showing.cell};
    bool is_to_solve = !showing.is_key && !showing.highlight;
    if (document->style->has_banded_rows && is_to_solve)
        draw_bands(&self);
    if (is_to_solve)
        draw_support(&self, puzzle, showing.figure->support);
    if (document->style->has_ruled_cells && !showing.is_key)
        draw_rules(&self);
    if (!showing.highlight)
        draw_outline(&self, document->style);
    uint8_t in_word[(WG_MOST_PRINTED_SIDE + 2) * (WG_MOST_PRINTED_SIDE + 2)] = {0};
    wg_search_mark_words(puzzle, in_word);
    for (size_t word = 0; word < puzzle->list->count && showing.is_key; word++)
        draw_ring(&self, puzzle->spots[word], puzzle->list->words[word].length, WG_NO_FILL);
    if (showing.highlight)
        draw_highlights(&self, puzzle, showing.highlight);
    double size = showing.letter;
    if (showing.is_key)
        size = WG_MAX(KEY_LETTER * size, WG_MIN(size, document->scale.least + WG_SIZE_MARGIN));
    for (int at = 0; at < grid->size; at++) {
        bool is_dark = !showing.is_key || in_word[at];
        if (grid->cells[at] != WG_WALL)
            wg_write_cell(
                device, showing.figure->letters[grid->cells[at]], centre_of(&self, at),
                (wg_type){.size = size,
                          .colour = is_dark ? WG_BLACK : WG_FAINT,
                          .bold = showing.highlight || (document->options->bold && is_dark)},
                showing.figure->is_lower);
    }
}

static const char *cell_at(const wg_figure *figure, bool is_key, int row, int col)
{
    const wg_search *puzzle = figure->subject;
    int at = wg_grid_index(&puzzle->grid, row, col);
    bool is_shown = !is_key;
    for (size_t word = 0; word < puzzle->list->count && !is_shown; word++)
        for (int i = 0; i < puzzle->list->words[word].length; i++)
            is_shown |= wg_search_index(puzzle, word, i) == at;
    return puzzle->grid.cells[at] == WG_WALL ? NULL
           : is_shown                        ? figure->letters[puzzle->grid.cells[at]]
                                             : "";
}

void wg_search_measure(wg_document *document, wg_figure *figure)
{
    const wg_search *puzzle = figure->subject;
    const wg_grid *grid = &puzzle->grid;
    figure->draw = draw;
    figure->cell = cell_at;
    figure->is_given = is_given;
    figure->columns = grid->width;
    figure->rows = grid->height;
    figure->largest_cell = LARGEST_CELL;
    wg_figure_spell(document, figure, &puzzle->list->rules, &puzzle->list->alphabet, grid->cells,
                    grid->size);
}

static void write_solved_sum(const wg_list *list, const wg_word *word, wg_buffer *text)
{
    wg_buffer sum = {0};
    wg_write_riddle(&list->rules, word, &sum);
    for (wg_span rest = wg_span_of(wg_buffer_text(&sum)), part;
         (part = wg_span_token(&rest, " ")).size;)
        wg_buffer_format(text, "%.*s\u00A0", (int)part.size, part.text);
    bool is_open = wg_span_last(wg_span_of(wg_buffer_text(&sum))) == '=';
    wg_buffer_format(text, is_open ? "%s\u00A0\u00A0 " : "(%s)\u00A0\u00A0 ", word->text);
    text->failed |= sum.failed;
    wg_buffer_free(&sum);
}

/* The answers that the sheet didn't show. */
void wg_search_legend(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_buffer *text)
{
    const wg_search *puzzle = figure->subject;
    const wg_list *list = puzzle->list;
    bool has_sums = listing.form == WG_LIST_CLUES && wg_is_list_of_sums(list);
    for (size_t i = 0; i < list->count; i++)
        if (has_sums)
            write_solved_sum(list, &list->words[i], text);
        else if (listing.form == WG_LIST_CLUES)
            wg_buffer_format(text, "%zu.\u00A0%s\u00A0 ", i + 1, list->words[i].text);
        else if (listing.form == WG_LIST_NONE)
            wg_buffer_format(text, "%s\u00A0 ", list->words[i].text);
    if (puzzle->message)
        wg_buffer_put(text, wg_label_before(flow->document, flow->language, "label.message-key",
                                            puzzle->message_text));
}
