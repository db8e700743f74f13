#include "words/anagram.h"

#include "core/options.h"
#include "core/random.h"
#include "util/buffer.h"
#include "words/blocked.h"
#include "words/matcher.h"

enum { MOST_SHUFFLES = 200, ENOUGH_SHUFFLES = 12 };

/* What is wrong with an order, beside 1 for each letter or pair that is as it was. */
enum { IS_BACKWARD = 100, HOLDS_LISTED = 200, IS_LISTED = 1000, HOLDS_BLOCKED = 100000 };

static int words_ending_at(const wg_matcher *matcher, uint32_t state, int length)
{
    const wg_node *nodes = matcher->nodes;
    int cost = 0;
    for (uint32_t at = wg_matcher_node(matcher, state)->match; at; at = nodes[nodes[at].fail].match)
        for (uint32_t i = 0; i < nodes[at].pattern_count; i++) {
            const wg_pattern *pattern = &matcher->patterns[nodes[at].first_pattern + i];
            if (!pattern->reversed)
                cost += pattern->blocked            ? HOLDS_BLOCKED
                        : pattern->length == length ? IS_LISTED
                                                    : HOLDS_LISTED;
        }
    return cost;
}

static int cost_of(const wg_matcher *matcher, const wg_word *word, const uint32_t *order)
{
    int cost = 0;
    uint32_t state = 0;
    bool is_backward = true;
    for (int i = 0; i < word->length; i++) {
        state = wg_matcher_step(matcher, state, word->cells[order[i]]);
        cost += words_ending_at(matcher, state, word->length) +
                (word->cells[order[i]] == word->cells[i]) + (i && order[i] == order[i - 1] + 1);
        is_backward &= word->cells[order[i]] == word->cells[word->length - 1 - i];
    }
    return cost + is_backward * IS_BACKWARD;
}

static void mix(const wg_matcher *matcher, const wg_word *word, wg_cell *mixed)
{
    wg_random random = {wg_hash(word->text, strlen(word->text))};
    uint32_t order[WG_MAX_WORD_CELLS];
    size_t length = (size_t)word->length;
    for (uint32_t i = 0; i < length; i++)
        order[i] = i;
    int least = INT32_MAX;
    for (int tries = 0; tries < (least < IS_BACKWARD ? ENOUGH_SHUFFLES : MOST_SHUFFLES); tries++) {
        for (size_t i = 0; i < length; i++)
            wg_random_draw(&random, order, i, length);
        int cost = cost_of(matcher, word, order);
        for (size_t i = 0; i < length && cost < least; i++)
            mixed[i] = word->cells[order[i]];
        least = WG_MIN(least, cost);
    }
}

const char **wg_anagrams_of(const wg_list *list, const wg_options *options, wg_pool *pool)
{
    const char **texts = WG_NEW(pool, const char *, list->count);
    wg_pool own = {0};
    wg_buffer text = {0};
    wg_list *blocked;
    wg_matcher matcher;
    pool->failed |= wg_blocked_new(list, options, WG_SHORT_FOREIGN, &blocked, NULL) != WG_OK ||
                    wg_matcher_build(&matcher, &own, list, blocked, false, NULL) != WG_OK;
    for (size_t i = 0; i < list->count && !pool->failed; i++) {
        wg_cell mixed[WG_MAX_WORD_CELLS];
        mix(&matcher, &list->words[i], mixed);
        text.size = 0;
        for (int k = 0; k < list->words[i].length; k++)
            if (options->letter_case == WG_CASE_LOWER)
                wg_lower_cell(&list->rules, &list->alphabet.letters[mixed[k]], &text);
            else
                wg_alphabet_spell(&list->alphabet, &mixed[k], 1, &text);
        texts[i] = wg_pool_string(pool, wg_buffer_text(&text));
        pool->failed |= text.failed;
    }
    wg_buffer_free(&text);
    wg_list_free(blocked);
    wg_pool_free(&own);
    return pool->failed ? NULL : texts;
}
