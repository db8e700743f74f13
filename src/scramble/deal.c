/* Dealing words onto a board, and scrambling it. */
#include "core/error.h"
#include "scramble/dictionary.h"
#include "scramble/puzzle.h"

static wg_status check_request(const wg_dictionary *dictionary, int size, int scrambles,
                               wg_error *error)
{
    WG_TRY(wg_board_check_size(size, error));
    if (scrambles < 1 || scrambles > WG_MAX_SCRAMBLES)
        return WG_FAIL(error, WG_BAD_INPUT, "scrambles go from 1 up to the limit of 100,000");
    if (dictionary->shortest > size * size)
        return WG_FAIL(
            error, WG_NO_RESULT,
            "the dictionary's shortest word has %d letters but %d×%d has %d cells; use a "
            "larger size",
            dictionary->shortest, size, size, size * size);
    return WG_OK;
}

static void deal_words(const wg_dictionary *dictionary, int area, wg_draw *draw, void *context,
                       wg_cell *cells)
{
    for (int i = 0; i < area; i++)
        cells[i] = WG_BLANK;
    for (int used = 0; area - used >= wg_dictionary_room(dictionary);) {
        uint32_t word = draw(context, dictionary->count) % dictionary->count;
        int length = wg_dictionary_length(dictionary, word);
        if (length > area - used)
            continue;
        memcpy(cells + used, dictionary->cells + dictionary->starts[word],
               (size_t)length * sizeof *cells);
        used += length + 1;
    }
}

wg_status wg_scramble_deal_classic(const wg_dictionary *dictionary, int size, int scrambles,
                                   wg_draw *draw, void *context, wg_scramble **puzzle,
                                   wg_error *error)
{
    *puzzle = NULL;
    WG_TRY(check_request(dictionary, size, scrambles, error));
    wg_cell goal[WG_MAX_BOARD_CELLS];
    deal_words(dictionary, size * size, draw, context, goal);
    WG_TRY(wg_scramble_new(size, &dictionary->alphabet, goal, puzzle, error));
    for (int i = 0; i < 2 * scrambles; i++) {
        int line = (int)(draw(context, (uint32_t)size) % (uint32_t)size);
        wg_rotate((*puzzle)->start->cells, size, (wg_move){i % 2 == 1, line, 1});
    }
    return WG_OK;
}
