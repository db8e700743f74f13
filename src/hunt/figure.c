#include "hunt/figure.h"

#include "hunt/members.h"
#include "hunt/twists.h"

#define LARGEST_CELL 56.0

/* In cells. */
#define FIRST_LETTER 0.4
#define BLANK 0.36
#define CORNER 0.3

#define KEY_LETTER 0.9 /* of the usual size, to leave the rings some room */

enum { HIGHLIGHTS = 5 };

void wg_draw_disc(const wg_placed_grid *on, int index, double radius, wg_pen pen)
{
    radius *= on->cell;
    wg_draw_rounded(on->device, wg_along(wg_centre_of(on, index), (wg_point){1, 1}, -radius),
                    WG_EASTWARD, (wg_point){2 * radius, 2 * radius}, radius, pen);
}

/* Draws the side of a cell that faces a wall, clockwise, and the corner that follows it. */
static void draw_edge(const wg_placed_grid *self, int index, int outward, wg_pen pen)
{
    int ahead = (outward + 2) % WG_DIRECTIONS;
    const wg_cell *next = self->grid->cells + index + wg_grid_step(self->grid, ahead);
    int onward = *next == WG_WALL                                     ? (ahead + 2) % WG_DIRECTIONS
                 : next[wg_grid_step(self->grid, outward)] == WG_WALL ? ahead
                                                                      : outward;
    wg_point way = wg_unit_of(ahead),
             middle = wg_along(wg_centre_of(self, index), wg_unit_of(outward), self->cell / 2);
    wg_point corner = wg_along(middle, way, self->cell / 2);
    double radius = CORNER * self->cell;
    wg_segment path[] = {{'M', {wg_along(corner, way, radius - self->cell)}},
                         {'L', {wg_along(corner, way, -radius)}},
                         wg_bend(corner, way, wg_unit_of(onward), radius)};
    self->device->draw(self->device->context, path, WG_COUNT(path), pen);
}

static void draw_outline(const wg_placed_grid *self, const wg_style *style)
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
static void draw_rules(const wg_placed_grid *self)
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
                    self->device, wg_along(wg_centre_of(self, at), back, self->cell),
                    wg_along(wg_centre_of(self, end - step), (wg_point){0.5, 0.5}, self->cell),
                    wg_hairline(WG_FAINT));
        }
    }
}

/* A few words that can be read at a glance. */
static void draw_highlights(const wg_placed_grid *self, const wg_hunt *hunt, wg_colour colour)
{
    for (size_t word = 0, left = HIGHLIGHTS; word < hunt->list->count && left; word++) {
        wg_track track = wg_hunt_track(hunt, word);
        wg_position first = track.at[0], last = track.at[track.count - 1];
        if (first.col == last.col ? first.row < last.row
                                  : (last.col < first.col) == hunt->list->rtl) {
            hunt->lie->draw_word(self, hunt, word, colour);
            left--;
        }
    }
}

/* Under every other row, so that the eye keeps to its line. */
static void draw_bands(const wg_placed_grid *self)
{
    const wg_colour band = 0xF0F0F0;
    const wg_grid *grid = self->grid;
    for (int row = 1; row < grid->height; row += 2)
        for (int at = wg_grid_index(grid, row, 0), last = at + grid->width; at < last; at++) {
            int first = at;
            while (grid->cells[at] != WG_WALL)
                at++;
            if (at > first)
                wg_draw_rounded(
                    self->device,
                    wg_along(wg_centre_of(self, first), (wg_point){1, 1}, -self->cell / 2),
                    WG_EASTWARD, (wg_point){(at - first) * self->cell, self->cell},
                    CORNER * self->cell / 2, (wg_pen){.fill = band});
        }
}

static void draw_support(const wg_placed_grid *self, const wg_hunt *hunt, unsigned support)
{
    const wg_colour shade = 0xCCCCCC; /* which shows on a band, and on a photocopy */
    for (size_t word = 0; word < hunt->list->count && support & WG_SUPPORT_FIRST_LETTERS; word++)
        wg_draw_disc(self, wg_hunt_cells(hunt, word).at[0], FIRST_LETTER, (wg_pen){.fill = shade});
    if (support & WG_SUPPORT_EXAMPLE)
        hunt->lie->draw_word(self, hunt, 0, WG_NO_FILL);
}

