/* The scan keeps a state for every line of the grid, and advances the four lines through a cell at
 * once. Those look-ups don't depend on each other, so the processor overlaps them. A state loses
 * its mark when that is recorded, and is then the offset in bytes of its transition. */
#include "search/scan.h"

#include "util/buffer.h"

static __attribute__((noinline)) void record(wg_buffer *hits, int end,
                                             const uint32_t states[WG_AXES])
{
    wg_hit *found = (void *)wg_buffer_reserve(hits, WG_AXES * sizeof *found);
    size_t count = 0;
    for (int axis = 0; axis < WG_AXES && found; axis++) {
        found[count] = (wg_hit){end, axis, states[axis]};
        count += states[axis] & WG_MATCHED;
    }
    hits->size += count * sizeof *found;
}

static inline uint32_t step(const wg_matcher *matcher, bool is_dense, uint32_t state, wg_cell cell)
{
    const char *after_cell = (const char *)(matcher->next + (size_t)cell * matcher->dense);
    return is_dense ? *(const uint16_t *)(const void *)(after_cell + state)
                    : wg_matcher_step(matcher, state, cell);
}

static inline __attribute__((always_inline)) void scan(const wg_matcher *shared, bool is_dense,
                                                       const wg_grid *grid, wg_buffer *hits)
{
    const wg_matcher matcher = *shared; /* a copy stays in registers */
    int width = grid->width, height = grid->height;
    uint32_t south[WG_MAX_GRID], falling[2 * WG_MAX_GRID], rising[2 * WG_MAX_GRID];
    memset(south, 0, (size_t)width * sizeof *south);
    memset(falling, 0, (size_t)(width + height) * sizeof *falling);
    memset(rising, 0, (size_t)(width + height) * sizeof *rising);

    for (int row = 0; row < height; row++) {
        int first = wg_grid_index(grid, row, 0);
        const wg_cell *cells = grid->cells + first;
        uint32_t east = 0, *south_east = falling + height - row, *south_west = rising + row;
        for (int col = 0; col < width; col++) {
            wg_cell cell = cells[col];
            uint32_t a = south_east[col] = step(&matcher, is_dense, south_east[col], cell);
            uint32_t b = south[col] = step(&matcher, is_dense, south[col], cell);
            uint32_t c = south_west[col] = step(&matcher, is_dense, south_west[col], cell);
            east = step(&matcher, is_dense, east, cell);
            if (__builtin_expect((east | a | b | c) & WG_MATCHED, 0)) {
                record(hits, first + col,
                       (uint32_t[]){east, south_east[col], south[col], south_west[col]});
                east &= ~WG_MATCHED;
                south_east[col] &= ~WG_MATCHED;
                south[col] &= ~WG_MATCHED;
                south_west[col] &= ~WG_MATCHED;
            }
        }
    }
}

void wg_scan(const wg_matcher *matcher, const wg_grid *grid, wg_buffer *hits)
{
    hits->size = 0;
    if (matcher->dense < matcher->count)
        scan(matcher, false, grid, hits);
    else
        scan(matcher, true, grid, hits);
}
