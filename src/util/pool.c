#include "util/pool.h"

#include <stdlib.h>
#include <string.h>

union wg_block {
    union wg_block *next;
    char alignment[_Alignof(max_align_t)];
};

/* Only calloc can leave the pages of a large block untouched, but glibc's passes by its cache of
 * small ones. */
static union wg_block *zeroed_block(size_t bytes)
{
    enum { LARGE = 4096 };
    union wg_block *block =
        bytes < LARGE ? malloc(sizeof *block + bytes) : calloc(1, sizeof *block + bytes);
    if (block && bytes < LARGE)
        memset(block + 1, 0, bytes);
    return block;
}

void *wg_pool_alloc(wg_pool *pool, size_t count, size_t size)
{
    size_t bytes;
    union wg_block *block = NULL;
    if (!__builtin_mul_overflow(count, size, &bytes) && bytes < SIZE_MAX / 2)
        block = zeroed_block(bytes);
    if (!block) {
        pool->failed = true;
        return NULL;
    }
    block->next = pool->blocks;
    pool->blocks = block;
    return block + 1;
}

void *wg_pool_copy(wg_pool *pool, const void *bytes, size_t size)
{
    void *copy = wg_pool_alloc(pool, size + 1, 1);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

char *wg_pool_string(wg_pool *pool, const char *text)
{
    return text ? wg_pool_copy(pool, text, strlen(text)) : NULL;
}

void *wg_pool_grow(wg_pool *pool, void *items, size_t count, size_t size)
{
    enum { FIRST_CAPACITY = 8 };
    if (count == 0)
        return wg_pool_alloc(pool, FIRST_CAPACITY, size);
    if (count < FIRST_CAPACITY || (count & (count - 1)))
        return items;
    void *larger = wg_pool_alloc(pool, 2 * count, size);
    return larger ? memcpy(larger, items, count * size) : NULL;
}

void wg_pool_free(wg_pool *pool)
{
    union wg_block *block = pool->blocks;
    *pool = (wg_pool){0};
    while (block) {
        union wg_block *next = block->next;
        free(block);
        block = next;
    }
}

void *wg_pool_new_owner(size_t size)
{
    wg_pool pool = {0};
    wg_pool *owner = wg_pool_alloc(&pool, 1, size);
    if (owner)
        *owner = pool;
    return owner;
}
