#include "edition/book/tally.h"

#include "core/host.h"

static uint32_t index_of(wg_tally *tally, const char *text)
{
    tally->key.size = 0;
    for (wg_span rest = wg_span_of(text); rest.size;)
        wg_buffer_put_code_point(&tally->key, wg_small_letter(wg_span_next(&rest)));
    tally->pool.failed |= tally->key.failed;
    return tally->pool.failed ? WG_ABSENT
                              : wg_map_get(&tally->index, tally->key.data, tally->key.size);
}

void wg_tally_add(wg_tally *tally, const char *text, uint32_t puzzle)
{
    wg_pool *pool = &tally->pool;
    uint32_t index = index_of(tally, text);
    if (index == WG_ABSENT) {
        index = (uint32_t)tally->index.count;
        wg_tallied *all = pool->failed ? NULL : wg_pool_grow(pool, tally->all, index, sizeof *all);
        const char *key = all ? wg_pool_copy(pool, tally->key.data, tally->key.size) : NULL;
        tally->all = all ? all : tally->all;
        if (!key || !wg_map_add(&tally->index, pool, key, tally->key.size, index))
            return;
        all[index] = (wg_tallied){.text = text};
    }
    wg_tallied *own = &tally->all[index];
    if (own->count && own->puzzles[own->count - 1] == puzzle)
        return;
    uint32_t *puzzles = wg_pool_grow(pool, own->puzzles, own->count, sizeof *puzzles);
    if (puzzles)
        (own->puzzles = puzzles)[own->count++] = puzzle;
}

size_t wg_tally_count(wg_tally *tally, const char *text)
{
    uint32_t index = index_of(tally, text);
    return index == WG_ABSENT ? 0 : tally->all[index].count;
}

void wg_tally_free(wg_tally *tally)
{
    wg_buffer_free(&tally->key);
    wg_pool_free(&tally->pool);
}
