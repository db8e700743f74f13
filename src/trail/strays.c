#include "trail/strays.h"

#include "util/buffer.h"

enum { SHORTEST_TRACED = 4, CELLS_PER_STEP = 4 };

typedef struct wg_lead {
    uint64_t sides; /* a bit for the letter before, and for the letter after */
    const wg_suspect *suspect;
    int index;
} lead;

static uint64_t bit_of(wg_cell like)
{
    return UINT64_C(1) << like % 64;
}

typedef struct gatherer {
    wg_pool *pool;
    wg_buffer suspects;
    const wg_word *word;
} gatherer;

static void add_blocked(void *context, const wg_cell *cells, int length)
{
    gatherer *self = context;
    wg_suspect suspect = {wg_pool_copy(self->pool, cells, (size_t)length * sizeof *cells),
                          self->word, length, true,
                          self->word->length < SHORTEST_TRACED || self->word->is_foreign};
    wg_buffer_append(&self->suspects, &suspect, sizeof suspect);
}

static void file_leads(wg_suspects *self, const wg_suspect *all, size_t count, size_t letters)
{
    const wg_cell *like = self->likeness.like;
    for (size_t cell = 1; cell <= letters; cell++)
        self->first_lead[cell] += self->first_lead[cell - 1];
    for (const wg_suspect *suspect = all + count; suspect-- > all;)
        for (int i = 0; i < suspect->length; i++) {
            const wg_cell *cell = suspect->cells + i;
            uint64_t sides = (i ? bit_of(like[cell[-1]]) : 0) |
                             (i + 1 < suspect->length ? bit_of(like[cell[1]]) : 0);
            self->leads[--self->first_lead[like[*cell]]] = (lead){sides, suspect, i};
        }
}

wg_status wg_suspects_build(wg_suspects *suspects, wg_pool *pool, const wg_list *list,
                            const wg_list *blocked, wg_error *error)
{
    WG_TRY(wg_likeness_build(&suspects->likeness, pool, list, blocked, error));
    gatherer self = {.pool = pool};
    for (const wg_word *word = list->words; word < list->words + list->count; word++)
        wg_buffer_append(&self.suspects,
                         &(wg_suspect){word->cells, word, word->length, false, false},
                         sizeof(wg_suspect));
    for (self.word = blocked->words; self.word < blocked->words + blocked->count; self.word++)
        wg_each_spelling(&suspects->likeness, self.word, add_blocked, &self);
    size_t count = self.suspects.size / sizeof(wg_suspect), leads = 0;
    const wg_suspect *all = wg_pool_copy(pool, self.suspects.data, self.suspects.size);
    pool->failed |= self.suspects.failed;
    wg_buffer_free(&self.suspects);
    suspects->first_lead = WG_NEW(pool, uint32_t, list->alphabet.count + 1);
    for (size_t i = 0; i < count && !pool->failed; i++)
        for (int k = 0; k < all[i].length; k++, leads++)
            suspects->first_lead[suspects->likeness.like[all[i].cells[k]]]++;
    suspects->leads = WG_NEW(pool, lead, leads);
    if (pool->failed)
        return WG_OUT_OF_MEMORY(error);
    file_leads(suspects, all, count, list->alphabet.count);
    return WG_OK;
}

static bool fits(const wg_prowl *self, int index, int at)
{
    wg_cell cell = self->grid->cells[at];
    return (self->suspect->is_blocked ? self->suspects->likeness.like[cell] : cell) ==
           self->suspect->cells[index];
}

static bool is_stray(const wg_prowl *self)
{
    const wg_suspect *suspect = self->suspect;
    uint32_t owner = self->owners[self->route[0]];
    bool is_inside = owner != 0;
    for (int i = 1; i < suspect->length; i++)
        is_inside &= self->owners[self->route[i]] == owner;
    if (is_inside)
        return false;
    if (suspect->is_blocked &&
        wg_count_turns(self->grid, WG_TURNS_ANY, self->route, suspect->length) == 0)
        return true;
    return wg_is_route(self->grid, self->turns, self->route, suspect->length);
}

/* The route is known from `first` to `last`. */
static bool trace(wg_prowl *self, int first, int last)
{
    bool is_onward = last + 1 < self->suspect->length;
    if (!is_onward && first == 0)
        return is_stray(self);
    self->steps -= 1 + (last - first) / CELLS_PER_STEP; /* as each is compared with the next */
    if (self->steps < 0)
        return true;
    int index = is_onward ? last + 1 : first - 1, from = self->route[is_onward ? last : first],
        stride = self->grid->stride;
    const int steps[] = {1, -1, stride, -stride, stride + 1, stride - 1, 1 - stride, -1 - stride};
    int ways = self->turns == WG_TURNS_SQUARE && !self->suspect->is_blocked ? WG_DIRECTIONS / 2
                                                                            : WG_DIRECTIONS;
    int straight_on = self->suspect->only_straight && first < last
                          ? from - self->route[is_onward ? last - 1 : first + 1]
                          : 0;
    for (int way = 0; way < (straight_on ? 1 : ways); way++) {
        int at = from + (straight_on ? straight_on : steps[way]);
        bool is_open = fits(self, index, at);
        for (int i = first; i <= last && is_open; i++)
            is_open = self->route[i] != at;
        self->route[index] = at;
        if (is_open && trace(self, WG_MIN(first, index), WG_MAX(last, index)))
            return true;
    }
    return false;
}

static bool follow_leads(wg_prowl *self, int cell, uint32_t *skipped, bool only_starts)
{
    const wg_suspects *suspects = self->suspects;
    const wg_cell *like = suspects->likeness.like, *cells = self->grid->cells;
    uint64_t absent = ~UINT64_C(0);
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        absent &= ~bit_of(like[cells[cell + wg_grid_step(self->grid, direction)]]);
    const uint32_t *range = suspects->first_lead + like[cells[cell]];
    const lead *first = suspects->leads + range[0], *end = suspects->leads + range[1];
    for (const lead *each = first + *skipped; each < end; each++) {
        if (each->sides & absent || (only_starts && each->index))
            continue;
        self->suspect = each->suspect;
        self->route[each->index] = cell;
        if (fits(self, each->index, cell) && trace(self, each->index, each->index)) {
            *skipped = (uint32_t)(each - first) + 1;
            return true;
        }
    }
    return false;
}

bool wg_has_stray_through(wg_prowl *prowl, int cell)
{
    return follow_leads(prowl, cell, &(uint32_t){0}, false);
}

bool wg_next_stray_from(wg_prowl *prowl, int cell, uint32_t *passed)
{
    return follow_leads(prowl, cell, passed, true);
}
