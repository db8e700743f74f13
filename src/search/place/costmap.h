/* The price of putting a word at every spot of a grid at once.
 *
 * Each placed word has a weight. A spot costs the weights of the words that would have to go,
 * less a bonus for each letter that it shares. A word on another axis meets the spot in at most
 * one cell, so its weight can be charged to that cell. A word on the same axis is charged once
 * too: where it begins, or at the spot's first cell if it began earlier. The price is then a plain
 * sum along the spot, and neighbouring spots add up side by side in vector lanes.
 *
 * Cells have a price too. One that stays empty, as corners and awkward gaps do, earns a discount
 * that draws words to it.
 *
 * Sums wrap at 16 bits. That could misjudge a spot but never break a placement. */
#ifndef WG_SEARCH_PLACE_COSTMAP_H
#define WG_SEARCH_PLACE_COSTMAP_H

#include "core/random.h"
#include "search/place/placement.h"

typedef struct wg_axis_costs {
    uint16_t *room;   /* cells from here to the wall */
    uint16_t *across; /* the weight of the words on other axes that use the cell */
    uint16_t *along;  /* of the word that runs from here to the next cell */
    uint16_t *begins, *ends;
} wg_axis_costs;

typedef struct wg_costmap {
    const wg_placement *placement;
    wg_axis_costs axes[WG_AXES];
    uint16_t *neglect; /* by cell: how long it has lately been empty */
    uint16_t *rent;    /* by cell: the price that follows from that */
    uint16_t *noise;
} wg_costmap;

/* Returns false without memory. */
bool wg_costmap_init(wg_costmap *map, wg_pool *pool, const wg_placement *placement,
                     wg_random *random);

/* Adds to the weight of a placed word; a negative amount takes away. */
void wg_costmap_charge(wg_costmap *map, uint32_t word, int amount);

/* Lowers the price of the cells that are empty now, and lets older discounts fade. */
void wg_costmap_review_rents(wg_costmap *map);

typedef struct wg_bid {
    uint32_t word;
    int limit;                     /* a spot must cost less */
    int bonus;                     /* for each shared cell */
    int surcharges[WG_DIRECTIONS]; /* WG_BARRED where the direction is not allowed */
} wg_bid;

enum { WG_BARRED = -1 };

/* The cheapest spot; in a large grid, within a random band of rows. Its start is 0 if there is
 * none within the limit. Subtracts the work done from *steps. */
wg_spot wg_costmap_cheapest(const wg_costmap *map, const wg_bid *bid, wg_random *random,
                            int64_t *steps);

#endif
