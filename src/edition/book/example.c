#include "edition/book/example.h"

#include "util/number.h"

enum { WORDS = 3, SIDE = 6 };

/* Returns whether the list has enough words that are short, and that the sheet doesn't hide. */
static bool choose_words(const wg_entry *entry, uint32_t chosen[WORDS])
{
    const wg_list *list = entry->facts.words;
    bool may_show = entry->listing.form != WG_LIST_CLUES && entry->listing.form != WG_LIST_ANAGRAMS;
    size_t count = 0;
    for (int length = 3; list && length <= SIDE && may_show; length++)
        for (uint32_t i = 0; i < wg_count_listed(list) && count < WORDS; i++)
            if (list->words[i].length == length)
                chosen[count++] = i;
    return count == WORDS;
}

static wg_status make(const wg_list *list, wg_options *plain, wg_puzzle *example, wg_report *report)
{
    WG_TRY(wg_options_set(plain, "size", wg_number_text(SIDE).text, &report->error));
    WG_TRY(wg_options_set(plain, "filler", "natural", &report->error));
    WG_TRY(wg_options_set(plain, "level", "easy", &report->error));
    WG_TRY(wg_options_set(plain, "placement", "apart", &report->error));
    void *maker = NULL;
    wg_status status = example->kind->prepare(list, plain, &maker, report);
    if (status == WG_OK)
        status = example->kind->make(maker, 1, (wg_variant){0}, &example->own, report);
    example->kind->free_maker(maker);
    return status;
}

wg_status wg_make_example(const wg_options *options, wg_entries entries, wg_puzzle *example,
                          wg_error *error)
{
    uint32_t chosen[WORDS];
    const wg_entry *entry = entries.at, *end = entry + entries.count;
    while (entry < end && !choose_words(entry, chosen))
        entry++;
    *example = (wg_puzzle){0};
    if (entry == end)
        return WG_OK;
    example->kind = entry->puzzle.kind;
    wg_report report = {0};
    wg_list *list = NULL;
    wg_options *plain = wg_options_new(options->services);
    wg_status status =
        plain ? wg_list_select(entry->facts.words, chosen, WORDS, &list, error) : WG_NO_MEMORY;
    if (status == WG_OK)
        status = make(list, plain, example, &report);
    wg_list_free(list);
    wg_options_free(plain);
    return status == WG_NO_MEMORY ? WG_OUT_OF_MEMORY(error) : WG_OK;
}
