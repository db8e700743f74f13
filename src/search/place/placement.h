/* Words on a grid, and the test for strays.
 *
 * Two straight words share more than one cell exactly if they share a link: a pair of cells that
 * are neighbours on one axis. So each link has at most one owner, and an occurrence lies inside a
 * placed word exactly if its first and last links have the same one. */
#ifndef WG_SEARCH_PLACE_PLACEMENT_H
#define WG_SEARCH_PLACE_PLACEMENT_H

#include "core/grid.h"
#include "words/matcher.h"

/* Where a word lies. A `start` of 0, which is a wall, means nowhere. */
typedef struct wg_spot {
    int start, direction;
} wg_spot;

/* Cells along an axis, from the lowest index. */
typedef struct wg_run {
    int first, length, axis;
} wg_run;

#define WG_NO_WORD UINT32_MAX

typedef struct wg_placement {
    wg_pool pool;
    const wg_list *list;
    const wg_matcher *matcher;
    wg_grid grid;
    int steps[WG_AXES];
    uint8_t *cover;             /* how many words use each cell */
    uint32_t (*links)[WG_AXES]; /* 1 + the word that runs from each cell to the next, or 0 */
    wg_spot *spots;             /* by word */
    int area, covered;          /* cells inside the shape, and those in words */
    int uses[WG_DIRECTIONS];
    bool is_apart; /* no two words may share a cell */
} wg_placement;

/* An empty rectangle, or NULL. */
wg_placement *wg_placement_new(const wg_list *list, const wg_matcher *matcher, int width,
                               int height);
void wg_placement_free(wg_placement *placement);

static inline wg_run wg_placement_run(const wg_placement *placement, uint32_t word, wg_spot spot)
{
    int length = placement->list->words[word].length, axis = wg_axis_of(spot.direction);
    int back = wg_is_backward(spot.direction) ? (length - 1) * placement->steps[axis] : 0;
    return (wg_run){spot.start - back, length, axis};
}

/* The number of cells that the word would share there, or -1 if it doesn't fit. */
int wg_placement_fit(const wg_placement *placement, uint32_t word, wg_spot spot);

/* The word must fit. */
void wg_placement_place(wg_placement *placement, uint32_t word, wg_spot spot);
void wg_placement_lift(wg_placement *placement, uint32_t word);

/* How many cells of a placed word are shared. */
int wg_placement_shared(const wg_placement *placement, uint32_t word);

/* Empties the cells that no word uses. */
void wg_placement_erase_filler(wg_placement *placement);

/* A word of several cells, other than `except`, that uses a cell; or WG_NO_WORD. */
uint32_t wg_placement_word_at(const wg_placement *placement, int cell, uint32_t except);

/* Whether an occurrence of a word does not lie wholly inside one placed word. */
static inline bool wg_placement_is_stray(const wg_placement *placement, wg_run run)
{
    if (run.length == 1)
        return !placement->cover[run.first];
    uint32_t owner = placement->links[run.first][run.axis];
    return !owner ||
           owner !=
               placement
                   ->links[run.first + (run.length - 2) * placement->steps[run.axis]][run.axis];
}

/* Looks for a stray that uses a given cell, or a cell of a placed word. */
bool wg_placement_stray_at(const wg_placement *placement, int cell, wg_run *stray);
bool wg_placement_stray_by(const wg_placement *placement, uint32_t word, wg_run *stray);

#endif
