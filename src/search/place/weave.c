/* Each word goes to the best of the few spots worth trying: those through a matching letter of a
 * word that is placed, and some in the emptiest quarter. A spot gains most for crossing a word that
 * nothing crosses yet. While no word is waiting for that, a free spot is nearly as good as a
 * crossing, since a later word will come to cross it. So the words form small clusters all over the
 * grid, and not one knot. The least used direction is tried first, and in it the letters of words
 * that are alone. The first good spot ends the search. */
#include "search/place/weave.h"

#include "search/place/scatter.h"

enum {
    GAIN_CROSSING = 100,
    GAIN_RESCUE = 100, /* of a word that was alone */
    GAIN_FURTHER_CROSSING = 20,
    GAIN_NEW_CLUSTER = 72,
    COST_BESIDE = 130,
    COST_BORDER = 60,
    COST_LOAD = 36, /* for each word's worth of letters by which its quarter is not the emptiest */
    COST_DIRECTION = 14, /* for each use by which it is not the least used */
    TOLERANCE = 30,      /* by which a good spot may fall short of the best conceivable */
    NO_SPOT = -100000
};

enum { REACH = 24, MOST_MEETINGS = 72, FREE_TRIES = 3 };

typedef struct wg_thread {
    int row, col, down, right; /* of a placed word */
    bool is_alone;
} thread;

/* A cell that has the letter at some offset of the word. */
typedef struct meeting {
    int row, col, offset;
} meeting;

/* One word's search for a spot. */
typedef struct choice {
    uint32_t word;
    int length, least_shared, most_shared;
    int free_gain, hope; /* for a spot that crosses nothing; the most that any is likely to gain */
    int quarter_costs[4], emptiest;
    meeting meetings[2][MOST_MEETINGS + 2 * REACH]; /* by whether the other word is alone */
    int meeting_counts[2], score;
    wg_spot spot;
} choice;

bool wg_weaver_init(wg_weaver *self)
{
    self->threads = WG_NEW(&self->placement->pool, thread, self->plan->list->count);
    return self->threads != NULL;
}

static int quarter_of(const wg_grid *grid, int row, int col)
{
    return 2 * (2 * row >= grid->height) + (2 * col >= grid->width);
}

static bool is_on_border(const wg_grid *grid, int row, int col, const wg_compass_point *way)
{
    return (!way->down && (row == 0 || row == grid->height - 1)) ||
           (!way->right && (col == 0 || col == grid->width - 1));
}

/* Whether a parallel word runs next to it for three cells, which is two links. */
static bool is_beside(const wg_placement *placement, wg_run run)
{
    int step = placement->steps[run.axis], side = run.axis == 0 ? placement->grid.stride : 1;
    uint64_t before = 0, after = 0; /* a bit for each link on that side */
    for (int at = run.first, left = run.length - 1; left > 0; left--, at += step) {
        before = 2 * before + (placement->links[at - side][run.axis] != 0);
        after = 2 * after + (placement->links[at + side][run.axis] != 0);
    }
    return (before & before >> 1) | (after & after >> 1);
}

static void set_alone(wg_weaver *self, uint32_t word, bool is_alone)
{
    self->alone += is_alone - self->threads[word].is_alone;
    self->threads[word].is_alone = is_alone;
}

static void add_load(wg_weaver *self, uint32_t word, int amount)
{
    const thread *own = &self->threads[word];
    for (int i = 0; i < self->plan->list->words[word].length; i++)
        self->loads[quarter_of(&self->placement->grid, own->row + i * own->down,
                               own->col + i * own->right)] += amount;
}

void wg_weaver_enter(wg_weaver *self, uint32_t word)
{
    const wg_placement *placement = self->placement;
    wg_spot spot = placement->spots[word];
    const wg_compass_point *way = &wg_compass[spot.direction];
    self->threads[word] =
        (thread){wg_grid_row(&placement->grid, spot.start),
                 wg_grid_col(&placement->grid, spot.start), way->down, way->right, false};
    add_load(self, word, 1);
    bool is_alone = true;
    int step = wg_grid_step(&placement->grid, spot.direction);
    for (int at = spot.start, left = self->plan->list->words[word].length; left > 0;
         left--, at += step)
        if (placement->cover[at] > 1) {
            set_alone(self, wg_placement_word_at(placement, at, word), false);
            is_alone = false;
        }
    set_alone(self, word, is_alone);
}

