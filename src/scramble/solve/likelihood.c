#include "scramble/solve/likelihood.h"

/* The share of the time that a letter is taken to come regardless of those before it. */
#define BY_CHANCE 0.15

int wg_log(double number)
{
    const double ln_2 = 0.6931471805599453;
    int doublings = 0;
    while (number < 1 || number >= 2) {
        doublings += number < 1 ? -1 : 1;
        number *= number < 1 ? 2 : 0.5;
    }
    double z = (number - 1) / (number + 1); /* the series of 2 artanh z */
    return (int)(WG_NAT * (doublings * ln_2 + 2 * z * (1 + z * z * (1.0 / 3 + z * z / 5))));
}

/* A word starts afresh after a blank, whatever came before that. */
static unsigned counted_as(unsigned run)
{
    return run / WG_CLASSES % WG_CLASSES ? run : run % WG_CLASSES;
}

const int16_t *wg_likelihoods(const wg_dictionary *dictionary, wg_pool *pool)
{
    uint32_t *runs = WG_NEW(pool, uint32_t, WG_RUNS), pairs[WG_RUNS / WG_CLASSES] = {0},
             singles[WG_CLASSES] = {0};
    int16_t *scores = WG_NEW(pool, int16_t, WG_RUNS);
    if (!runs || !scores)
        return NULL;
    for (uint32_t word = 0; word < dictionary->count; word++)
        for (uint32_t at = dictionary->starts[word], run = 0; at <= dictionary->starts[word + 1];
             at++) {
            run = wg_run_on(
                run, at < dictionary->starts[word + 1] ? wg_class_of(dictionary->cells[at]) : 0);
            runs[run]++;
            pairs[run / WG_CLASSES]++;
            singles[run % WG_CLASSES]++;
        }
    double total = dictionary->starts[dictionary->count] + dictionary->count;
    int16_t unseen = (int16_t)wg_log(BY_CHANCE);
    for (unsigned run = 0; run < WG_RUNS; run++) {
        unsigned own = counted_as(run), pair = own / WG_CLASSES;
        scores[run] = unseen;
        if (runs[own])
            scores[run] = (int16_t)wg_log(BY_CHANCE + (1 - BY_CHANCE) * runs[own] / pairs[pair] *
                                                          total / singles[own % WG_CLASSES]);
    }
    return scores;
}
