#include "hunt/shape.h"

#include "core/options.h"
#include "util/error.h"
#include "util/phrase.h"
#include "util/span.h"
#include "words/data.h"

#include <wordgrid/search.h>

typedef struct point {
    int x, y;
} point;

typedef struct disc {
    int x, y, radius; /* a negative radius cuts a hole */
} disc;

/* A polygon and some discs on a canvas of 100 by 100, with y running down. Of a mirrored outline,
 * only the left half counts. */
typedef struct wg_outline {
    const char *name;
    bool mirrored;
    int corners;
    point polygon[10];
    disc discs[5];
} wg_outline;

static const wg_outline outlines[] = {
    {"circle", true, .discs = {{50, 50, 50}}},
    {"heart", true, 4, {{6, 46}, {51, 26}, {51, 103}, {49, 103}}, {{26, 28, 27}}},
    {"star",
     true,
     7,
     {{51, -8}, {48, -8}, {35, 31}, {-7, 34}, {24, 61}, {14, 105}, {51, 80}},
     {{0}}},
    {"diamond", true, 3, {{51, -3}, {-2, 50}, {51, 103}}, {{0}}},
    {"triangle", true, 3, {{51, -7}, {-2, 100}, {51, 100}}, {{0}}},
    {"hexagon", true, 5, {{51, 0}, {24, 0}, {-2, 50}, {24, 100}, {51, 100}}, {{0}}},
    {"cross",
     true,
     8,
     {{51, 0}, {30, 0}, {30, 30}, {0, 30}, {0, 70}, {30, 70}, {30, 100}, {51, 100}},
     {{0}}},
    {"ring", true, .discs = {{50, 50, 50}, {50, 50, -19}}},
    {"moon", false, .discs = {{51, 50, 51}, {84, 38, -37}}},
    {"house", true, 6, {{51, -4}, {-3, 45}, {11, 45}, {11, 100}, {51, 100}, {51, 50}}, {{0}}},
    {"tree",
     true,
     9,
     {{51, -6}, {20, 30}, {33, 30}, {8, 58}, {24, 58}, {-4, 86}, {39, 86}, {39, 100}, {51, 100}},
     {{0}}},
    {"flower", true, .discs = {{50, 50, 30}, {50, 22, 23}, {22, 42, 23}, {32, 77, 23}}},
    {"butterfly", true, .discs = {{25, 27, 27}, {28, 77, 23}, {50, 52, 22}}},
};

/* Compares in units of 1 / (2 * width) across and 1 / (2 * height) down, which are exact. */
static bool outline_has(const wg_outline *outline, int64_t width, int64_t height, int row, int col)
{
    int64_t x = 100 * (2 * (outline->mirrored ? WG_MIN(col, width - 1 - col) : col) + 1);
    int64_t y = 100 * (2 * (int64_t)row + 1);
    bool inside = false;
    for (int i = 0; i < outline->corners; i++) {
        point a = outline->polygon[i], b = outline->polygon[(i + 1) % outline->corners];
        int64_t ax = 2 * width * a.x, ay = 2 * height * a.y;
        int64_t bx = 2 * width * b.x, by = 2 * height * b.y;
        if ((ay > y) != (by > y) && ((x - ax) * (by - ay) < (bx - ax) * (y - ay)) == (by > ay))
            inside = !inside;
    }
    for (const disc *d = outline->discs; d->radius; d++) {
        int64_t dx = (x - 2 * width * d->x) * height, dy = (y - 2 * height * d->y) * width;
        int64_t radius = 2 * width * height * d->radius;
        if (dx * dx + dy * dy <= radius * radius)
            inside = d->radius > 0;
    }
    return inside;
}

/* The stretch of a mask under one cell, when `across` mask cells cover `cells` grid cells. */
static bool project(int index, int grid_size, int mask_size, int64_t across, int64_t cells,
                    int range[2])
{
    int64_t used = WG_MAX(1, (mask_size * cells + across / 2) / across);
    int64_t at = index - (grid_size - used) / 2;
    range[0] = (int)(at * mask_size / used);
    range[1] = (int)((at + 1) * mask_size / used);
    if (used > mask_size) {
        range[0] = (int)((2 * at + 1) * mask_size / (2 * used));
        range[1] = range[0] + 1;
    }
    return at >= 0 && at < used;
}

static bool mask_has(const wg_shape *mask, int width, int height, int row, int col)
{
    bool by_width = (int64_t)mask->width * height >= (int64_t)mask->height * width;
    int across = by_width ? mask->width : mask->height, cells = by_width ? width : height;
    int x[2], y[2];
    if (!project(col, width, mask->width, across, cells, x) ||
        !project(row, height, mask->height, across, cells, y))
        return false;
    const uint32_t *top = mask->sums + (size_t)y[0] * (size_t)(mask->width + 1);
    const uint32_t *bottom = mask->sums + (size_t)y[1] * (size_t)(mask->width + 1);
    uint32_t marks = bottom[x[1]] - bottom[x[0]] - (top[x[1]] - top[x[0]]);
    return 2 * marks >= (uint32_t)((x[1] - x[0]) * (y[1] - y[0]));
}

/* For a side, or for the odd one below it. */
static const char *drawing_for(const wg_shape *shape, int side)
{
    return side <= WG_LARGEST_DRAWN + 1 && side > 0 ? shape->drawings[(side - 1) / 2] : NULL;
}

