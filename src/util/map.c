#include "util/map.h"

#include "core/random.h"

#include <string.h>

struct wg_map_slot {
    const void *key;
    uint32_t size, value;
};

static struct wg_map_slot *slot_for(const wg_map *map, const void *key, size_t size)
{
    for (size_t index = (size_t)wg_hash(key, size);; index++) {
        struct wg_map_slot *slot = &map->slots[index & (map->capacity - 1)];
        if (!slot->key || (slot->size == size && memcmp(slot->key, key, size) == 0))
            return slot;
    }
}

uint32_t wg_map_get(const wg_map *map, const void *key, size_t size)
{
    const struct wg_map_slot *slot = map->count ? slot_for(map, key, size) : NULL;
    return slot && slot->key ? slot->value : WG_ABSENT;
}

static bool enlarge(wg_map *map, wg_pool *pool)
{
    wg_map larger = {.count = map->count, .capacity = WG_MAX(16, 4 * map->capacity)};
    larger.slots = WG_NEW(pool, struct wg_map_slot, larger.capacity);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].key)
            *slot_for(&larger, map->slots[i].key, map->slots[i].size) = map->slots[i];
    *map = larger;
    return true;
}

bool wg_map_add(wg_map *map, wg_pool *pool, const void *key, size_t size, uint32_t value)
{
    if (2 * map->count >= map->capacity && !enlarge(map, pool))
        return false;
    *slot_for(map, key, size) = (struct wg_map_slot){key, (uint32_t)size, value};
    map->count++;
    return true;
}
