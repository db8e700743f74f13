/* Scores as logarithms, and the chance that an annealing search accepts a loss. */
#ifndef WG_SCRAMBLE_SOLVE_CHANCE_H
#define WG_SCRAMBLE_SOLVE_CHANCE_H

#include "core/random.h"

/* Scores are whole numbers, so that they are the same on every platform. This many make a nat. */
enum { WG_NAT = 32 };

/* The natural logarithm of a positive number, as a score. */
int wg_log(double number);

enum { WG_CHANCES = 1024 };

typedef struct wg_chance {
    wg_random random;
    int16_t losses[WG_CHANCES]; /* that a temperature of one would accept, each as likely */
} wg_chance;

void wg_chance_init(wg_chance *chance, uint64_t seed);

/* A number in [0, bound). */
static inline int wg_chance_below(wg_chance *chance, int bound)
{
    return (int)wg_random_below(&chance->random, (uint32_t)bound);
}

/* The temperature when so much is left of a run that cools evenly. */
static inline int wg_temperature(int hot, int cool, int64_t left, int64_t length)
{
    return cool + (int)((hot - cool) * left / length);
}

/* The most that the next change may lose. The temperature is a score too. */
static inline int wg_chance_loss(wg_chance *chance, int temperature)
{
    return temperature * chance->losses[wg_chance_below(chance, WG_CHANCES)] / WG_NAT;
}

#endif
