/* Weighted eviction.
 *
 * Each move takes a word that is waiting and puts it at its cheapest spot, evicting whatever
 * disagrees or would form a stray with it. The placement is therefore always sound, and only
 * incomplete. What steers the search is the price of evicting a word:
 * - It rises with each letter that the word shares, since shared letters are what saves room.
 * - It rises each time the word has to wait, so awkward words come to stay while easy ones move
 *   round them. That fades, so that none stays for good.
 * - It is high for the latest arrivals, which stops two words from trading one spot for ever.
 * A word takes no spot that costs much more than it is worth itself. Now and then a placed word is
 * lifted and put back wherever is cheapest, which compacts the placement. */
#include "search/place/pack.h"

#include "search/place/costmap.h"
#include "util/error.h"

#include <stdlib.h>

/* Found by an evolutionary search for the fewest steps to pack a few lists very tightly. */
enum {
    BASE_WEIGHT = 1,
    LETTER_WEIGHT = 4,
    SHARED_WEIGHT = 42,
    SHARED_BONUS = 82,
    PROTECTION = 50,
    PROTECTED = 6,
    SLACK = 115, /* how much more than its own weight a word will pay */
    MOST_RAISED = 1000,
    FADE_ROUNDS = 5, /* admissions a word between fadings */
    FADE_DIVISOR = 15,
    CELLS_PER_RENT_DELAY = 40,
    SETTLE_PERCENT = 16
};

/* The search opens gently, valuing a shared letter too little to evict for it. That finishes most
 * grids, and a large one long before the full search could stir it all. */
enum { GENTLE_ROUNDS = 4, GENTLE_BONUS = 6, GENTLE_SETTLE_PERCENT = 50 };

/* For its first rounds, the search also pays to use the directions evenly, up to the worth of a
 * shared letter. */
enum { EVEN_ROUNDS = 300, MOST_UNEVEN = 4, EXACT_SURCHARGE = 24 };

/* To leave an exact number of cells free, the bonus is steered: slowly up while the words take too
 * much room, and down, even below zero, while they leave too much. */
enum { STEERING_LAG = 16, LEAST_BONUS = -40, EXACT_SHARED_WEIGHT = 8, UNSHARED_PERCENT = 85 };

enum { STEPS_PER_MOVE = 500 };

typedef struct packer {
    wg_pool pool;
    wg_placement *placement;
    const wg_plan *plan;
    wg_random *random;
    wg_costmap map;
    int *raised;  /* by word: the weight that it has gained by waiting */
    int *charged; /* by word: what the map holds for it, apart from its shared letters */
    uint32_t *waiting;
    size_t waiting_count;
    int waiting_letters, shared_weight, steering;
    uint32_t latest[PROTECTED];
    uint64_t admissions, arrivals;
} packer;

static bool is_exact(const packer *self)
{
    return !self->plan->filler.count;
}

static bool is_gentle(const packer *self)
{
    return self->admissions < GENTLE_ROUNDS * self->plan->long_words;
}

static int weight_of(const packer *self, uint32_t word)
{
    return BASE_WEIGHT + LETTER_WEIGHT * self->plan->list->words[word].length + self->raised[word];
}

static void set_charge(packer *self, uint32_t word, int weight)
{
    if (self->placement->spots[word].start) {
        wg_costmap_charge(&self->map, word, weight - self->charged[word]);
        self->charged[word] = weight;
    }
}

/* Charges for the letters that a word has just come to share, or refunds them before it goes:
 * to the word, and to each word that has no other partner in that cell. */
static void charge_sharing(packer *self, uint32_t word, int amount)
{
    const wg_placement *placement = self->placement;
    wg_run run = wg_placement_run(placement, word, placement->spots[word]);
    for (int i = 0, at = run.first; i < run.length; i++, at += placement->steps[run.axis])
        if (placement->cover[at] == 2)
            wg_costmap_charge(&self->map, wg_placement_word_at(placement, at, word), amount);
    wg_costmap_charge(&self->map, word, amount * wg_placement_shared(placement, word));
}

static void make_wait(packer *self, uint32_t word)
{
    self->waiting[self->waiting_count++] = word;
    self->waiting_letters += self->plan->list->words[word].length;
}

