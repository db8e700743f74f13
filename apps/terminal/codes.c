/* Making a puzzle straight into its share code. */
#include "terminal/play.h"

wg_status terminal_make_code(const wg_list *list, const wg_options *options, uint64_t number,
                             wg_buffer *code, wg_error *error)
{
    wg_maker *maker;
    wg_search *puzzle = NULL;
    wg_status status = wg_maker_new(list, options, &maker, error);
    if (status == WG_OK)
        status = wg_maker_make(maker, number, &puzzle, error);
    if (status == WG_OK)
        status = wg_search_write_code(puzzle, code, error);
    wg_search_free(puzzle);
    wg_maker_free(maker);
    return status;
}

wg_status terminal_deal_code(const wg_dictionary *dictionary, const wg_options *options,
                             uint64_t number, wg_buffer *code, wg_error *error)
{
    wg_scramble *puzzle;
    WG_TRY(wg_scramble_deal(dictionary, options, number, &puzzle, error));
    wg_status status = wg_scramble_write_code(puzzle, code, error);
    wg_scramble_free(puzzle);
    return status;
}
