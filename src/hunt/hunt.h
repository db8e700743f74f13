/* What a word search and a trail have in common: a list, hidden in a grid. All that stores, prints
 * and plays one is in this folder, and asks a wg_lie how the words lie. */
#ifndef WG_HUNT_HUNT_H
#define WG_HUNT_HUNT_H

#include "core/grid.h"
#include "kind/kind.h"

#include <wordgrid/hunt.h>

/* A grid as it stands on the page. */
typedef struct wg_placed_grid {
    const wg_device *device;
    const wg_grid *grid;
    wg_point origin; /* the top left of the first cell */
    double cell;
} wg_placed_grid;

/* A word's cells, as indices of the grid. */
typedef struct wg_cells {
    int count, at[WG_MAX_WORD_CELLS];
} wg_cells;

/* How the words of one kind lie. */
typedef struct wg_lie {
    const char *kind, *how_to[2];
    char code_letter, game_letter;
    bool winds;
    size_t place_size;
    void (*locate)(const wg_hunt *hunt, size_t word, int length, wg_cells *cells);
    bool (*allows)(const wg_hunt *hunt, const wg_cells *cells); /* as a route, if it winds */

    /* Storing. `get_place` returns the word's length, or 0 if the code is damaged. */
    void (*write_rule)(const wg_hunt *hunt, wg_json *json);
    wg_status (*load_rule)(wg_hunt *hunt, wg_value root, wg_error *error);
    void (*write_place)(const wg_hunt *hunt, size_t word, wg_json *json);
    wg_status (*load_place)(wg_hunt *hunt, size_t word, wg_value entry, wg_error *error);
    void (*put_place)(const wg_hunt *hunt, size_t word, wg_code_writer *code);
    int (*get_place)(wg_hunt *hunt, size_t word, wg_code_reader *code);

    /* Showing. `instruct` sets the instruction and the arrows, and needs no grid. */
    void (*instruct)(const wg_flow *flow, const wg_hunt *hunt, wg_content *content);
    wg_sentence (*explain)(const wg_hunt *hunt, const char *language); /* to a player */
    void (*tell_place)(const wg_hunt *hunt, size_t word, wg_buffer *out);
    void (*draw_word)(const wg_placed_grid *on, const wg_hunt *hunt, size_t word, wg_colour fill);
} wg_lie;

struct wg_hunt {
    wg_pool pool;
    const wg_lie *lie;
    wg_list *list; /* the words, the title and the alphabet */
    wg_grid grid;
    void *places;    /* by word, each of the lie's own type */
    unsigned rule;   /* how they may run, in the lie's own terms and in 8 bits */
    unsigned twists; /* see twists.h */
    uint64_t seed, number;
    const char *message_text; /* as typed, or NULL */
    const wg_cell *message;
    int message_length;
    bool message_is_first; /* and filler follows it */
};

/* A puzzle with an empty grid and no word placed, or NULL. It keeps a reference to the list. */
wg_hunt *wg_hunt_new(const wg_lie *lie, wg_list *list, int width, int height);

/* NULL without memory. The original may be a draft, whose parts are borrowed. */
void *wg_hunt_copy(const void *hunt);
void wg_hunt_free(void *hunt);

static inline wg_cells wg_hunt_cells(const wg_hunt *hunt, size_t word)
{
    wg_cells cells;
    hunt->lie->locate(hunt, word, hunt->list->words[word].length, &cells);
    return cells;
}

static inline bool wg_cells_include(const wg_cells *cells, int index)
{
    for (int i = 0; i < cells->count; i++)
        if (cells->at[i] == index)
            return true;
    return false;
}

/* Sets the flag of each cell that a word uses. There is a flag for each index of the grid. */
void wg_hunt_mark_words(const wg_hunt *hunt, uint8_t *in_word);

uint64_t wg_hunt_digest(const void *hunt);
wg_facts wg_hunt_describe(const void *hunt);

#endif
