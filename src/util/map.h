/* A hash map from byte strings to numbers. It borrows its keys and lives in a pool. */
#ifndef WG_UTIL_MAP_H
#define WG_UTIL_MAP_H

#include "util/pool.h"

typedef struct wg_map {
    struct wg_map_slot *slots;
    size_t count, capacity;
} wg_map;

#define WG_ABSENT UINT32_MAX

/* The key's value, or WG_ABSENT. */
uint32_t wg_map_get(const wg_map *map, const void *key, size_t size);

/* Adds a key that is absent. Returns false without memory. */
bool wg_map_add(wg_map *map, wg_pool *pool, const void *key, size_t size, uint32_t value);

#endif