void wg_weaver_lift(wg_weaver *self, uint32_t word)
{
    wg_placement *placement = self->placement;
    wg_run run = wg_placement_run(placement, word, placement->spots[word]);
    add_load(self, word, -1);
    set_alone(self, word, false);
    wg_placement_lift(placement, word);
    for (int at = run.first, left = run.length; left > 0; left--, at += placement->steps[run.axis])
        if (placement->cover[at] == 1) {
            uint32_t other = wg_placement_word_at(placement, at, word);
            set_alone(self, other, !wg_placement_shared(placement, other));
        }
}

/* Looks at the uses of each letter by the words that are placed just before this one, and perhaps
 * after it. In a short list, those are all of them. */
static void find_meetings(const wg_weaver *self, choice *own, bool looks_ahead)
{
    const wg_letter_index *index = &self->plan->index;
    const wg_cell *cells = self->plan->list->words[own->word].cells;
    const wg_spot *spots = self->placement->spots;
    int offset = (int)wg_random_below(self->random, (uint32_t)own->length), counts[2] = {0};
    for (int left = own->length; left > 0; left--, offset = offset ? offset - 1 : own->length - 1) {
        uint32_t mine = index->own[own->word][offset];
        uint32_t first = WG_MAX(index->starts[cells[offset]] + REACH, mine) - REACH;
        uint32_t end = looks_ahead ? WG_MIN(index->starts[cells[offset] + 1], mine + REACH) : mine;
        for (const wg_letter_use *use = index->uses + first; use < index->uses + end; use++) {
            const thread *other = &self->threads[use->word];
            own->meetings[other->is_alone][counts[other->is_alone]] =
                (meeting){other->row + use->offset * other->down,
                          other->col + use->offset * other->right, offset};
            counts[other->is_alone] += spots[use->word].start != 0;
        }
        counts[0] = WG_MIN(counts[0], MOST_MEETINGS);
        counts[1] = WG_MIN(counts[1], MOST_MEETINGS);
    }
    memcpy(own->meeting_counts, counts, sizeof counts);
    own->hope = counts[1] ? GAIN_CROSSING + GAIN_RESCUE : counts[0] ? GAIN_CROSSING : own->hope;
}

static void begin_choice(const wg_weaver *self, choice *own, uint32_t word, int free_gain)
{
    enum { FINELY = 64 };
    const int *loads = self->loads;
    own->word = word;
    own->length = self->plan->list->words[word].length;
    own->least_shared = own->meeting_counts[0] = own->meeting_counts[1] = own->emptiest = 0;
    own->most_shared = own->length;
    own->hope = own->free_gain = free_gain;
    own->score = NO_SPOT;
    own->spot = (wg_spot){0};
    int first = (int)wg_random_below(self->random, 4);
    own->emptiest = first;
    for (int i = 1; i < 4; i++)
        own->emptiest =
            loads[(first + i) % 4] < loads[own->emptiest] ? (first + i) % 4 : own->emptiest;
    int per_letter = COST_LOAD * FINELY / own->length; /* which saves three divisions */
    for (int quarter = 0; quarter < 4; quarter++)
        own->quarter_costs[quarter] = (loads[quarter] - loads[own->emptiest]) * per_letter / FINELY;
}

/* What it gains by the words that it crosses there. */
static int gain_at(const wg_weaver *self, const choice *own, wg_spot spot)
{
    const wg_placement *placement = self->placement;
    int step = wg_grid_step(&placement->grid, spot.direction), gain = 0;
    for (int at = spot.start, left = own->length; left > 0; left--, at += step)
        if (placement->cover[at])
            gain += (gain ? GAIN_FURTHER_CROSSING : GAIN_CROSSING) +
                    self->threads[wg_placement_word_at(placement, at, own->word)].is_alone *
                        GAIN_RESCUE;
    return gain ? gain : own->free_gain;
}

/* The cheap parts of the score come first, so that most spots are never looked at on the grid. */
static inline void consider(const wg_weaver *self, choice *own, int row, int col, int direction,
                            int likely_gain, int score)
{
    const wg_placement *placement = self->placement;
    const wg_grid *grid = &placement->grid;
    const wg_compass_point *way = &wg_compass[direction];
    int last = own->length - 1, near = last / 4, far = last - near;
    if ((unsigned)row >= (unsigned)grid->height || (unsigned)col >= (unsigned)grid->width ||
        (unsigned)(row + last * way->down) >= (unsigned)grid->height ||
        (unsigned)(col + last * way->right) >= (unsigned)grid->width)
        return;
    score -=
        (own->quarter_costs[quarter_of(grid, row + near * way->down, col + near * way->right)] +
         own->quarter_costs[quarter_of(grid, row + far * way->down, col + far * way->right)]) /
            2 +
        is_on_border(grid, row, col, way) * COST_BORDER;
    if (score + likely_gain <= own->score)
        return;
    wg_spot spot = {wg_grid_index(grid, row, col), direction};
    int shared = wg_placement_fit(placement, own->word, spot);
    if (shared < own->least_shared || shared > own->most_shared)
        return;
    score += (shared > 1 || !likely_gain || (shared && likely_gain < GAIN_CROSSING)
                  ? gain_at(self, own, spot)
                  : likely_gain) -
             is_beside(placement, wg_placement_run(placement, own->word, spot)) * COST_BESIDE;
    if (score > own->score) {
        own->score = score;
        own->spot = spot;
    }
}

