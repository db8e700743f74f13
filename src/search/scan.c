/* The scan keeps a state for every line of the grid and advances many lines side by side: the
 * columns and both diagonals row by row, and the rows column by column. Neighbouring look-ups then
 * don't depend on each other, so the processor overlaps them. */
#include "search/scan.h"

enum { SMALL_ALPHABET_SHIFT = 5 };

static __attribute__((noinline)) void record(wg_buffer *hits, int end, int axis, uint32_t state)
{
    if (state & WG_MATCHED)
        wg_buffer_append(hits, &(wg_hit){end, axis, state}, sizeof(wg_hit));
}

/* `shift` is that of the matcher if all its nodes have rows, or else 0. */
static inline uint32_t step(const wg_matcher *matcher, int shift, uint32_t state, wg_cell cell)
{
    return shift ? matcher->rows[((size_t)(state & ~WG_MATCHED) << (shift - 1)) + cell]
                 : wg_matcher_step(matcher, state, cell);
}

static inline __attribute__((always_inline)) void scan(const wg_matcher *shared, int shift,
                                                       const wg_grid *grid, wg_buffer *hits)
{
    const wg_matcher matcher = *shared; /* a copy stays in registers */
    int width = grid->width, height = grid->height;
    uint32_t straight[WG_MAX_GRID], falling[2 * WG_MAX_GRID], rising[2 * WG_MAX_GRID];
    memset(straight, 0, (size_t)width * sizeof *straight);
    memset(falling, 0, (size_t)(width + height) * sizeof *falling);
    memset(rising, 0, (size_t)(width + height) * sizeof *rising);

    for (int row = 0; row < height; row++) {
        int first = wg_grid_index(grid, row, 0);
        const wg_cell *cells = grid->cells + first;
        uint32_t *south_east = falling + height - row, *south_west = rising + row;
        for (int col = 0; col < width; col++) {
            wg_cell cell = cells[col];
            uint32_t a = south_east[col] = step(&matcher, shift, south_east[col], cell);
            uint32_t b = straight[col] = step(&matcher, shift, straight[col], cell);
            uint32_t c = south_west[col] = step(&matcher, shift, south_west[col], cell);
            if (__builtin_expect((a | b | c) & WG_MATCHED, 0)) {
                record(hits, first + col, 1, a);
                record(hits, first + col, 2, b);
                record(hits, first + col, 3, c);
            }
        }
    }
    memset(straight, 0, (size_t)height * sizeof *straight);
    const wg_cell *cells = grid->cells;
    for (int col = 0, stride = grid->stride; col < width; col++)
        for (int row = 0, at = wg_grid_index(grid, 0, col); row < height; row++, at += stride) {
            straight[row] = step(&matcher, shift, straight[row], cells[at]);
            if (__builtin_expect(straight[row] & WG_MATCHED, 0))
                record(hits, at, 0, straight[row]);
        }
}

void wg_scan(const wg_matcher *matcher, const wg_grid *grid, wg_buffer *hits)
{
    hits->size = 0;
    if (matcher->dense < matcher->count)
        scan(matcher, 0, grid, hits);
    else if (matcher->shift == SMALL_ALPHABET_SHIFT) /* which is quicker as a constant */
        scan(matcher, SMALL_ALPHABET_SHIFT, grid, hits);
    else
        scan(matcher, matcher->shift, grid, hits);
}
