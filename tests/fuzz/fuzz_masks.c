/* Shapes from text and PNG files, as far as a puzzle in that shape. */
#include "fuzz.h"

#include "host/print/mask.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    wg_buffer file = {0}, mask = {0};
    wg_list *list;
    wg_maker *maker = NULL;
    wg_search *puzzle = NULL;
    wg_buffer_append(&file, bytes, size);
    MUST(wg_options_set(options, "no-block", "yes", &error));
    MUST(wg_options_set(options, "size", size % 2 ? "auto" : "9x7", &error));
    MUST(wg_list_read(options, "list", "ox", 2, &list, &error));
    if (accepted(wg_mask_from_file("mask", &file, &mask, &error)) &&
        accepted(wg_options_set(options, "mask", mask.data, &error)) &&
        accepted(wg_maker_new(list, options, &maker, &error)) &&
        accepted(wg_maker_make(maker, 1, &puzzle, &error)))
        MUST(wg_search_validate(puzzle, &error));
    wg_search_free(puzzle);
    wg_maker_free(maker);
    wg_list_free(list);
    wg_buffer_free(&mask);
    wg_buffer_free(&file);
}
