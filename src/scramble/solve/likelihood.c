#include "scramble/solve/likelihood.h"

#include "scramble/solve/chance.h"

#include <string.h>

/* The shares of the cells that are taken to be wrong. */
#define RUN_NOISE 0.25F
#define BAR_NOISE 0.18F

enum { SAMPLE_CELLS = 1 << 19 };
enum { RUN = 4, RUNS = 1 << RUN * WG_CLASS_BITS };
enum { BAR = 8, BARS = 1 << BAR }; /* a bar is the rhythm of so many cells, a bit for each blank */
enum { BLOCK = 2 * BAR, LEAD = BLOCK + BAR };

struct wg_model {
    uint8_t lead[LEAD];  /* a board is read as if it came after these cells, the last a blank */
    int8_t of_run[RUNS]; /* the score of its last cell */
    int16_t of_bars[BARS * BARS]; /* the score of all the cells of the second */
};

/* How often each run of symbols comes. The last symbol is in the lowest bits of the index. */
typedef struct tally {
    float *counts;
    int symbols, runs;
    float shares[WG_CLASSES]; /* by symbol */
} tally;

static void count_sample(const wg_dictionary *dictionary, tally *runs, tally *bars, uint8_t *lead)
{
    wg_random random = {0};
    uint32_t run = 0, bar = 0, dealt = 0;
    uint8_t latest[LEAD];
    while (dealt < SAMPLE_CELLS) {
        uint32_t word = wg_random_below(&random, dictionary->count);
        for (uint32_t at = dictionary->starts[word], end = dictionary->starts[word + 1]; at <= end;
             at++) {
            uint8_t next = at < end ? wg_class_of(dictionary->cells[at]) : 0;
            runs->counts[run = (run * WG_CLASSES + next) % RUNS]++;
            bars->counts[bar = (bar * 2 + !next) % BARS]++;
            latest[dealt++ % LEAD] = next;
        }
    }
    for (uint32_t i = 0; i < LEAD; i++)
        lead[i] = latest[(dealt + i) % LEAD];
}

static float sum_of(const float *counts, int count, int stride)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += counts[i * stride];
    return sum;
}

static void find_shares(tally *self)
{
    for (int first = 0; first < self->runs; first += self->symbols)
        for (int symbol = 0; symbol < self->symbols; symbol++)
            self->shares[symbol] += self->counts[first + symbol];
    float total = sum_of(self->shares, self->symbols, 1);
    for (int symbol = 0; symbol < self->symbols; symbol++)
        self->shares[symbol] /= total;
}

/* Mixes the counts of runs that differ only in the place with this stride. */
static void blur_place(const tally *self, float *counts, int stride, float noise)
{
    enum { BATCH = 256 };
    for (int first = 0; first < stride; first += BATCH) {
        float sums[BATCH];
        int batch = WG_MIN(stride, BATCH);
        memset(sums, 0, (size_t)batch * sizeof *sums);
        for (int symbol = 0; symbol < self->symbols; symbol++)
            for (int i = 0; i < batch; i++)
                sums[i] += counts[symbol * stride + first + i];
        for (int symbol = 0; symbol < self->symbols; symbol++) {
            float *own = counts + symbol * stride + first, share = noise * self->shares[symbol];
            for (int i = 0; i < batch; i++)
                own[i] = (1 - noise) * own[i] + share * sums[i];
        }
    }
}

/* Lets each place of a run in turn hold any symbol by chance. */
static void blur(tally *self, float noise)
{
    find_shares(self);
    for (int stride = 1; stride < self->runs; stride *= self->symbols)
        for (int first = 0; first < self->runs; first += stride * self->symbols)
            blur_place(self, self->counts + first, stride, noise);
}

