/* How hard a board is. That comes from its par, and from its tangle: the times that its solution
 * changes between rows and columns, each of which carries letters out of a line that turned. */
#ifndef WG_SCRAMBLE_MAKE_GRADE_H
#define WG_SCRAMBLE_MAKE_GRADE_H

#include "scramble/route.h"

typedef struct wg_grade {
    int size; /* where the words leave a choice */
    int par, least_tangle;
} wg_grade;

/* That of the day, the difficulty or the level. */
wg_grade wg_grade_for(const wg_options *options);

int wg_tangle_of(const wg_route *route);

#endif