static void evict(packer *self, uint32_t word)
{
    set_charge(self, word, 0);
    charge_sharing(self, word, -self->shared_weight);
    wg_placement_lift(self->placement, word);
    make_wait(self, word);
}

static void clear_the_way(packer *self, uint32_t word, wg_spot spot)
{
    wg_placement *placement = self->placement;
    const wg_word *entry = &placement->list->words[word];
    int step = wg_grid_step(&placement->grid, spot.direction), axis = wg_axis_of(spot.direction);
    for (int i = 0, at = spot.start; i < entry->length; i++, at += step) {
        uint32_t link = i ? placement->links[WG_MIN(at, at - step)][axis] : 0;
        if (link)
            evict(self, link - 1);
        while (placement->cover[at] &&
               (placement->is_apart || placement->grid.cells[at] != entry->cells[i]))
            evict(self, wg_placement_word_at(placement, at, WG_NO_WORD));
    }
}

/* A stray is not inside the word, so it has a cell that only other words use. */
static void break_strays(packer *self, uint32_t word)
{
    wg_placement *placement = self->placement;
    for (wg_run stray; wg_placement_stray_by(placement, word, &stray);) {
        uint32_t lightest = WG_NO_WORD;
        for (int i = 0; i < stray.length; i++) {
            uint32_t other = wg_placement_word_at(
                placement, stray.first + i * placement->steps[stray.axis], word);
            if (other != WG_NO_WORD &&
                (lightest == WG_NO_WORD || self->charged[other] < self->charged[lightest]))
                lightest = other;
        }
        evict(self, lightest);
    }
}

static int surcharge_for(const packer *self, int direction, int bonus)
{
    const wg_plan *plan = self->plan;
    if (!wg_plan_allows(plan, direction))
        return WG_BARRED;
    if (!wg_plan_is_even(plan) || self->admissions > EVEN_ROUNDS * plan->long_words)
        return 0;
    int fair_share = (int)plan->long_words / __builtin_popcount(plan->recipe->directions);
    int excess = self->placement->uses[direction] + 1 - fair_share;
    return WG_MAX(bonus, is_exact(self) ? EXACT_SURCHARGE : 0) *
           WG_MAX(0, WG_MIN(excess, MOST_UNEVEN)) / MOST_UNEVEN;
}

static wg_bid bid_for(const packer *self, uint32_t word)
{
    wg_bid bid = {.word = word, .limit = weight_of(self, word) + SLACK, .bonus = SHARED_BONUS};
    if (is_gentle(self))
        bid.bonus = GENTLE_BONUS;
    if (is_exact(self))
        bid.bonus = self->steering / STEERING_LAG;
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        bid.surcharges[direction] = surcharge_for(self, direction, bid.bonus);
    return bid;
}

static bool place_waiting(packer *self, size_t index, int64_t *steps)
{
    uint32_t word = self->waiting[index];
    wg_bid bid = bid_for(self, word);
    wg_spot spot = wg_costmap_cheapest(&self->map, &bid, self->random, steps);
    *steps -= STEPS_PER_MOVE;
    if (!spot.start)
        return false;
    self->waiting[index] = self->waiting[--self->waiting_count];
    self->waiting_letters -= self->plan->list->words[word].length;
    clear_the_way(self, word, spot);
    wg_placement_place(self->placement, word, spot);
    set_charge(self, word, weight_of(self, word));
    charge_sharing(self, word, self->shared_weight);
    break_strays(self, word);
    return true;
}

static void fade_weights(packer *self)
{
    for (size_t rank = 0; rank < self->plan->long_words; rank++) {
        uint32_t word = self->plan->order[rank];
        self->raised[word] -= (self->raised[word] + FADE_DIVISOR - 1) / FADE_DIVISOR;
        set_charge(self, word, weight_of(self, word));
    }
}