static void consider_direction(const wg_weaver *self, choice *own, int direction, int cost)
{
    const wg_grid *grid = &self->placement->grid;
    const wg_compass_point *way = &wg_compass[direction];
    for (int is_alone = 1; is_alone >= 0; is_alone--) {
        int gain = GAIN_CROSSING + is_alone * GAIN_RESCUE;
        const meeting *at = own->meetings[is_alone], *end = at + own->meeting_counts[is_alone];
        for (; at < end && own->score < gain - cost - TOLERANCE / 2; at++)
            consider(self, own, at->row - at->offset * way->down, at->col - at->offset * way->right,
                     direction, gain, -cost);
    }
    for (int tries = 0; tries < FREE_TRIES && own->free_gain - cost > own->score; tries++) {
        int start = wg_start_in(grid, own->length, direction,
                                tries < FREE_TRIES - 1 ? own->emptiest : WG_ANYWHERE, self->random);
        consider(self, own, wg_grid_row(grid, start), wg_grid_col(grid, start), direction,
                 own->free_gain, -cost);
    }
}

static void choose(const wg_weaver *self, choice *own)
{
    const wg_placement *placement = self->placement;
    int fewest = -1;
    for (unsigned untried = self->plan->recipe->directions; untried;) {
        int direction = wg_draw_least_used(placement, untried, self->random);
        untried &= ~(1U << direction);
        fewest = fewest < 0 ? placement->uses[direction] : fewest;
        int cost = COST_DIRECTION * WG_MIN(placement->uses[direction] - fewest, 3);
        if (own->score >= own->hope - cost - TOLERANCE)
            break;
        if (wg_can_run(&placement->grid, own->length, direction))
            consider_direction(self, own, direction, cost);
    }
}

void wg_weaver_forget(wg_weaver *self)
{
    memset(self->threads, 0, self->plan->list->count * sizeof *self->threads);
    memset(self->loads, 0, sizeof self->loads);
    self->alone = 0;
}

size_t wg_weave(wg_weaver *self)
{
    const wg_plan *plan = self->plan;
    size_t left = 0;
    choice own;
    wg_weaver_forget(self);
    for (size_t rank = 0; rank < plan->long_words; rank++) {
        uint32_t word = plan->order[rank];
        bool will_be_crossed = (size_t)self->alone + 1 < plan->long_words - rank;
        begin_choice(self, &own, word, will_be_crossed ? GAIN_NEW_CLUSTER : 0);
        find_meetings(self, &own, false);
        choose(self, &own);
        if ((own.spot.start && wg_try_spot(self->placement, word, own.spot, self->careful)) ||
            wg_scatter_word(self->placement, plan, rank, WG_ANYWHERE, self->careful, self->random))
            wg_weaver_enter(self, word);
        else
            left++;
    }
    return left;
}

int wg_weaver_demerit(const wg_weaver *self, uint32_t word)
{
    const wg_placement *placement = self->placement;
    const thread *own = &self->threads[word];
    wg_spot spot = placement->spots[word];
    return (own->is_alone && !placement->is_apart) * GAIN_RESCUE +
           is_on_border(&placement->grid, own->row, own->col, &wg_compass[spot.direction]) *
               COST_BORDER +
           is_beside(placement, wg_placement_run(placement, word, spot)) * COST_BESIDE;
}

bool wg_weaver_place(wg_weaver *self, uint32_t word, wg_spot known, int least_shared,
                     int most_shared)
{
    wg_placement *placement = self->placement;
    choice own;
    begin_choice(self, &own, word, 0);
    own.least_shared = least_shared;
    own.most_shared = most_shared;
    if (!placement->is_apart)
        find_meetings(self, &own, true);
    consider(self, &own, wg_grid_row(&placement->grid, known.start),
             wg_grid_col(&placement->grid, known.start), known.direction, 0, 0);
    choose(self, &own);
    if (!own.spot.start || !wg_try_spot(placement, word, own.spot, self->careful))
        return false;
    wg_weaver_enter(self, word);
    return true;
}
