#include "words/reader/peers.h"

void wg_peers_add(wg_peers *peers, const wg_look *look)
{
    peers->count++;
    peers->collectives += look->is_collective;
    peers->scripts[look->script]++;
    for (wg_trait trait = 0; trait < WG_TRAITS; trait++)
        peers->traits[trait][look->traits[trait]]++;
}

void wg_peers_merge(wg_peers *peers, const wg_peers *others)
{
    peers->count += others->count;
    peers->collectives += others->collectives;
    for (wg_script script = 0; script < WG_SCRIPTS; script++)
        peers->scripts[script] += others->scripts[script];
    for (wg_trait trait = 0; trait < WG_TRAITS; trait++)
        for (int value = 0; value < WG_MOST_VALUES; value++)
            peers->traits[trait][value] += others->traits[trait][value];
}

int wg_use_cost(const wg_look *look, wg_use use)
{
    enum { USUAL_TOKENS = 6 };
    int cost = 0;
    for (wg_trait trait = 0; trait < WG_TRAITS; trait++)
        cost += wg_trait_costs[trait][use][look->traits[trait]];
    if (use != WG_AS_CLUE && look->separators > 1)
        cost += WG_COST_LATER_SEPARATOR * (look->separators - 1);
    if (use != WG_AS_CLUE && use != WG_AS_ASIDE && look->tokens > USUAL_TOKENS)
        cost += WG_COST_LATER_TOKEN * (look->tokens - USUAL_TOKENS);
    return cost;
}

/* The number of peers whose length is from `least` to `most`. */
static int of_length(const wg_peers *peers, int least, int most)
{
    int count = 0;
    for (int length = WG_MAX(least, 0); length <= most; length++)
        count += peers->traits[WG_LENGTH][length];
    return count;
}

int wg_word_cost(const wg_look *look, const wg_peers *peers)
{
    const uint8_t *traits = look->traits;
    int cost = wg_use_cost(look, WG_AS_WORD) +
               (look->letters > WG_MAX_WORD_CELLS ? WG_COST_TOO_LONG : 0) +
               (look->letters == 0 ? WG_COST_NO_LETTERS : 0);
    if (cost == 0 || peers->count == 0)
        return cost;
    /* Many tokens that make no phrase are likelier to be many words. */
    bool is_phrase = traits[WG_LENGTH] < WG_FEW_TOKENS || traits[WG_WORDING] == WG_PROSE;
    if (is_phrase && 2 * of_length(peers, traits[WG_LENGTH] - (traits[WG_LENGTH] > WG_TWO_TOKENS),
                                   WG_MANY_TOKENS) >
                         peers->count)
        cost -= wg_trait_costs[WG_LENGTH][WG_AS_WORD][traits[WG_LENGTH]] / 2;
    if (2 * peers->traits[WG_ENDING][WG_FULL_STOP] > peers->count &&
        traits[WG_ENDING] == WG_FULL_STOP)
        cost -= wg_trait_costs[WG_ENDING][WG_AS_WORD][WG_FULL_STOP] / 2;
    if (3 * peers->traits[WG_DIGITS_IN][traits[WG_DIGITS_IN]] > 2 * peers->count)
        cost -= wg_trait_costs[WG_DIGITS_IN][WG_AS_WORD][traits[WG_DIGITS_IN]] * 2 / 3;
    return cost;
}

int wg_rarity(int most, int alike, int count)
{
    return count ? most * WG_MAX(0, count - 3 * alike) / count : 0;
}

static int contrast_of_capitals(const wg_look *look, const wg_peers *peers)
{
    enum { LONGEST_ACRONYM = 4 };
    const uint16_t *counts = peers->traits[WG_CAPITALS];
    int cased = peers->count - counts[WG_CASELESS];
    switch (look->traits[WG_CAPITALS]) {
    case WG_SMALL:
        return wg_rarity(WG_CONTRAST_SMALL, counts[WG_SMALL], cased);
    case WG_INITIAL:
    case WG_TITLE_CASE:
        return wg_rarity(WG_CONTRAST_CAPITAL, counts[WG_INITIAL] + counts[WG_TITLE_CASE], cased);
    case WG_ALL_CAPITALS:
        return wg_rarity(look->letters > LONGEST_ACRONYM ? WG_CONTRAST_ALL_CAPITALS
                                                         : WG_CONTRAST_CAPITAL,
                         counts[WG_ALL_CAPITALS], cased);
    default:
        return 0;
    }
}

int wg_contrast(const wg_look *look, const wg_peers *peers)
{
    const uint8_t *traits = look->traits;
    int count = peers->count, length = traits[WG_LENGTH];
    int alike = WG_MIN(of_length(peers, length, WG_MANY_TOKENS), of_length(peers, 0, length));
    int contrast =
        contrast_of_capitals(look, peers) + wg_rarity(WG_CONTRAST_LENGTH, alike, count) +
        wg_rarity(WG_CONTRAST_ENDING, peers->traits[WG_ENDING][traits[WG_ENDING]], count);
    if (traits[WG_DIGITS_IN] < WG_ALL_DIGITS) {
        int worded = count - peers->traits[WG_DIGITS_IN][WG_ALL_DIGITS];
        contrast += wg_rarity(WG_CONTRAST_NUMBER, worded, count) +
                    wg_rarity(WG_CONTRAST_SCRIPT, peers->scripts[look->script], worded);
    }
    return contrast * count / (count + 1); /* a few peers prove little */
}

int wg_collective_contrast(const wg_look *look, const wg_peers *peers)
{
    return look->is_collective
               ? wg_rarity(WG_CONTRAST_COLLECTIVE, peers->collectives / 2, peers->count)
               : 0;
}
