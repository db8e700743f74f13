/* Small things that every module uses. */
#ifndef WG_UTIL_BASE_H
#define WG_UTIL_BASE_H

#include <wordgrid/core.h>

#define WG_COMPARE(a, b) (((a) > (b)) - ((a) < (b))) /* as qsort needs */
#define WG_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define WG_MIN(a, b) ((a) < (b) ? (a) : (b))
#define WG_MAX(a, b) ((a) > (b) ? (a) : (b))
#define WG_PRINTF(string, first) __attribute__((format(printf, string, first)))

/* Returns a failed status to the caller. Only for functions that have nothing to release. */
#define WG_TRY(call)                                                                               \
    do {                                                                                           \
        wg_status tried = (call);                                                                  \
        if (tried != WG_OK)                                                                        \
            return tried;                                                                          \
    } while (0)

/* The ending of a plural noun in a message. */
static inline const char *wg_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* The least n with n * n >= value. */
static inline int wg_square_side(size_t value)
{
    size_t side = 0;
    while (side * side < value)
        side++;
    return (int)side;
}

#endif
