/* A hunt as JSON. */
#include "hunt/members.h"
#include "hunt/twists.h"

void wg_hunt_write_json(const void *own, const char *extras, wg_json *json)
{
    (void)extras;
    const wg_hunt *hunt = own;
    const wg_list *list = hunt->list;
    const wg_grid *grid = &hunt->grid;
    wg_saved_begin(json, hunt->lie->kind, list->title, list->language->tag, hunt->seed,
                   hunt->number);
    hunt->lie->write_rule(hunt, json);
    for (const wg_twist *twist = wg_twists; twist->name; twist++)
        wg_json_string(json, twist->name, hunt->twists & twist->bit ? twist->value : NULL);
    wg_json_array(json, "grid");
    for (int row = 0; row < grid->height; row++)
        wg_cells_write_json(&list->alphabet, grid->cells + wg_grid_index(grid, row, 0), grid->width,
                            json, NULL);
    wg_json_end(json);
    wg_json_array(json, "words");
    for (size_t i = 0; i < list->count; i++) {
        wg_word_open_json(list, i, json);
        hunt->lie->write_place(hunt, i, json);
        if (i >= wg_count_listed(list))
            wg_json_flag(json, "bonus", true);
        wg_json_end(json);
    }
    wg_json_end(json);
    if (hunt->message) {
        wg_cells_write_json(&list->alphabet, hunt->message, hunt->message_length, json, "message");
        wg_json_string(json, "message_text", hunt->message_text);
        wg_json_string(json, "message_fit", hunt->message_is_first ? "first" : NULL);
    }
}