static bool is_in_word(const wg_hunt *hunt, size_t word, int at)
{
    wg_cells cells = wg_hunt_cells(hunt, word);
    return wg_cells_include(&cells, at);
}

static bool is_given(const wg_figure *figure, int row, int col)
{
    const wg_hunt *hunt = figure->subject;
    int at = wg_grid_index(&hunt->grid, row, col);
    for (size_t word = 0; word < hunt->list->count && figure->support & WG_SUPPORT_FIRST_LETTERS;
         word++)
        if (wg_hunt_cells(hunt, word).at[0] == at)
            return true;
    return figure->support & WG_SUPPORT_EXAMPLE && is_in_word(hunt, 0, at);
}

/* On a sheet to solve. The example has its vowels. */
static bool is_blank(const wg_figure *figure, int at)
{
    const wg_hunt *hunt = figure->subject;
    return wg_is_missing(hunt, hunt->grid.cells[at]) &&
           !(figure->support & WG_SUPPORT_EXAMPLE && is_in_word(hunt, 0, at));
}

static void draw(const wg_document *document, wg_showing showing, wg_point corner,
                 const wg_device *device)
{
    const wg_hunt *hunt = showing.figure->subject;
    const wg_grid *grid = &hunt->grid;
    wg_placed_grid self = {device, grid,
                           wg_along(corner, (wg_point){1, 1}, WG_FRAME_PADDING * showing.cell),
                           showing.cell};
    bool is_to_solve = !showing.is_key && !showing.highlight;
    if (document->style->has_banded_rows && is_to_solve)
        draw_bands(&self);
    if (is_to_solve)
        draw_support(&self, hunt, showing.figure->support);
    if (document->style->has_ruled_cells && !showing.is_key)
        draw_rules(&self);
    if (!showing.highlight)
        draw_outline(&self, document->style);
    uint8_t in_word[(WG_MOST_PRINTED_SIDE + 2) * (WG_MOST_PRINTED_SIDE + 2)] = {0};
    wg_hunt_mark_words(hunt, in_word);
    for (size_t word = 0; word < hunt->list->count && showing.is_key; word++)
        hunt->lie->draw_word(&self, hunt, word, WG_NO_FILL);
    if (showing.highlight)
        draw_highlights(&self, hunt, showing.highlight);
    double size = showing.letter;
    if (showing.is_key)
        size = WG_MAX(KEY_LETTER * size, WG_MIN(size, document->scale.least + WG_SIZE_MARGIN));
    for (int at = 0; at < grid->size; at++) {
        bool is_dark = !showing.is_key || in_word[at];
        if (is_to_solve && is_blank(showing.figure, at))
            wg_draw_disc(&self, at, BLANK, wg_hairline(WG_GREY));
        else if (grid->cells[at] != WG_WALL)
            wg_write_cell(
                device, showing.figure->letters[grid->cells[at]], wg_centre_of(&self, at),
                (wg_type){.size = size,
                          .colour = is_dark ? WG_BLACK : WG_FAINT,
                          .bold = showing.highlight || (document->options->bold && is_dark)},
                showing.figure->is_lower);
    }
}

static const char *cell_at(const wg_figure *figure, bool is_key, int row, int col)
{
    const wg_hunt *hunt = figure->subject;
    int at = wg_grid_index(&hunt->grid, row, col);
    bool is_shown = !is_key;
    for (size_t word = 0; word < hunt->list->count && !is_shown; word++)
        is_shown = is_in_word(hunt, word, at);
    return hunt->grid.cells[at] == WG_WALL   ? NULL
           : !is_key && is_blank(figure, at) ? "_"
           : is_shown                        ? figure->letters[hunt->grid.cells[at]]
                                             : "";
}

void wg_hunt_measure(wg_document *document, wg_figure *figure)
{
    const wg_hunt *hunt = figure->subject;
    const wg_grid *grid = &hunt->grid;
    figure->draw = draw;
    figure->cell = cell_at;
    figure->is_given = is_given;
    figure->columns = grid->width;
    figure->rows = grid->height;
    figure->largest_cell = LARGEST_CELL;
    wg_figure_spell(document, figure, &hunt->list->rules, &hunt->list->alphabet, grid->cells,
                    grid->size);
}
