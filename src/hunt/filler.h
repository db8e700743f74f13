/* Which letters go between the words, and how often. */
#ifndef WG_HUNT_FILLER_H
#define WG_HUNT_FILLER_H

#include "core/random.h"
#include "words/list.h"

typedef struct wg_filler {
    wg_cell *letters; /* each once; the first `own` are those that the words use */
    uint32_t count, own;
    wg_cell *bag;  /* each as often as its weight */
    uint16_t mask; /* 1 less than the bag's size, which is a power of two */
    bool *has;     /* by cell */
} wg_filler;

typedef enum wg_filler_kind {
    WG_USUAL_LETTERS, /* as often as in their language */
    WG_LETTERS_ALIKE, /* all as often */
    WG_FIRST_LETTERS, /* the usual, but far more of those that the words start with */
    WG_OWN_LETTERS,   /* only those of the words, and as often */
    WG_SPARE_LETTERS  /* none of the words' own: letters between numbers, and digits between letters
                       */
} wg_filler_kind;

/* For a value of the option filler. */
wg_filler_kind wg_filler_kind_of(int filler);

/* Takes the alphabets of the list's scripts, adding them to its own, and all the letters of its
 * words, so that no letter gives a word away. A letter that is a listed or blocked word by itself
 * is left out, and so are those of `avoided`, which may be NULL. That can leave none. */
wg_status wg_filler_build(wg_filler *filler, wg_pool *pool, wg_list *list, const wg_list *blocked,
                          wg_filler_kind kind, const char *avoided, wg_error *error);

/* A letter, from some random bits. */
static inline wg_cell wg_filler_draw(const wg_filler *filler, uint16_t bits)
{
    return filler->bag[bits & filler->mask];
}

#endif
