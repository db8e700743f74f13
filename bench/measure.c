#include "measure.h"

#include <stdlib.h>
#include <time.h>

static uint64_t random_state = 1;

uint32_t draw(void *context, uint32_t bound)
{
    (void)context;
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(random_state >> 33) % bound;
}

double now_ms(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void sort_figures(double *figures, int count)
{
    qsort(figures, (size_t)count, sizeof *figures, compare);
}
