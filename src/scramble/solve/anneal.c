#include "scramble/solve/anneal.h"

#include "core/random.h"
#include "scramble/solve/likelihood.h"

enum { NO_LINE = WG_MAX_BOARD, CHANCES = 1024, OVERLONG_WORD = 3 * WG_NAT };

/* How one run goes. The figures were tuned on boards of 6×6 to 32×32. */
typedef struct schedule {
    double hot, cool; /* in nats, or in cells */
    int move_cost;    /* 0 if every move must be made; or else what each is charged */
    int patience;     /* the trials, over the size and the square of the scrambles */
} schedule;

static const schedule to_goal = {1.2, 0.7, WG_NAT / 2, 70}, to_words = {2.4, 1.6, 0, 100},
                      to_words_in_fewer = {2.4, 1.7, 2 * WG_NAT, 100};

/* In the order of undoing, so a column comes first. */
typedef struct guess {
    uint8_t lines[2 * WG_MOST_ANNEALED];
} guess;

typedef struct search {
    wg_annealer *task;
    wg_random random;
    const int16_t *likelihoods; /* without a goal */
    int16_t losses[CHANCES];    /* that a temperature of one would accept, each as likely */
    wg_cell start[WG_MAX_BOARD_CELLS], cells[WG_MAX_BOARD_CELLS];
    schedule plan;
    int count; /* of the moves of a guess */
    bool has_found;
} search;

static int undo(const search *self, const guess *tried, wg_cell *cells)
{
    int size = self->task->size, made = 0;
    for (int i = 0; i < self->count; i++) {
        if (tried->lines[i] == NO_LINE)
            continue;
        int step = i % 2 ? 1 : size;
        wg_cell *at = cells + (i % 2 ? tried->lines[i] * size : tried->lines[i]), first = *at;
        for (int left = size; --left > 0; at += step)
            at[0] = at[step];
        *at = first;
        made++;
    }
    return made;
}

static int likeness_to_words(const search *self, int area)
{
    int score = 0, length = 0, too_long = self->task->dictionary->longest + 1;
    unsigned run = 0;
    for (int i = 0; i < area; i++) {
        run = wg_run_on(run, self->cells[i]);
        length = self->cells[i] ? length + 1 : 0;
        score += self->likelihoods[run] - (length == too_long) * OVERLONG_WORD;
    }
    return score;
}

static int score_of(search *self, const guess *tried)
{
    const wg_cell *goal = self->task->goal;
    int area = self->task->size * self->task->size, in_place = 0;
    memcpy(self->cells, self->start, wg_board_bytes(self->task->size));
    int cost = self->plan.move_cost * undo(self, tried, self->cells);
    if (!goal)
        return likeness_to_words(self, area) - cost;
    for (int i = 0; i < area; i++)
        in_place += self->cells[i] == goal[i];
    return WG_NAT * in_place - cost;
}

static bool is_goal(const wg_annealer *task, const wg_cell *cells)
{
    uint32_t node = 0;
    if (task->goal)
        return memcmp(cells, task->goal, wg_board_bytes(task->size)) == 0;
    for (int free = task->size * task->size; free > 0; free--)
        if (!wg_dealing_allows(task->dictionary, &node, *cells++, free))
            return false;
    return true;
}

static void check(search *self, const guess *kept)
{
    wg_annealer *task = self->task;
    wg_move moves[WG_COUNT(kept->lines)];
    int count = 0;
    if (!task->goal) { /* the cells were only the letters' classes */
        memcpy(self->cells, task->board, wg_board_bytes(task->size));
        undo(self, kept, self->cells);
    }
    if (!is_goal(task, self->cells))
        return;
    for (int i = 0; i < self->count; i++)
        if (kept->lines[i] != NO_LINE)
            moves[count++] = (wg_move){i % 2 == 0, kept->lines[i], -1};
    self->has_found = true;
    task->found(task, moves, count);
}

static uint8_t draw_line(search *self)
{
    int size = self->task->size,
        line = wg_random_between(&self->random, 0, size - !self->plan.move_cost);
    return (uint8_t)(line < size ? line : NO_LINE);
}

/* Takes a move to another place among those of its axis, and shifts the ones between. */
static void carry(guess *next, int from, int to)
{
    uint8_t line = next->lines[from];
    for (int step = from < to ? 2 : -2; from != to; from += step)
        next->lines[from] = next->lines[from + step];
    next->lines[to] = line;
}

