/* Putting a hunt's words in alphabetical order. Those that aren't listed stay last. */
#include "hunt/members.h"
#include "util/error.h"
#include "words/letters/letters.h"

#include <stdlib.h>

typedef struct entry {
    const wg_hunt *hunt;
    wg_collator *collate;
    size_t word;
} entry;

static int compare_plainly(const char *language, const char *first, const char *second)
{
    (void)language;
    wg_span a = wg_span_of(first), b = wg_span_of(second);
    int order = 0;
    while (!order && (a.size || b.size))
        order = (int)wg_small_letter(wg_span_next(&a)) - (int)wg_small_letter(wg_span_next(&b));
    return order;
}

static int compare(const void *left, const void *right)
{
    const entry *a = left, *b = right;
    const wg_list *list = a->hunt->list;
    int order = a->collate(list->language->tag, wg_list_headword(list, a->word),
                           wg_list_headword(list, b->word));
    return order ? order : (a->word > b->word) - (a->word < b->word);
}

static wg_status fill(wg_list *sorted, wg_hunt *hunt, entry *entries, wg_collator *collate,
                      wg_error *error)
{
    const wg_list *list = hunt->list;
    size_t size = hunt->lie->place_size;
    char *places = wg_pool_alloc(&hunt->pool, list->count, size);
    if (!places)
        return WG_OUT_OF_MEMORY(error);
    for (size_t i = 0; i < list->count; i++)
        entries[i] = (entry){hunt, collate ? collate : compare_plainly, i};
    qsort(entries, wg_count_listed(list), sizeof *entries, compare);
    wg_list_retitle(sorted, list->title);
    sorted->language = list->language;
    sorted->rtl = list->rtl;
    sorted->unlisted = list->unlisted;
    WG_TRY(wg_alphabet_copy(&sorted->alphabet, &list->alphabet, error));
    for (size_t i = 0; i < list->count; i++) {
        WG_TRY(wg_list_add(sorted, &list->words[entries[i].word], error));
        memcpy(places + i * size, (const char *)hunt->places + entries[i].word * size, size);
    }
    hunt->places = places;
    return WG_OK;
}

wg_status wg_hunt_sort(void *own, wg_collator *collate, wg_error *error)
{
    wg_hunt *hunt = own;
    wg_list *sorted = wg_list_new(&hunt->list->rules);
    entry *entries = calloc(hunt->list->count, sizeof *entries);
    wg_status status =
        sorted && entries ? fill(sorted, hunt, entries, collate, error) : WG_OUT_OF_MEMORY(error);
    free(entries);
    wg_list_free(status == WG_OK ? hunt->list : sorted);
    if (status == WG_OK)
        hunt->list = sorted;
    return status;
}
