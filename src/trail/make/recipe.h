/* What stays the same for all the trails of one list. */
#ifndef WG_TRAIL_MAKE_RECIPE_H
#define WG_TRAIL_MAKE_RECIPE_H

#include "core/options.h"
#include "hunt/shape.h"
#include "words/list.h"

typedef struct wg_trail_recipe {
    wg_pool pool;
    wg_options options; /* whose texts are borrowed */
    wg_list *source, *blocked;
    wg_shape shape;
    bool has_filler;
    uint32_t span; /* the index of that word, or WG_NO_SPAN */
    size_t pick;   /* the words that each is to have, or 0 for all or for as many as fill it */
    wg_size size;  /* or 0, if it is to suit the words */
    bool chooses;  /* words to fill that size exactly */
} wg_trail_recipe;

#endif
