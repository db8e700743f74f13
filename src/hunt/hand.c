#include "hunt/hand.h"

#include "core/random.h"
#include "util/number.h"
#include "words/letters/vowels.h"

#include <stdlib.h>

/* Puzzles are dealt their words from a shuffled pack, so that they share as few as can be. The pack
 * is shuffled again when it runs short, unless it is too small for two hands: then it goes round.
 */
uint32_t *wg_deal_hand(size_t count, size_t pick, uint64_t seed, uint64_t number)
{
    size_t hands = count / pick > 1 ? count / pick : count;
    uint32_t *hand = calloc(pick + count, sizeof *hand);
    if (!hand)
        return NULL;
    uint32_t *pack = hand + pick;
    wg_random random = wg_random_stream(~seed, (number - 1) / hands);
    for (uint32_t word = 0; word < count; word++)
        pack[word] = word;
    for (size_t i = 0; i < count; i++)
        wg_random_draw(&random, pack, i, count);
    for (size_t i = 0; i < pick; i++)
        hand[i] = pack[((number - 1) % hands * pick + i) % count];
    qsort(hand, pick, sizeof *hand, wg_compare_indices);
    return hand;
}

wg_status wg_select_for_hunt(const wg_list *source, const uint32_t *chosen, size_t count,
                             size_t unlisted, uint64_t seed, wg_list **list, wg_error *error)
{
    if (!unlisted)
        return wg_list_select(source, chosen, count, list, error);
    if (unlisted >= count)
        return WG_FAIL_OPTION(error, WG_BAD_INPUT, "bonus",
                              "too-few-words.bonus bonus=%zu count=%zu", unlisted, count);
    uint32_t *order = calloc(count, sizeof *order);
    if (!order)
        return WG_OUT_OF_MEMORY(error);
    wg_random random = wg_random_stream(seed, count);
    for (size_t i = 0, listed = 0, hidden = 0; i < count; i++) {
        bool is_hidden = wg_random_below(&random, (uint32_t)(count - i)) < unlisted - hidden;
        order[is_hidden ? count - unlisted + hidden++ : listed++] =
            chosen ? chosen[i] : (uint32_t)i;
    }
    wg_status status = wg_list_select(source, order, count, list, error);
    if (status == WG_OK)
        (*list)->unlisted = unlisted;
    free(order);
    return status;
}

static bool has_vowels(const wg_list *list)
{
    for (size_t cell = WG_FIRST_LETTER; cell < list->alphabet.count; cell++)
        if (wg_is_vowel(list, (wg_cell)cell))
            return true;
    return false;
}

static bool differ_in_vowels(const wg_list *list, const wg_word *word, const wg_word *other,
                             bool is_backward)
{
    bool differ = false;
    for (int i = 0; i < word->length; i++) {
        wg_cell own = word->cells[i], its = other->cells[is_backward ? word->length - 1 - i : i];
        if (own != its && !(wg_is_vowel(list, own) && wg_is_vowel(list, its)))
            return false;
        differ |= own != its;
    }
    return differ;
}

/* An earlier word that only its vowels tell from this one, or else this one. */
static uint32_t twin_of(const wg_list *list, uint32_t index)
{
    const wg_word *word = &list->words[index], *other = list->words;
    for (; other < word; other++)
        if (other->length == word->length && (differ_in_vowels(list, word, other, false) ||
                                              differ_in_vowels(list, word, other, true)))
            break;
    return (uint32_t)(other - list->words);
}

wg_status wg_list_without_twins(const wg_list *source, wg_list **list, wg_report *report)
{
    uint32_t *kept = calloc(source->count, sizeof *kept), count = 0;
    wg_status status = kept ? WG_OK : WG_OUT_OF_MEMORY(&report->error);
    for (uint32_t word = 0; word < source->count && status == WG_OK; word++) {
        uint32_t pair[] = {twin_of(source, word), word};
        if (pair[0] == word)
            kept[count++] = word;
        else if (!source->is_topic)
            status = WG_FAIL_OPTION(&report->error, WG_NO_RESULT, "missing",
                                    "wont-fit.twins words=%s", wg_name_words(source, pair, 2).text);
    }
    if (status == WG_OK)
        status = wg_list_select(source, kept, count, list, &report->error);
    free(kept);
    return status;
}

wg_status wg_check_list_for_hunt(const wg_list *list, const wg_options *options, wg_report *report)
{
    size_t pick = options->picks.count ? (size_t)options->picks.at[0] : 0;
    if (options->missing && !has_vowels(list))
        return WG_FAIL_OPTION(&report->error, WG_BAD_INPUT, "missing", "wont-fit.no-vowels");
    if (pick <= list->count)
        return WG_OK;
    wg_report_fix(report, "pick", wg_number_text(list->count).text, "way.pick-all count=%zu",
                  list->count);
    return WG_REFUSE(report, WG_BAD_INPUT, "too-few-words.pick pick=%zu count=%zu", pick,
                     list->count);
}

wg_sentence wg_name_words(const wg_list *list, const uint32_t *words, size_t count)
{
    enum { MOST_BYTES = 500 };
    wg_sentence names = {""};
    size_t named = 0;
    for (; named < WG_MIN(count, WG_MOST_NAMED) && strlen(names.text) < MOST_BYTES; named++)
        wg_say_also(&names, list->words[words[named]].text);
    return named < count ? wg_say("list.more first=%s count=%zu", names.text, count - named)
                         : names;
}