static void vary(search *self, guess *next)
{
    enum { REDRAW_ONE, REDRAW_TWO, SWAP, CARRY_ONE, CARRY_PAIR };
    static const uint8_t ways[] = {REDRAW_ONE, REDRAW_ONE, REDRAW_TWO, SWAP,
                                   SWAP,       CARRY_ONE,  CARRY_ONE,  CARRY_PAIR};
    int way = ways[wg_random_below(&self->random, WG_COUNT(ways))];
    int from = wg_random_between(&self->random, 0, self->count - 1),
        to = 2 * wg_random_between(&self->random, 0, self->count / 2 - 1) + from % 2;
    uint8_t line = next->lines[from];
    if (way == SWAP) {
        next->lines[from] = next->lines[to];
        next->lines[to] = line;
    }
    if (way >= CARRY_ONE)
        carry(next, from, to);
    if (way == CARRY_PAIR && WG_MAX(from, to) + 1 < self->count)
        carry(next, from + 1, to + 1);
    for (int times = way <= REDRAW_TWO ? way + 1 : 0; times > 0; times--)
        next->lines[wg_random_below(&self->random, (uint32_t)self->count)] = draw_line(self);
}

static void run(search *self, int scrambles)
{
    enum { SHARE_AFTER_FINDING = 16 };
    wg_annealer *task = self->task;
    schedule plan = self->plan;
    int size = task->size;
    int64_t cost = 25 + size * size / (task->goal ? 8 : 1) + scrambles * (size + 4),
            trials = (int64_t)plan.patience * scrambles * scrambles * size;
    trials = WG_MIN(trials, task->steps / cost + 1);
    guess kept = {0};
    self->count = 2 * scrambles;
    for (int i = 0; i < self->count; i++)
        kept.lines[i] = plan.move_cost ? NO_LINE : draw_line(self);
    int score = score_of(self, &kept);
    for (int64_t left = trials; left > 0 && task->steps > 0; left--, task->steps -= cost) {
        guess next = kept;
        vary(self, &next);
        int own = score_of(self, &next);
        double temperature = plan.cool + (plan.hot - plan.cool) * (double)left / (double)trials;
        if (score - own > temperature * self->losses[wg_random_below(&self->random, CHANCES)])
            continue;
        kept = next;
        if (own != score)
            check(self, &kept);
        score = own;
        left = self->has_found ? WG_MIN(left, trials / SHARE_AFTER_FINDING) : left;
    }
}

/* With a goal, the runs assume ever more scrambles. Without one, most of them assume the most, and
 * they grow more patient. */
static void run_all(search *self)
{
    enum { MOST_DOUBLINGS = 3, RUNS_A_ROUND = 3 };
    const wg_annealer *task = self->task;
    int most = WG_MIN(task->most, WG_MOST_ANNEALED), fewest = WG_MIN(task->fewest, most);
    for (int runs = 0, scrambles = fewest; !self->has_found && task->steps > 0; runs++) {
        self->plan = task->goal                                  ? to_goal
                     : runs % RUNS_A_ROUND == 1 && fewest < most ? to_words_in_fewer
                                                                 : to_words;
        self->plan.patience <<= task->goal ? 0 : WG_MIN(runs / RUNS_A_ROUND, MOST_DOUBLINGS);
        run(self, task->goal ? scrambles : most);
        scrambles =
            scrambles < most ? WG_MIN(scrambles + 1 + scrambles / 3, most) : (fewest + most) / 2;
    }
}

bool wg_anneal(wg_annealer *annealer)
{
    wg_pool pool = {0};
    search *self = WG_NEW(&pool, search, 1);
    const int16_t *likelihoods =
        annealer->goal ? NULL : wg_likelihoods(annealer->dictionary, &pool);
    bool has_memory = self && !pool.failed;
    if (has_memory) {
        self->task = annealer;
        self->likelihoods = likelihoods;
        for (int i = 0; i < CHANCES; i++)
            self->losses[i] = (int16_t)wg_log(CHANCES / (i + 0.5));
        for (int i = 0; i < annealer->size * annealer->size; i++)
            self->start[i] =
                annealer->goal ? annealer->board[i] : (wg_cell)wg_class_of(annealer->board[i]);
        run_all(self);
    }
    wg_pool_free(&pool);
    return has_memory;
}
