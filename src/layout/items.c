#include "layout/items.h"

#include "layout/figure.h"
#include "util/buffer.h"
#include "words/anagram.h"
#include "words/headword.h"
#include "words/pictures.h"
#include "words/riddle.h"

wg_items wg_new_items(wg_document *document, size_t count)
{
    wg_list_item *at = WG_NEW(&document->texts, wg_list_item, count);
    return (wg_items){.at = at, .count = at ? count : 0};
}

/* NULL if there is none.  */
static const char *riddle_of(wg_flow *flow, const wg_list *list, const wg_word *word)
{
    wg_document *document = flow->document;
    wg_buffer clue = {0}, lengths = {0};
    const char *riddle = NULL;
    if (wg_write_riddle(&list->rules, word, &clue))
        riddle = wg_printable(document, wg_keep(document, wg_span_of(wg_buffer_text(&clue))));
    if (riddle && !wg_is_sum(word)) {
        wg_write_lengths(&list->rules, word, ",\u00A0", &lengths);
        riddle = wg_format(document, "%s\u00A0(%s)", riddle, wg_buffer_text(&lengths));
    }
    document->texts.failed |= clue.failed || lengths.failed;
    wg_buffer_free(&clue);
    wg_buffer_free(&lengths);
    return riddle;
}

bool wg_listing_hides(wg_listing listing, bool has_clue, bool has_picture)
{
    if (listing.form == WG_LIST_NONE)
        return has_picture || !listing.has_pictures;
    return listing.form == WG_LIST_ANAGRAMS ||
           (listing.form == WG_LIST_CLUES && (has_clue || has_picture));
}

static const char *as_listed(const wg_flow *flow, const char *word)
{
    wg_document *document = flow->document;
    return wg_printable(document, document->options->list_capitals
                                      ? wg_in_capitals(document, flow->language, word)
                                      : word);
}

static wg_list_item item_of(wg_flow *flow, const wg_list *list, size_t index, wg_listing listing,
                            const char *anagram)
{
    wg_document *document = flow->document;
    const wg_word *word = &list->words[index];
    const char *riddle = listing.form == WG_LIST_CLUES ? riddle_of(flow, list, word) : anagram;
    wg_list_item item = {.picture =
                             listing.has_pictures ? wg_picture_of(list->language->tag, word) : NULL,
                         .text = as_listed(flow, word->text)};
    if (word->headword)
        item.underlined = wg_headword_in(item.text, as_listed(flow, word->headword));
    if (listing.form == WG_LIST_BOTH) {
        item.lead = item.text;
        item.text = wg_printable(document, word->clue);
    }
    if (!wg_listing_hides(listing, riddle, item.picture))
        return item;
    if (index > 0 || !(listing.support & WG_SUPPORT_EXAMPLE))
        return (wg_list_item){.picture = item.picture, .text = riddle, .blank = word->length};
    const char *answer = as_listed(flow, wg_hidden_text(word));
    item.text = riddle ? wg_format(document, "%s %s", riddle, answer) : answer;
    item.underlined = wg_span_after(wg_span_of(item.text),
                                    strlen(item.text) - WG_MIN(strlen(item.text), strlen(answer)));
    return item;
}

wg_items wg_items_of(wg_flow *flow, const wg_list *list, wg_listing listing)
{
    wg_document *document = flow->document;
    size_t count = listing.form != WG_LIST_NONE || listing.has_pictures ? wg_count_listed(list) : 0;
    wg_options cased = *document->options;
    cased.letter_case = wg_case_of(document);
    const char **anagrams =
        listing.form == WG_LIST_ANAGRAMS ? wg_anagrams_of(list, &cased, &document->texts) : NULL;
    wg_items items = wg_new_items(document, count);
    items.are_numbered = listing.form == WG_LIST_CLUES && !wg_is_list_of_sums(list);
    items.count = 0;
    for (size_t i = 0; items.at && i < count; i++) {
        size_t times = listing.form == WG_LIST_WORDS ? wg_times_listed(list, i) : 1;
        if (!times)
            continue;
        wg_list_item *item = &items.at[items.count++];
        *item =
            item_of(flow, list, i, listing, anagrams ? wg_printable(document, anagrams[i]) : NULL);
        if (items.are_numbered)
            item->lead = wg_format(document, "%zu.", i + 1);
        if (times > 1)
            *item = (wg_list_item){.picture = item->picture,
                                   .text = wg_format(document, "%s\u00A0×%zu", item->text, times)};
    }
    items.are_phrases = listing.form == WG_LIST_CLUES || listing.form == WG_LIST_BOTH;
    items.has_boxes = listing.form == WG_LIST_WORDS && document->style->has_tick_boxes;
    wg_measure_items(document, &items);
    return items;
}
