/* What the benchmarks in C share. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdint.h>

/* A number below `bound`, from one seeded series. It suits wg_draw, and ignores its context. */
uint32_t draw(void *context, uint32_t bound);

double now_ms(void);

/* Puts the least first. */
void sort_figures(double *figures, int count);

#endif
