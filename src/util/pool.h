/* Memory that is released all at once, so that an object or a job has one cleanup path.
 * Each block is a heap allocation of its own, which keeps overruns visible to sanitizers. */
#ifndef WG_UTIL_POOL_H
#define WG_UTIL_POOL_H

#include "util/base.h"

/* Start from {0}. `failed` is sticky: allocate several things, then check once. */
typedef struct wg_pool {
    union wg_block *blocks;
    bool failed;
} wg_pool;

#define WG_NEW(pool, type, count) ((type *)wg_pool_alloc(pool, count, sizeof(type)))

/* Zeroed memory, or NULL. */
void *wg_pool_alloc(wg_pool *pool, size_t count, size_t size);

/* A copy with a NUL after it, or NULL. */
void *wg_pool_copy(wg_pool *pool, const void *bytes, size_t size);

/* A copy of a string. NULL stays NULL. */
char *wg_pool_string(wg_pool *pool, const char *text);

/* Makes room for one more item in an array of `count` that only this function has ever sized.
 * Returns the array, which may have moved, or NULL. */
void *wg_pool_grow(wg_pool *pool, void *items, size_t count, size_t size);

/* The pool may itself live in one of its blocks. */
void wg_pool_free(wg_pool *pool);

/* A zeroed object whose first member is the pool that owns it, or NULL. */
void *wg_pool_new_owner(size_t size);

#endif
