/* A few sizes are tried against every list. A list that would have to depart from one costs far
 * more than a list that is only a little snug or loose in it. The sizes are far apart, so that one
 * more list seldom changes the choice, and with it every grid. */
#include "search/make/usual_size.h"

#include "search/make/maker.h"
#include "search/make/sizing.h"

#include <stdlib.h>

enum { LEAST_SIDE = 8, MOST_SIDE = 40, MOST_WEIGHED = 300 };
enum { FULL = 84 }; /* the percentage of a grid that words can be counted on to fill */

/* For one list, beside a percent of difference from its comfortable area. */
enum { COST_TOO_FULL = 500, COST_PAST_ROOM = 700, COST_LONG_WORD = 120, COST_SHRINKING = 30 };

typedef struct need {
    int letters, longest, area;
    wg_size room;
} need;

static need need_of(wg_demand demand, int level)
{
    const wg_list *list = demand.list;
    uint64_t letters = 0;
    need own = {.room = demand.room};
    for (size_t i = 0; i < list->count; i++) {
        letters += (uint64_t)list->words[i].length;
        own.longest = WG_MAX(own.longest, list->words[i].length);
    }
    own.letters =
        (int)WG_MIN(letters * demand.count / WG_MAX(list->count, 1), MOST_SIDE * MOST_SIDE * 2);
    own.area =
        WG_MAX(wg_comfortable_area(own.letters, wg_growth_of(level)), LEAST_SIDE * LEAST_SIDE);
    return own;
}

static int cost_of(need own, int width, int height)
{
    int area = width * height;
    if (100 * own.letters > FULL * area)
        return COST_TOO_FULL;
    bool is_past_room = own.room.width && (width > own.room.width || height > own.room.height);
    return is_past_room * COST_PAST_ROOM + (own.longest > WG_MAX(width, height)) * COST_LONG_WORD +
           WG_MIN(100 * abs(area - own.area) / own.area, 100) +
           100 * abs(width - height) / WG_MAX(width, height);
}

/* A side is one of the ladder's, or all that some page has room for. */
static uint64_t sides_to_try(const need *needs, size_t count, bool is_width)
{
    static const int ladder[] = {LEAST_SIDE, 10, 12, 15, 18, 21, 25, 30, 35, MOST_SIDE};
    uint64_t sides = 0;
    for (size_t i = 0; i < WG_COUNT(ladder); i++)
        sides |= UINT64_C(1) << ladder[i];
    for (size_t i = 0; i < count; i++)
        sides |=
            UINT64_C(1) << WG_MIN(is_width ? needs[i].room.width : needs[i].room.height, MOST_SIDE);
    return sides;
}

wg_size wg_usual_size(const wg_demand *demands, size_t count, int level, wg_size easier)
{
    need needs[MOST_WEIGHED];
    size_t weighed = WG_MIN(count, MOST_WEIGHED);
    for (size_t i = 0; i < weighed; i++)
        needs[i] = need_of(demands[i * count / weighed], level);
    wg_size best = {0};
    int least = COST_TOO_FULL * (int)weighed;
    uint64_t widths = sides_to_try(needs, weighed, true),
             heights = sides_to_try(needs, weighed, false);
    for (int height = LEAST_SIDE; height <= MOST_SIDE; height++)
        for (int width = LEAST_SIDE; width <= MOST_SIDE; width++) {
            int cost = widths >> width & heights >> height & 1 ? 0 : least;
            cost +=
                (width < easier.width || height < easier.height) * COST_SHRINKING * (int)weighed;
            for (size_t i = 0; i < weighed && cost < least; i++)
                cost += cost_of(needs[i], width, height);
            if (cost < least) {
                least = cost;
                best = (wg_size){width, height, false};
            }
        }
    return best;
}
