#include "search/place/letter_index.h"

bool wg_letter_index_build(wg_letter_index *index, wg_pool *pool, const wg_list *list,
                           const uint32_t *order, size_t count)
{
    /* Each count goes two places on, so that filling the uses leaves the starts in their places. */
    uint32_t *starts = index->starts = WG_NEW(pool, uint32_t, list->alphabet.count + 2);
    index->own = WG_NEW(pool, uint32_t *, list->count);
    if (pool->failed)
        return false;
    for (size_t rank = 0; rank < count; rank++)
        for (int i = 0; i < list->words[order[rank]].length; i++)
            starts[list->words[order[rank]].cells[i] + 2]++;
    for (size_t cell = 0; cell <= list->alphabet.count; cell++)
        starts[cell + 1] += starts[cell];
    size_t total = starts[list->alphabet.count + 1];
    uint32_t *own = WG_NEW(pool, uint32_t, total);
    index->uses = WG_NEW(pool, wg_letter_use, total);
    for (size_t rank = 0; rank < count && !pool->failed; rank++) {
        const wg_word *word = &list->words[order[rank]];
        index->own[order[rank]] = own;
        for (int i = 0; i < word->length; i++)
            index->uses[ *own++ = starts[word->cells[i] + 1]++] = (wg_letter_use){order[rank], i};
    }
    return !pool->failed;
}