/* There are so many runs that their logarithms come from a table. */
static void score_runs(const tally *runs, int8_t *scores)
{
    enum { GRAIN = 128, MOST_ODDS = 50 }; /* the logarithm of which still fits a byte */
    int8_t logs[GRAIN * MOST_ODDS + 1];
    for (int i = 0; i <= GRAIN * MOST_ODDS; i++)
        logs[i] = (int8_t)wg_log(WG_MAX((i + 0.5) / GRAIN, RUN_NOISE));
    for (int first = 0; first < RUNS; first += WG_CLASSES) {
        float total = sum_of(runs->counts + first, WG_CLASSES, 1);
        for (int last = 0; last < WG_CLASSES && total > 0; last++) {
            float expected = total * runs->shares[last],
                  odds = expected > 0 ? runs->counts[first + last] / expected : 0;
            scores[first + last] = logs[(int)(GRAIN * WG_MIN(odds, MOST_ODDS))];
        }
    }
}

/* The chance of a bar's last cell, given only its last so many. */
static double chance_in_bar(const tally *bars, int bar, int cells)
{
    int kinds = 1 << cells;
    double same = sum_of(bars->counts + bar % kinds, BARS / kinds, kinds),
           other = sum_of(bars->counts + (bar ^ 1) % kinds, BARS / kinds, kinds);
    return (same + 1) / (same + other + 2);
}

/* The rhythm scores only what it tells beyond a run. */
static void score_bars(const tally *bars, int16_t *scores)
{
    int of_last[BARS];
    for (int bar = 0; bar < BARS; bar++)
        of_last[bar] = wg_log(chance_in_bar(bars, bar, BAR) / chance_in_bar(bars, bar, RUN));
    for (int both = 0; both < BARS * BARS; both++)
        for (int cell = 0; cell < BAR; cell++)
            scores[both] = (int16_t)(scores[both] + of_last[(both >> cell) % BARS]);
}

const wg_model *wg_model_new(const wg_dictionary *dictionary, wg_pool *pool)
{
    wg_model *self = WG_NEW(pool, wg_model, 1);
    tally runs = {WG_NEW(pool, float, RUNS), WG_CLASSES, RUNS, {0}},
          bars = {WG_NEW(pool, float, BARS), 2, BARS, {0}};
    if (!self || !runs.counts || !bars.counts)
        return NULL;
    count_sample(dictionary, &runs, &bars, self->lead);
    blur(&runs, RUN_NOISE);
    blur(&bars, BAR_NOISE);
    score_runs(&runs, self->of_run);
    score_bars(&bars, self->of_bars);
    return self;
}

/* Takes eight classes as one number, and gathers a bit from each blank by multiplying. */
static unsigned bar_at(const uint8_t *at)
{
    const uint64_t ones = 0x0101010101010101, gather = 0x8040201008040201;
    uint64_t cells = (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 |
                     (uint64_t)at[3] << 24 | (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 |
                     (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
    return (unsigned)(((WG_CLASSES * ones - cells) >> WG_CLASS_BITS & ones) * gather >> 56);
}

/* The runs that end at each cell. They are built from pairs, a whole block at a time, so that a
 * compiler can use vectors. */
static void find_runs(const uint8_t *end, int count, uint32_t *runs_end)
{
    for (int i = -(count + BLOCK - 1) / BLOCK * BLOCK; i < 0; i++) {
        uint16_t first = (uint16_t)(end[i - 3] * WG_CLASSES + end[i - 2]),
                 second = (uint16_t)(end[i - 1] * WG_CLASSES + end[i]);
        runs_end[i] = (uint32_t)first * WG_CLASSES * WG_CLASSES + second;
    }
}

/* Bars are counted back from the end. Any part of the lead that they take in adds a constant. */
int wg_likelihood(const wg_model *model, const uint8_t *classes, int count)
{
    uint8_t text[LEAD + WG_MAX_BOARD_CELLS];
    uint32_t runs[LEAD + WG_MAX_BOARD_CELLS];
    memcpy(text, model->lead, LEAD);
    memcpy(text + LEAD, classes, (size_t)count);
    int end = LEAD + count, start = end - (count + BAR - 1) / BAR * BAR, score = 0;
    find_runs(text + end, count, runs + end);
    unsigned bars = bar_at(text + start - BAR);
    for (int at = start; at < end; at += BAR) {
        bars = (bars * BARS + bar_at(text + at)) % (BARS * BARS);
        score += model->of_bars[bars];
        for (int i = 0; i < BAR; i++)
            score += model->of_run[runs[at + i]];
    }
    return score;
}
