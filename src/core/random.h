/* The engine's random numbers: SplitMix64, the same on every platform. */
#ifndef WG_CORE_RANDOM_H
#define WG_CORE_RANDOM_H

#include "util/base.h"

typedef struct wg_random {
    uint64_t state;
} wg_random;

/* A bijection in which every input bit affects every output bit. */
static inline uint64_t wg_mix(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

static inline uint64_t wg_random_next(wg_random *random)
{
    return wg_mix(random->state += 0x9E3779B97F4A7C15);
}

/* The stream of one puzzle of a batch. It depends on nothing else, so a batch can be split. */
static inline wg_random wg_random_stream(uint64_t seed, uint64_t number)
{
    wg_random of_seed = {seed};
    return (wg_random){wg_mix(wg_random_next(&of_seed) + number)};
}

/* A number in [0, bound). */
static inline uint32_t wg_random_below(wg_random *random, uint32_t bound)
{
    return (uint32_t)((wg_random_next(random) >> 32) * bound >> 32);
}

static inline int wg_random_between(wg_random *random, int least, int most)
{
    return least + (int)wg_random_below(random, (uint32_t)(most - least + 1));
}

/* Swaps a random one of items[index..count) into items[index], and returns it. */
static inline uint32_t wg_random_draw(wg_random *random, uint32_t *items, size_t index,
                                      size_t count)
{
    size_t other = index + wg_random_below(random, (uint32_t)(count - index));
    uint32_t drawn = items[other];
    items[other] = items[index];
    return items[index] = drawn;
}

/* FNV-1a, mixed so that its low bits can index a table. */
static inline uint64_t wg_hash(const void *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3;
    return wg_mix(hash);
}

#endif
