/* A lower bound on a route's length. Every wrong cell lies on some line that must turn, and by
 * König's theorem the fewest lines that cover them all are as many as the most wrong cells of which
 * no two share a line. On a large board with a shallow scramble that is usually the exact length.
 */
#include "scramble/solve/solve.h"

typedef struct matching {
    uint64_t wrong[WG_MAX_BOARD]; /* by row, a bit for each column */
    int row_of[WG_MAX_BOARD];     /* by column, 1 + its matched row */
    uint64_t visited;
} matching;

static bool augment(matching *self, int row)
{
    for (uint64_t open; (open = self->wrong[row] & ~self->visited);) {
        int col = __builtin_ctzll(open);
        self->visited |= (uint64_t)1 << col;
        if (!self->row_of[col] || augment(self, self->row_of[col] - 1)) {
            self->row_of[col] = row + 1;
            return true;
        }
    }
    return false;
}

int wg_least_moves(const wg_trip *trip)
{
    matching self = {0};
    for (int at = 0; at < trip->size * trip->size; at++)
        self.wrong[at / trip->size] |= (uint64_t)(trip->start[at] != trip->goal[at])
                                       << at % trip->size;
    int matched = 0;
    for (int row = 0; row < trip->size; row++) {
        self.visited = 0;
        matched += augment(&self, row);
    }
    return matched;
}
