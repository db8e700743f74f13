/* From the marks of a page to a device's lettering and paths. */
#include "page/figure.h"

#define QUARTER_CIRCLE 0.5523 /* how far a cubic's control points reach to draw one */
#define HALF_ROOT_TWO 0.70711

static wg_point along(wg_point from, wg_point way, double distance)
{
    return (wg_point){from.x + way.x * distance, from.y + way.y * distance};
}

static wg_point turned_right(wg_point way)
{
    return (wg_point){-way.y, way.x};
}

static wg_point unit_of(int direction)
{
    double scale = direction % 2 ? HALF_ROOT_TWO : 1;
    return (wg_point){wg_compass[direction].right * scale, wg_compass[direction].down * scale};
}

/* Rounds a corner that is entered one way and left another. */
static wg_segment bend(wg_point corner, wg_point in, wg_point out, double radius)
{
    double slack = radius * (1 - QUARTER_CIRCLE);
    return (wg_segment){
        'C', {along(corner, in, -slack), along(corner, out, slack), along(corner, out, radius)}};
}

/* A rounded rectangle at any angle: from a corner, along `way`, and clockwise round. */
static void draw_rounded(const wg_device *device, wg_point corner, wg_point way, wg_point size,
                         double radius, wg_pen pen)
{
    wg_segment path[10] = {{'M', {along(corner, way, radius)}}, [9] = {.verb = 'Z'}};
    for (int side = 0; side < 4; side++, way = turned_right(way)) {
        corner = along(corner, way, side % 2 ? size.y : size.x);
        path[1 + 2 * side] = (wg_segment){'L', {along(corner, way, -radius)}};
        path[2 + 2 * side] = bend(corner, way, turned_right(way), radius);
    }
    device->draw(device->context, path, WG_COUNT(path), pen);
}

static const wg_point eastward = {1, 0};

static void draw_arrow(const wg_device *device, wg_point corner, double size, int direction)
{
    wg_point way = unit_of(direction), centre = {corner.x + size / 2, corner.y + size / 2};
    wg_point tip = along(centre, way, size / 2), neck = along(centre, way, size / 6);
    wg_segment path[] = {{'M', {along(centre, way, -size / 2)}},
                         {'L', {tip}},
                         {'M', {along(neck, turned_right(way), size / 3)}},
                         {'L', {tip}},
                         {'L', {along(neck, turned_right(way), -size / 3)}}};
    device->draw(device->context, path, WG_COUNT(path),
                 (wg_pen){WG_MAX(WG_HAIRLINE, size / 10), WG_GREY, WG_NO_FILL});
}

/* How far the baseline lies below the middle of a letter, in ems. */
static double drop_of(const char *letter, bool is_lower)
{
    static const double drops[WG_SCRIPTS] = {
        [WG_HEBREW] = 0.29,   [WG_ARABIC] = 0.2,    [WG_GEORGIAN] = 0.27, [WG_DEVANAGARI] = 0.33,
        [WG_BENGALI] = 0.33,  [WG_TAMIL] = 0.24,    [WG_THAI] = 0.31,     [WG_HANGUL] = 0.37,
        [WG_HIRAGANA] = 0.38, [WG_KATAKANA] = 0.38, [WG_HAN] = 0.38};
    double drop = drops[wg_script_of(wg_utf8_first(letter))];
    return drop > 0 ? drop : is_lower ? 0.29 : 0.357;
}

static void write_cell(const wg_device *device, const char *text, wg_point centre, wg_type type,
                       bool is_lower)
{
    wg_lettering lettering = {text,      centre.x, centre.y + type.size * drop_of(text, is_lower),
                              WG_CENTRE, type,     .is_cell = true};
    device->write(device->context, &lettering);
}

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
    wg_point way = unit_of(ahead),
             middle = along(centre_of(self, index), unit_of(outward), self->cell / 2);
    wg_point corner = along(middle, way, self->cell / 2);
    double radius = 0.3 * self->cell;
    wg_segment path[] = {{'M', {along(corner, way, radius - self->cell)}},
                         {'L', {along(corner, way, -radius)}},
                         bend(corner, way, unit_of(onward), radius)};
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
        draw_rounded(self->device, along(self->origin, (wg_point){1, 1}, -padding), eastward, size,
                     0.35 * self->cell, pen);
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
    double span = (length - 1) * self->cell / (is_diagonal ? HALF_ROOT_TWO : 1);
    wg_point way = unit_of(spot.direction);
    wg_point corner =
        along(along(centre_of(self, spot.start), way, -radius), turned_right(way), -radius);
    draw_rounded(self->device, corner, way, (wg_point){span + 2 * radius, 2 * radius}, radius,
                 (wg_pen){WG_MAX(WG_HAIRLINE, self->cell / 28), 0.2, WG_NO_FILL});
}

