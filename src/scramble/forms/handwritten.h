/* The forms in which people write a board down, each brought to the one line of wg_board_read. */
#ifndef WG_SCRAMBLE_FORMS_HANDWRITTEN_H
#define WG_SCRAMBLE_FORMS_HANDWRITTEN_H

#include "util/pool.h"
#include "util/span.h"

enum { WG_MOST_BOARD_READINGS = 32 };

typedef struct wg_board_reading {
    const char *line;
    int size;
    int doubt; /* about a unit for each blank that it takes to be lost, or stray */
} wg_board_reading;

/* Start with no count. */
typedef struct wg_board_readings {
    wg_board_reading at[WG_MOST_BOARD_READINGS];
    size_t count;
} wg_board_readings;

/* Where a text, which may be NULL, is tiles that are numbered past 9, it becomes one with a letter
 * for each. */
wg_status wg_join_digits(const char **text, wg_pool *pool, wg_error *error);

/* Every way to read the text as a board of a size, or with 0 of any, the least in doubt first. */
void wg_read_board_forms(const wg_text_services *services, wg_span text, int size, wg_pool *pool,
                         wg_board_readings *readings);

/* Likewise for a goal, which may also be a list of words. */
void wg_read_goal_forms(const wg_text_services *services, wg_span text, int size, wg_pool *pool,
                        wg_board_readings *readings);

#endif
