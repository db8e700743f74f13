/* Hands the puzzles of an edition to JavaScript. web/module/batch.ts is the other side of this
 * file.
 *
 * To write a word search as JSON and parse it takes longer than to make it. So one that differs
 * from the last only in its number, its cells and its places goes as just those. */
#include "host.h"

#include "puzzle/puzzle.h"
#include "search/puzzle.h"

WEB_IMPORT("takePuzzle") void js_take_puzzle(const char *json, size_t size);
WEB_IMPORT("takeSibling")
void js_take_sibling(double number, const wg_cell *first, int stride, const wg_place *places);

typedef struct batch {
    const wg_options *options;
    wg_puzzle model; /* the last that went whole; while it is held, no other list has its address */
    wg_buffer scratch;
} batch;

static bool are_siblings(const wg_puzzle *one, const wg_puzzle *other)
{
    const wg_hunt *a = one->own, *b = other->own;
    return wg_puzzle_search(one) && wg_puzzle_search(other) && one->looks == other->looks &&
           a->list == b->list && a->grid.width == b->grid.width &&
           a->grid.height == b->grid.height && a->rule == b->rule && a->twists == b->twists &&
           a->seed == b->seed && !a->message && !b->message;
}

static wg_status give_sibling(batch *self, const wg_search *search, wg_error *error)
{
    const wg_hunt *hunt = &search->hunt;
    wg_place *places =
        (void *)wg_buffer_reserve(&self->scratch, hunt->list->count * sizeof *places);
    if (!places)
        return WG_OUT_OF_MEMORY(error);
    for (size_t i = 0; i < hunt->list->count; i++)
        places[i] = wg_search_place(search, i, 0);
    js_take_sibling((double)hunt->number, hunt->grid.cells + wg_grid_index(&hunt->grid, 0, 0),
                    hunt->grid.stride, places);
    return WG_OK;
}

/* The text of each cell goes with it, for its siblings. */
static wg_status give_whole(batch *self, const wg_puzzle *puzzle, wg_error *error)
{
    const wg_search *search = wg_puzzle_search(puzzle);
    wg_json json = {.out = &self->scratch};
    wg_json_object(&json, NULL);
    WG_TRY(wg_puzzle_write(puzzle, self->options, wg_json_raw(&json, "puzzle"), error));
    wg_json_array(&json, "letters");
    for (size_t cell = 0; search && cell < search->hunt.list->alphabet.count; cell++)
        wg_json_string(&json, NULL,
                       cell < WG_FIRST_LETTER ? NULL
                                              : search->hunt.list->alphabet.letters[cell].text);
    wg_json_end(&json);
    wg_json_end(&json);
    WG_TRY(wg_buffer_finish(json.out, error));
    js_take_puzzle(json.out->data, json.out->size);

    wg_puzzle_release(self->model);
    self->model =
        (wg_puzzle){puzzle->kind, puzzle->kind->copy(puzzle->own), wg_looks_retain(puzzle->looks)};
    return self->model.own ? WG_OK : WG_OUT_OF_MEMORY(error);
}

static wg_status give(void *context, const wg_puzzle *puzzle, wg_error *error)
{
    batch *self = context;
    self->scratch.size = 0;
    return are_siblings(&self->model, puzzle) ? give_sibling(self, wg_puzzle_search(puzzle), error)
                                              : give_whole(self, puzzle, error);
}

wg_status web_give_puzzles(const wg_edition *edition, const wg_options *options, wg_error *error)
{
    batch self = {.options = options};
    wg_status status = wg_edition_make(edition, give, &self, error);
    wg_puzzle_release(self.model);
    wg_buffer_free(&self.scratch);
    return status;
}