static void draw_search(const wg_pages *pages, const wg_device *device, wg_point corner,
                        wg_figure figure)
{
    const wg_search *puzzle = figure.entry->search;
    const wg_grid *grid = &puzzle->grid;
    placed_grid self = {
        device, grid, along(corner, (wg_point){1, 1}, WG_FRAME_PADDING * figure.cell), figure.cell};
    draw_outline(&self);
    uint8_t in_word[(WG_MOST_PRINTED_SIDE + 2) * (WG_MOST_PRINTED_SIDE + 2)] = {0};
    wg_search_mark_words(puzzle, in_word);
    for (size_t word = 0; figure.is_key && word < puzzle->list->count; word++)
        draw_ring(&self, puzzle->spots[word], puzzle->list->words[word].length);
    double size = wg_letter_size(pages, figure.entry, figure.cell);
    if (figure.is_key) /* leave the rings some room */
        size = WG_MAX(0.9 * size, WG_MIN(size, pages->scale->least_letter + WG_SIZE_MARGIN));
    for (int at = 0; at < grid->size; at++) {
        wg_type type = {size, figure.is_key && !in_word[at] ? 0.55 : WG_BLACK, false};
        if (grid->cells[at] != WG_WALL)
            write_cell(device, figure.entry->letters[grid->cells[at]], centre_of(&self, at), type,
                       pages->options->letter_case == WG_CASE_LOWER);
    }
}

/* Right to left, the board is mirrored, so that its words can be read. */
static void draw_board(const wg_pages *pages, const wg_device *device, wg_point corner,
                       wg_figure figure)
{
    const wg_entry *entry = figure.entry;
    const wg_board *board = figure.is_key ? entry->scramble->goal : entry->scramble->start;
    double cell = figure.cell, tile = 0.92 * cell, across = entry->rtl ? -cell : cell;
    wg_point first = {corner.x + cell * (entry->rtl ? board->size - 0.5 : WG_NUMBER_MARGIN + 0.5),
                      corner.y + cell * (WG_NUMBER_MARGIN + 0.5)};
    wg_type letter = {wg_letter_size(pages, entry, cell), WG_BLACK, true};
    wg_type number = {wg_number_size(pages, cell), WG_GREY, false};
    double margin = 0.5 + 0.75 * number.size / cell;
    for (int i = 0; i < board->size; i++) {
        const char *text = (char[]){(char)('0' + i / 10), (char)('0' + i % 10), '\0'} + (i < 10);
        write_cell(device, text, (wg_point){first.x + i * across, first.y - margin * cell}, number,
                   false);
        write_cell(device, text, (wg_point){first.x - margin * across, first.y + i * cell}, number,
                   false);
    }
    for (int row = 0; row < board->size; row++)
        for (int col = 0; col < board->size; col++) {
            wg_cell content = board->cells[row * board->size + col];
            wg_point centre = {first.x + col * across, first.y + row * cell};
            draw_rounded(device, along(centre, (wg_point){1, 1}, -tile / 2), eastward,
                         (wg_point){tile, tile}, 0.14 * cell,
                         (wg_pen){WG_HAIRLINE, WG_GREY, content == WG_BLANK ? 0.88 : WG_NO_FILL});
            if (content != WG_BLANK)
                write_cell(device, entry->letters[content], centre, letter,
                           pages->options->letter_case != WG_CASE_UPPER);
        }
}

static void draw_mark(const wg_pages *pages, const wg_device *device, const wg_mark *mark,
                      wg_point at)
{
    wg_lettering words;
    switch (mark->type) {
    case WG_WORDS:
        words = mark->words;
        words.x = at.x;
        words.y = at.y;
        device->write(device->context, &words);
        break;
    case WG_RULE:
        device->draw(device->context,
                     (wg_segment[]){{'M', {at}}, {'L', {along(at, eastward, mark->width)}}}, 2,
                     mark->pen);
        break;
    case WG_BOX:
        draw_rounded(device, at, eastward, (wg_point){mark->width, mark->width}, mark->width / 5,
                     mark->pen);
        break;
    case WG_ARROW:
        draw_arrow(device, at, mark->width, mark->direction);
        break;
    case WG_FIGURE:
        (mark->figure.entry->search ? draw_search : draw_board)(pages, device, at, mark->figure);
        break;
    }
}

void wg_pages_draw(const wg_pages *pages, size_t index, const wg_device *device)
{
    const wg_mark *marks = (const void *)pages->marks.data;
    const size_t *starts = (const void *)pages->page_starts.data;
    size_t end =
        index + 1 < wg_pages_count(pages) ? starts[index + 1] : pages->marks.size / sizeof *marks;
    /* The first page is bound on the side where reading starts. */
    double left = (index % 2 == 0) != pages->entries->rtl ? pages->inside : pages->outside;
    for (size_t i = starts[index]; i < end; i++)
        draw_mark(pages, device, &marks[i], (wg_point){left + marks[i].x, marks[i].y});
}
