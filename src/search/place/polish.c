/* First each word that lies badly is lifted and chooses again. In a snug grid that is not enough,
 * since the good spots are taken. So a bad word is then lifted with some of its neighbours, and
 * they choose in turn. The result stays if it is no worse. */
#include "search/place/polish.h"

#include "search/place/pack.h"

enum { MOST_SWEEPS = 4, MOST_WORDS_STIRRED = 150, KNOT = 4, ROUNDS_PER_WORD = 40 };
enum { PASSABLE_PER_WORD = 8, COST_LOPSIDED = 40 };

static void put_back(wg_weaver *weaver, uint32_t word, wg_spot spot)
{
    wg_placement_place(weaver->placement, word, spot);
    wg_weaver_enter(weaver, word);
}

static void choose_again(wg_weaver *weaver, uint32_t word)
{
    wg_placement *placement = weaver->placement;
    wg_spot old = placement->spots[word];
    int shared = wg_placement_shared(placement, word),
        spare = wg_spare_cells(placement, weaver->plan);
    wg_weaver_lift(weaver, word);
    if (!wg_weaver_place(weaver, word, old, WG_MAX(0, shared - spare),
                         weaver->plan->filler.count ? WG_MAX_WORD_CELLS : shared))
        put_back(weaver, word, old);
}

/* Returns whether any word may still lie badly. With `stirs`, the others move too. */
static bool sweep(wg_weaver *weaver, bool stirs)
{
    bool is_bad = false;
    for (size_t rank = weaver->plan->long_words; rank-- > 0;) {
        uint32_t word = weaver->plan->order[rank];
        if (stirs || wg_weaver_demerit(weaver, word)) {
            choose_again(weaver, word);
            is_bad |= wg_weaver_demerit(weaver, word) > 0;
        }
    }
    return is_bad;
}

static int total_demerit(const wg_weaver *weaver)
{
    const wg_plan *plan = weaver->plan;
    int total = 0, diagonal = 0, ways = __builtin_popcount(plan->recipe->directions),
        diagonal_ways = 0;
    for (size_t rank = 0; rank < plan->long_words; rank++)
        total += wg_weaver_demerit(weaver, plan->order[rank]);
    for (int direction = 1; direction < WG_DIRECTIONS;
         direction += 2) { /* the odd ones are diagonal */
        diagonal += weaver->placement->uses[direction];
        diagonal_ways += wg_plan_allows(plan, direction);
    }
    int lacking = (int)plan->long_words * diagonal_ways * 9 / (10 * ways) - diagonal;
    return total + COST_LOPSIDED * WG_MAX(lacking, 0);
}

/* A word that lies badly, if a few draws find one, and words that lie near it. */
static int draw_knot(const wg_weaver *weaver, uint32_t words[KNOT])
{
    const wg_placement *placement = weaver->placement;
    for (int tries = 0; tries == 0 || (tries < KNOT && !wg_weaver_demerit(weaver, words[0]));
         tries++)
        words[0] = weaver->plan
                       ->order[wg_random_below(weaver->random, (uint32_t)weaver->plan->long_words)];
    int count = 1;
    for (int tries = 0; tries < 3 * KNOT && count < KNOT; tries++) {
        uint32_t near = words[wg_random_between(weaver->random, 0, count - 1)];
        wg_run run = wg_placement_run(placement, near, placement->spots[near]);
        int at =
            run.first +
            wg_random_between(weaver->random, 0, run.length - 1) * placement->steps[run.axis] +
            wg_grid_step(&placement->grid, wg_random_between(weaver->random, 0, WG_DIRECTIONS - 1));
        uint32_t other = at >= 0 && at < placement->grid.size && placement->cover[at]
                             ? wg_placement_word_at(placement, at, near)
                             : WG_NO_WORD;
        bool is_new = other != WG_NO_WORD;
        for (int i = 0; i < count; i++)
            is_new &= words[i] != other;
        if (is_new)
            words[count++] = other;
    }
    return count;
}

/* Returns the total demerit afterwards. */
static int retie_knot(wg_weaver *weaver, int before)
{
    wg_placement *placement = weaver->placement;
    uint32_t words[KNOT];
    wg_spot old[KNOT];
    int count = draw_knot(weaver, words), placed = 0;
    for (int i = 0; i < count; i++) {
        old[i] = placement->spots[words[i]];
        wg_weaver_lift(weaver, words[i]);
    }
    while (placed < count &&
           wg_weaver_place(weaver, words[placed], old[placed], 0, WG_MAX_WORD_CELLS))
        placed++;
    int after = placed == count && wg_leaves_right_room(placement, weaver->plan)
                    ? total_demerit(weaver)
                    : INT32_MAX;
    if (after <= before)
        return after;
    while (placed > 0)
        wg_weaver_lift(weaver, words[--placed]);
    for (int i = 0; i < count; i++)
        put_back(weaver, words[i], old[i]);
    return before;
}

void wg_polish(wg_weaver *weaver, bool is_fresh)
{
    int count = (int)weaver->plan->long_words;
    if (!is_fresh)
        wg_weaver_forget(weaver);
    for (int rank = 0; rank < count && !is_fresh; rank++)
        wg_weaver_enter(weaver, weaver->plan->order[rank]);
    bool is_bad = sweep(weaver, false);
    if (count > MOST_WORDS_STIRRED)
        return;
    for (int sweeps = 1; sweeps < MOST_SWEEPS && is_bad; sweeps++)
        is_bad = sweep(weaver, sweeps % 2);
    /* Words that have no letters in common stay alone, and that is no reason to go on. */
    bool is_snug = 2 * weaver->plan->letters > weaver->placement->area;
    int total = is_bad && is_snug ? total_demerit(weaver) : 0;
    for (int rounds = ROUNDS_PER_WORD * count; rounds > 0 && total > PASSABLE_PER_WORD * count;
         rounds--)
        total = retie_knot(weaver, total);
}