static void admit(packer *self, int64_t *steps)
{
    size_t index = wg_random_below(self->random, (uint32_t)self->waiting_count);
    uint32_t word = self->waiting[index];
    self->raised[word] = WG_MIN(self->raised[word] + 1, MOST_RAISED);
    if (++self->admissions % (FADE_ROUNDS * self->plan->long_words) == 0)
        fade_weights(self);
    if (!is_gentle(self) &&
        self->admissions % (uint64_t)(1 + self->placement->area / CELLS_PER_RENT_DELAY) == 0)
        wg_costmap_review_rents(&self->map);
    if (!place_waiting(self, index, steps))
        return;
    uint32_t *slot = &self->latest[self->arrivals % PROTECTED];
    if (self->arrivals++ >= PROTECTED)
        set_charge(self, *slot, weight_of(self, *slot));
    *slot = word;
    set_charge(self, word, weight_of(self, word) + PROTECTION);
}

static void settle(packer *self, int64_t *steps)
{
    uint32_t word =
        self->plan->order[wg_random_below(self->random, (uint32_t)self->plan->long_words)];
    if (self->placement->spots[word].start) {
        evict(self, word);
        place_waiting(self, self->waiting_count - 1, steps);
    }
}

static void steer(packer *self)
{
    int spare = wg_spare_cells(self->placement, self->plan);
    self->steering += 100 * spare > UNSHARED_PERCENT * self->waiting_letters ? -1 : 1;
    self->steering = WG_MAX(self->steering, LEAST_BONUS * STEERING_LAG);
    self->steering = WG_MIN(self->steering, SHARED_BONUS * STEERING_LAG);
}

/* Returns whether fewer words are waiting than ever before. */
static bool note_progress(const packer *self, wg_shortfall *shortfall)
{
    int spare = wg_spare_cells(self->placement, self->plan);
    if (self->waiting_count == 0 && abs(spare) < abs(shortfall->spare))
        shortfall->spare = spare;
    if (self->waiting_count >= shortfall->left)
        return false;
    shortfall->left = self->waiting_count;
    memcpy(shortfall->words, self->waiting,
           WG_MIN(self->waiting_count, WG_MOST_NAMED) * sizeof *self->waiting);
    return true;
}

static bool start(packer *self)
{
    const wg_placement *placement = self->placement;
    size_t count = self->plan->list->count;
    self->shared_weight = is_exact(self) ? EXACT_SHARED_WEIGHT : SHARED_WEIGHT;
    self->raised = WG_NEW(&self->pool, int, count);
    self->charged = WG_NEW(&self->pool, int, count);
    self->waiting = WG_NEW(&self->pool, uint32_t, count);
    if (!wg_costmap_init(&self->map, &self->pool, placement, self->random))
        return false;
    for (size_t rank = 0; rank < self->plan->long_words; rank++) {
        uint32_t word = self->plan->order[rank];
        if (!placement->spots[word].start) {
            make_wait(self, word);
            continue;
        }
        int shared = wg_placement_shared(placement, word);
        wg_costmap_charge(&self->map, word, self->shared_weight * shared);
        set_charge(self, word, weight_of(self, word));
    }
    return true;
}

/* How long to go on without progress. Each further word left over makes success far less likely. */
static int64_t patience(int64_t budget, size_t left)
{
    enum { LEAST = 8000000 };
    return WG_MAX(LEAST, budget >> 2 * WG_MIN(WG_MAX(left, 1) - 1, 3));
}

static wg_status search(packer *self, int64_t *steps, wg_shortfall *shortfall)
{
    int64_t budget = *steps, give_up_at = 0;
    for (;;) {
        if (note_progress(self, shortfall))
            give_up_at = WG_MAX(0, *steps - patience(budget, shortfall->left));
        if (self->waiting_count == 0 && wg_leaves_right_room(self->placement, self->plan))
            return WG_OK;
        if (*steps <= give_up_at || self->plan->long_words == 0)
            return WG_NO_RESULT;
        steer(self);
        if (self->waiting_count && wg_random_between(self->random, 0, 99) >=
                                       (is_gentle(self) ? GENTLE_SETTLE_PERCENT : SETTLE_PERCENT))
            admit(self, steps);
        else
            settle(self, steps);
    }
}

wg_status wg_pack(wg_placement *placement, const wg_plan *plan, wg_random *random, int64_t *steps,
                  wg_shortfall *shortfall, wg_error *error)
{
    packer self = {.placement = placement, .plan = plan, .random = random};
    wg_status status = start(&self) ? search(&self, steps, shortfall) : WG_OUT_OF_MEMORY(error);
    wg_pool_free(&self.pool);
    return status;
}
