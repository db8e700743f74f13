/* Words are drawn until few cells are left. A table of the sums that the next ones can make, with a
 * bit for each number of words that makes it, then settles the rest. */
#include "trail/make/choose.h"

#include "util/number.h"

#include <stdlib.h>

enum { FEW_CELLS = 96, MOST_WEIGHED = 96, MOST_WORDS = 64 };

typedef uint64_t sums[FEW_CELLS + 1];

static int nearest_count(uint64_t counts, int wanted)
{
    int best = -MOST_WORDS * MOST_WORDS;
    for (int count = 0; count < MOST_WORDS; count++)
        if (counts >> count & 1 && abs(count - wanted) < abs(best - wanted))
            best = count;
    return best;
}

/* Moves the chosen ones to the front of the pack. With `wanted` below 0, any number will do. */
static size_t settle(const wg_list *list, uint32_t *pack, int size, int cells, int wanted,
                     sums *table)
{
    int used = 0;
    table[0][0] = 1;
    for (; used < size && !(wanted < 0 ? table[used][cells] : table[used][cells] >> wanted & 1);
         used++)
        for (int sum = 0, length = list->words[pack[used]].length; sum <= cells; sum++)
            table[used + 1][sum] =
                table[used][sum] | (sum >= length ? table[used][sum - length] << 1 : 0);
    while (!table[used][cells])
        cells--;
    int count = nearest_count(table[used][cells], WG_MAX(wanted, 0));
    uint32_t taken[MOST_WORDS];
    for (int left = count; left > 0 && used-- > 0;)
        if (!(table[used][cells] >> left & 1))
            cells -= list->words[taken[--left] = pack[used]].length;
    memcpy(pack, taken, (size_t)count * sizeof *taken);
    return (size_t)count;
}

size_t wg_choose_to_fill(const wg_list *list, int cells, size_t wanted, uint32_t first,
                         const bool *shunned, wg_random *random, uint32_t *chosen)
{
    size_t count = 0;
    for (uint32_t word = 0; word < list->count; word++)
        chosen[word] = word;
    if (first < list->count) {
        chosen[first] = 0;
        chosen[count++] = first;
        cells -= list->words[first].length;
    }
    for (size_t i = count; i < list->count; i++)
        wg_random_draw(random, chosen, i, list->count);
    for (size_t i = count, front = count; i < list->count; i++) {
        uint32_t word = chosen[i];
        if (shunned[word])
            continue;
        chosen[i] = chosen[front];
        chosen[front++] = word;
    }
    while (cells > FEW_CELLS && count < list->count)
        cells -= list->words[chosen[count++]].length;
    sums *table = calloc(MOST_WEIGHED + 1, sizeof *table);
    if (!table)
        return SIZE_MAX;
    int more = wanted ? (int)WG_MIN(wanted - WG_MIN(wanted, count), MOST_WORDS - 1) : -1;
    count += settle(list, chosen + count, (int)WG_MIN(list->count - count, MOST_WEIGHED),
                    WG_MAX(WG_MIN(cells, FEW_CELLS), 0), more, table);
    free(table);
    qsort(chosen, count, sizeof *chosen, wg_compare_indices);
    return count;
}
