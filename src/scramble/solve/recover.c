/* Recovering the words of a board from a dictionary alone. */
#include "core/options.h"
#include "scramble/solve/anneal.h"
#include "scramble/solve/solutions.h"
#include "scramble/solve/solve.h"
#include "scramble/solve/trace.h"
#include "util/error.h"

enum { MOST_GOALS = 1000 };

#define STEPS_PER_EFFORT INT64_C(500000000)

typedef struct recovery {
    const wg_dictionary *dictionary;
    int size;
    wg_cell board[WG_MAX_BOARD_CELLS]; /* in the dictionary's cells */
    wg_solutions *solutions;
    wg_pool pool;
    wg_map goals;
    wg_status status;
    wg_report *report;
} recovery;

/* Checks a whole goal, and scores it by the mean rank of its words. */
static bool read_goal(const wg_dictionary *dictionary, const wg_cell *goal, int area,
                      uint64_t *strangeness)
{
    uint64_t ranks = 0, words = 0;
    uint32_t node = 0;
    for (int i = 0; i < area; i++) {
        if (!wg_dealing_allows(dictionary, &node, goal[i], area - i))
            return false;
        if (node && (i + 1 == area || goal[i + 1] == WG_BLANK)) {
            ranks += dictionary->nodes[node].rank;
            words++;
        }
    }
    *strangeness = words ? (ranks << 12) / words : 0;
    return words > 0;
}

/* The scramble undone is one way to the goal. A short search proves it the best, or betters it. */
static wg_status add_solution(recovery *self, const wg_move *undo, int count, const wg_cell *goal,
                              uint64_t strangeness)
{
    enum { PROOF_STEPS = 1500000 };
    const void *key = wg_pool_copy(&self->pool, goal, wg_board_bytes(self->size));
    if (!key || !wg_map_add(&self->goals, &self->pool, key, wg_board_bytes(self->size), 0))
        return WG_OUT_OF_MEMORY(&self->report->error);
    wg_route route = {0};
    for (int i = 0; i < count; i++)
        wg_route_add(&route, undo[i], self->size);
    wg_status status = wg_prove_route(&(wg_trip){self->size, self->board, goal}, PROOF_STEPS,
                                      &route, &self->report->error);
    if (status == WG_OK)
        status = wg_solutions_add(self->solutions, &route, strangeness, &self->report->error);
    wg_route_free(&route);
    return status;
}

/* Returns whether to go on. */
static bool record(recovery *self, const wg_move *moves, int count)
{
    wg_cell goal[WG_MAX_BOARD_CELLS];
    size_t bytes = wg_board_bytes(self->size);
    memcpy(goal, self->board, bytes);
    wg_rotate_all(goal, self->size, moves, (size_t)count);
    uint64_t strangeness;
    if (wg_map_get(&self->goals, goal, bytes) == WG_ABSENT &&
        read_goal(self->dictionary, goal, self->size * self->size, &strangeness))
        self->status = add_solution(self, moves, count, goal, strangeness);
    return self->status == WG_OK && self->solutions->count < MOST_GOALS;
}

static void record_traced(wg_tracer *tracer, const wg_move *moves, int count)
{
    tracer->steps = record(tracer->context, moves, count)
                        ? tracer->steps - (int64_t)wg_board_bytes(tracer->size)
                        : 0;
}

static void record_annealed(wg_annealer *annealer, const wg_move *moves, int count)
{
    annealer->steps *= record(annealer->context, moves, count);
}

static wg_status check_letters(const recovery *self, const wg_board *board)
{
    for (int i = 0; i < self->size * self->size; i++)
        if (self->board[i] == WG_EMPTY) {
            wg_report_way(self->report, "way.other-dictionary");
            return WG_REFUSE(self->report, WG_NO_RESULT, "no-solution.letter letter=%s",
                             board->alphabet.letters[board->cells[i]].text);
        }
    return WG_OK;
}

static wg_status explain_none(const recovery *self, int most, int searched)
{
    wg_report *report = self->report;
    if (searched < most)
        wg_report_way(report, "way.more-effort");
    wg_report_way(report, "way.give-goal");
    if (searched == most)
        return WG_REFUSE(report, WG_NO_RESULT, "no-solution.depth count=%d", most);

    return WG_FAIL_OPTION(&report->error, WG_NO_RESULT, "effort", "effort-spent.any count=%d",
                          searched);
}

/* Searches ever deeper, and returns the most scrambles that it has searched in full. Each costs
 * some times the last. Once that shows that it can't reach the most, it goes on only while it is
 * cheap. */
static int trace(recovery *self, int most, int64_t steps)
{
    enum { CHEAP_SHARE = 64, DOUBT = 4 };
    wg_tracer tracer = {self->size, self->board, self->dictionary, steps, record_traced, self};
    int searched = -1;
    for (int64_t before = 1; searched < WG_MIN(most, WG_MOST_TRACED);) {
        int64_t start = tracer.steps;
        wg_trace(&tracer, searched + 1);
        if (tracer.steps <= 0)
            break;
        searched++;
        int64_t spent = start - tracer.steps + 1;
        double growth = (double)spent / (double)before, next = (double)spent * growth, last = next;
        for (int depth = searched + 1; depth < WG_MIN(most, WG_MOST_TRACED); depth++)
            last *= growth;
        if (searched > 2 && last > DOUBT * (double)tracer.steps &&
            CHEAP_SHARE * next > (double)steps)
            break;
        before = spent;
    }
    return searched;
}

static wg_status search(recovery *self, const wg_board *board, const wg_options *options)
{
    WG_TRY(wg_dictionary_translate(self->dictionary, board, self->board, &self->report->error));
    WG_TRY(check_letters(self, board));
    int most = options->scrambles ? options->scrambles : WG_USUAL_SCRAMBLES,
        searched = trace(self, most, STEPS_PER_EFFORT * options->effort);
    wg_annealer annealer = {.size = self->size,
                            .board = self->board,
                            .dictionary = self->dictionary,
                            .most = most,
                            .steps = WG_SOLVER_STEPS * options->effort,
                            .found = record_annealed,
                            .context = self};
    if (self->status == WG_OK && searched < most && !self->solutions->count &&
        !wg_anneal(&annealer))
        return WG_OUT_OF_MEMORY(&self->report->error);
    WG_TRY(self->status);
    self->solutions->complete = searched == most;
    return self->solutions->count ? WG_OK : explain_none(self, most, searched);
}

wg_status wg_board_recover(const wg_board *board, const wg_dictionary *dictionary,
                           const wg_options *options, wg_solutions **solutions, wg_error *error)
{
    wg_report report = {0};
    recovery self = {.dictionary = dictionary, .size = board->size, .report = &report};
    wg_status status = wg_solutions_new(board, &self.solutions, &report.error);
    if (status == WG_OK)
        status =
            board->restored > 2 * WG_ROOM_FOR_A_WORD ? WG_NO_RESULT : search(&self, board, options);
    /* Scrambling can bring more blanks to the end than dealing leaves, but a slip is likelier. */
    if (status == WG_NO_RESULT && board->restored > WG_ROOM_FOR_A_WORD) {
        report = (wg_report){0};
        status = wg_board_refuse_length(board, "board", &report.error);
    }
    wg_pool_free(&self.pool);
    *solutions = status == WG_OK ? self.solutions : NULL;
    if (status != WG_OK)
        wg_solutions_free(self.solutions);
    return wg_report_end(&report, status, options->audience, error);
}