/* An even side has the middle row and column of the drawing twice. */
static bool drawing_has(const char *drawing, int side, int row, int col)
{
    int drawn = side - 1 + side % 2, extra = side - drawn;
    row -= row > drawn / 2 ? extra : 0;
    col -= col > drawn / 2 ? extra : 0;
    return drawing[row * (drawn + 1) + col] == '#';
}

/* Whether a cell is inside. An outline stretches over the grid; a mask keeps its proportions. */
static bool shape_has(const wg_shape *shape, int width, int height, int row, int col)
{
    if (width == height && drawing_for(shape, width))
        return drawing_has(drawing_for(shape, width), width, row, col);
    if (shape->outline)
        return outline_has(shape->outline, width, height, row, col);
    return !shape->sums || mask_has(shape, width, height, row, col);
}

int wg_shape_area(const wg_shape *shape, int width, int height)
{
    if (wg_shape_is_plain(shape))
        return width * height;
    int area = 0;
    for (int row = 0; row < height; row++)
        for (int col = 0; col < width; col++)
            area += shape_has(shape, width, height, row, col);
    return area;
}

int wg_shape_good_side(const wg_shape *shape, int side)
{
    enum { LEAST = 7, LEAST_OF_MASK = 15 };
    if (!shape->outline)
        return shape->sums ? WG_MAX(side, LEAST_OF_MASK) : side;
    side = side > WG_LARGEST_DRAWN + 1 ? side : WG_MAX(side, LEAST) | 1;
    for (int drawn = side; drawn <= WG_LARGEST_DRAWN; drawn += 2)
        if (drawing_for(shape, drawn))
            return drawn;
    return side;
}

int wg_shape_carve(const wg_shape *shape, wg_grid *grid)
{
    int area = grid->width * grid->height;
    for (int row = 0; row < grid->height && !wg_shape_is_plain(shape); row++)
        for (int col = 0; col < grid->width; col++)
            if (!shape_has(shape, grid->width, grid->height, row, col)) {
                grid->cells[wg_grid_index(grid, row, col)] = WG_WALL;
                area--;
            }
    return area;
}

const char *wg_shape_name(size_t index)
{
    return index < WG_COUNT(outlines) ? outlines[index].name : NULL;
}

typedef struct box {
    int left, top, right, bottom;
} box;

/* Walks the marks of a mask: to find their box if `shape` is NULL, or else to enter them. */
static void walk_marks(const char *mask, int spacing, box *marks, wg_shape *shape)
{
    wg_span rest = wg_span_of(mask);
    for (int y = 0; rest.size; y++) {
        wg_span line = wg_span_cut(&rest, "\n");
        for (int x = 0; line.size; x++) {
            if (wg_utf8_contains(" \t\r.0_-·", wg_span_next(&line)))
                continue;
            if (shape)
                shape->sums[(y - marks->top + 1) * (shape->width + 1) +
                            (x - marks->left) / spacing + 1] = 1;
            else
                *marks = (box){WG_MIN(marks->left, x), WG_MIN(marks->top, y),
                               WG_MAX(marks->right, x), y};
        }
    }
}

/* "# # . #", with a space after every cell, is as wide as "##.#". */
static int spacing_of(const char *mask, int left)
{
    wg_span rest = wg_span_of(mask);
    for (int x = 0; rest.size; x++) {
        uint32_t c = wg_span_next(&rest);
        if (c == '\n')
            x = -1;
        else if ((x - left) % 2 && c != ' ' && c != '\r')
            return 1;
    }
    return 2;
}

static wg_status read_mask(wg_shape *shape, wg_pool *pool, const char *mask, wg_error *error)
{
    box marks = {INT32_MAX, INT32_MAX, -1, -1};
    walk_marks(mask, 1, &marks, NULL);
    if (marks.right < 0)
        return WG_FAIL_OPTION(error, WG_BAD_INPUT, "mask", "bad-mask.empty");
    int spacing = spacing_of(mask, marks.left);
    shape->width = (marks.right - marks.left) / spacing + 1;
    shape->height = marks.bottom - marks.top + 1;
    if (shape->width > WG_MAX_GRID || shape->height > WG_MAX_GRID)
        return WG_FAIL_OPTION(error, WG_BAD_INPUT, "mask",
                              "past-limit.mask width=%d height=%d limit=%d", shape->width,
                              shape->height, WG_MAX_GRID);
    size_t stride = (size_t)shape->width + 1;
    uint32_t *sums = shape->sums = WG_NEW(pool, uint32_t, stride *((size_t)shape->height + 1));
    if (!sums)
        return WG_OUT_OF_MEMORY(error);
    walk_marks(mask, spacing, &marks, shape);
    for (size_t at = stride; at < stride * ((size_t)shape->height + 1); at++)
        if (at % stride)
            sums[at] += sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
    return WG_OK;
}

wg_status wg_shape_from(wg_shape *shape, wg_pool *pool, const wg_options *options, wg_error *error)
{
    *shape = (wg_shape){0};
    if (options->mask)
        return read_mask(shape, pool, options->mask, error);
    shape->outline = options->shape ? &outlines[options->shape - 1] : NULL;
    for (int side = 1; shape->outline && side <= WG_LARGEST_DRAWN; side += 2) {
        wg_long_text heading = wg_phrase("%s %d\n", shape->outline->name, side);
        const char *found = strstr(wg_data("", "shapes"), heading.text);
        shape->drawings[side / 2] = found ? found + strlen(heading.text) : NULL;
    }
    return WG_OK;
}
