#include "hunt/hunt.h"

#include "core/random.h"
#include "hunt/twists.h"

wg_hunt *wg_hunt_new(const wg_lie *lie, wg_list *list, int width, int height)
{
    wg_hunt *hunt = wg_pool_new_owner(sizeof *hunt);
    if (!hunt)
        return NULL;
    hunt->lie = lie;
    hunt->list = wg_list_retain(list);
    hunt->places = wg_pool_alloc(&hunt->pool, list->count, lie->place_size);
    if (hunt->places && wg_grid_init(&hunt->grid, &hunt->pool, width, height))
        return hunt;
    wg_hunt_free(hunt);
    return NULL;
}

void *wg_hunt_copy(const void *hunt)
{
    const wg_hunt *own = hunt;
    wg_hunt *copy = wg_hunt_new(own->lie, own->list, own->grid.width, own->grid.height);
    if (!copy)
        return NULL;
    memcpy(copy->grid.cells, own->grid.cells, (size_t)own->grid.size * sizeof(wg_cell));
    memcpy(copy->places, own->places, own->list->count * own->lie->place_size);
    copy->rule = own->rule;
    copy->twists = own->twists;
    copy->seed = own->seed;
    copy->number = own->number;
    if (own->message) {
        copy->message_text = wg_pool_string(&copy->pool, own->message_text);
        copy->message_length = own->message_length;
        copy->message_is_first = own->message_is_first;
        copy->message =
            wg_pool_copy(&copy->pool, own->message, (size_t)own->message_length * sizeof(wg_cell));
    }
    if (!copy->pool.failed)
        return copy;
    wg_hunt_free(copy);
    return NULL;
}

void wg_hunt_free(void *hunt)
{
    wg_hunt *own = hunt;
    if (own) {
        wg_list_free(own->list);
        wg_pool_free(&own->pool);
    }
}

void wg_hunt_mark_words(const wg_hunt *hunt, uint8_t *in_word)
{
    wg_cells cells;
    for (size_t word = 0; word < hunt->list->count; word++) {
        hunt->lie->locate(hunt, word, hunt->list->words[word].length, &cells);
        for (int i = 0; i < cells.count; i++)
            in_word[cells.at[i]] = 1;
    }
}

uint64_t wg_hunt_digest(const void *hunt)
{
    const wg_grid *grid = &((const wg_hunt *)hunt)->grid;
    return wg_hash(grid->cells, (size_t)grid->size * sizeof *grid->cells);
}

wg_facts wg_hunt_describe(const void *hunt)
{
    const wg_hunt *own = hunt;
    const wg_list *list = own->list;
    wg_facts facts = {list->title,
                      list->language->tag,
                      list->rtl,
                      own->number,
                      list,
                      {own->lie->how_to[0], own->lie->how_to[1]},
                      &list->alphabet,
                      false};
    const char **next = facts.how_to + (own->lie->how_to[1] ? 2 : 1);
    if (own->message)
        *next++ = "label.how-to-message";
    if (list->unlisted)
        *next++ = "label.how-to-bonus";
    for (const wg_twist *twist = wg_twists; twist->name; twist++)
        if (own->twists & twist->bit && twist->how_to)
            *next++ = twist->how_to;
    return facts;
}

int wg_hunt_width(const wg_hunt *hunt)
{
    return hunt->grid.width;
}

int wg_hunt_height(const wg_hunt *hunt)
{
    return hunt->grid.height;
}

const char *wg_hunt_cell(const wg_hunt *hunt, int row, int col)
{
    const wg_grid *grid = &hunt->grid;
    if (!wg_grid_has(grid, row, col))
        return NULL;
    wg_cell cell = grid->cells[wg_grid_index(grid, row, col)];
    return cell == WG_WALL ? NULL : hunt->list->alphabet.letters[cell].text;
}

const wg_list *wg_hunt_words(const wg_hunt *hunt)
{
    return hunt->list;
}

wg_track wg_hunt_track(const wg_hunt *hunt, size_t word)
{
    wg_cells cells = wg_hunt_cells(hunt, word);
    wg_track track = {.count = (size_t)cells.count};
    for (int i = 0; i < cells.count; i++)
        track.at[i] = (wg_position){wg_grid_row(&hunt->grid, cells.at[i]),
                                    wg_grid_col(&hunt->grid, cells.at[i])};
    return track;
}

const char *wg_hunt_message(const wg_hunt *hunt)
{
    return hunt->message_text;
}

bool wg_hunt_winds(const wg_hunt *hunt)
{
    return hunt->lie->winds;
}
