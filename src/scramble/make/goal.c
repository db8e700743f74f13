#include "scramble/make/goal.h"

#include "scramble/make/clean.h"

enum { MOST_CHANGES = 2000, DRAWS_FOR_A_LENGTH = 64 };

static int length_at(const wg_goal *goal, int index)
{
    return wg_dictionary_length(goal->dictionary, goal->words[index]);
}

static void lay_out(wg_goal *goal)
{
    const wg_dictionary *dictionary = goal->dictionary;
    for (int at = 0; at < goal->size * goal->size; at++)
        goal->cells[at] = WG_BLANK;
    for (int i = 0, at = 0; i < goal->count; at += length_at(goal, i++) + 1)
        memcpy(goal->cells + at, dictionary->cells + dictionary->starts[goal->words[i]],
               (size_t)length_at(goal, i) * sizeof(wg_cell));
}

void wg_goal_deal(wg_goal *goal, wg_draw *draw, void *context)
{
    const wg_dictionary *dictionary = goal->dictionary;
    uint32_t dealt = 0;
    goal->count = 0;
    for (int free = goal->size * goal->size;
         draw ? free >= wg_dictionary_room(dictionary) : dealt < dictionary->count;) {
        uint32_t word = draw ? draw(context, dictionary->count) % dictionary->count : dealt++;
        if (wg_dictionary_length(dictionary, word) <= free) {
            goal->words[goal->count] = word;
            free -= length_at(goal, goal->count++) + 1;
        }
    }
    lay_out(goal);
}

static bool has_word(const wg_goal *goal, uint32_t word)
{
    for (int i = 0; i < goal->count; i++)
        if (goal->words[i] == word)
            return true;
    return false;
}

/* Returns what the goal costs in looks. */
static int draw_entries(wg_goal *goal, wg_random *random)
{
    enum { DRAWS_PER_ENTRY = 2, SPARE_BLANK = 2, BROKEN_WORD = 3, LONE_WORD = 12 };
    const wg_dictionary *dictionary = goal->dictionary;
    int area = goal->size * goal->size, at = 0, cost = 0;
    goal->count = 0;
    for (uint32_t left = DRAWS_PER_ENTRY * dictionary->entry_count; left > 0; left--) {
        const uint32_t *entry =
            dictionary->entries + wg_random_below(random, dictionary->entry_count);
        uint32_t cells =
            dictionary->starts[entry[1]] - dictionary->starts[entry[0]] + entry[1] - entry[0];
        if (at + (int)cells - 1 > area || has_word(goal, entry[0]))
            continue;
        for (uint32_t word = entry[0]; word < entry[1]; word++, at++) {
            cost += BROKEN_WORD *
                    (at % goal->size + wg_dictionary_length(dictionary, word) > goal->size);
            at += wg_dictionary_length(dictionary, word);
            goal->words[goal->count++] = word;
        }
    }
    return cost + SPARE_BLANK * WG_MAX(area - at, 0) + LONE_WORD * (goal->count == 1);
}

bool wg_goal_fill(wg_goal *goal, wg_random *random)
{
    enum { CANDIDATES = 12 };
    wg_random best = *random;
    int least = INT32_MAX;
    for (int i = 0; i < CANDIDATES; i++) {
        wg_random before = *random;
        int cost = draw_entries(goal, random);
        lay_out(goal);
        if (goal->count && cost < least &&
            !wg_find_blemishes(goal->dictionary, goal->cells, goal->cells, goal->size).count) {
            least = cost;
            best = before;
        }
    }
    draw_entries(goal, &best);
    lay_out(goal);
    return least < INT32_MAX;
}

static int word_over(const wg_goal *goal, int cell)
{
    int index = 0;
    while (index + 1 < goal->count && (cell -= length_at(goal, index) + 1) >= 0)
        index++;
    return index;
}

/* A word of the same length leaves all the others where they are. */
static uint32_t draw_alike(const wg_goal *goal, int index, wg_draw *draw, void *context)
{
    for (int tries = 0; tries < DRAWS_FOR_A_LENGTH; tries++) {
        uint32_t word = draw(context, goal->dictionary->count);
        if (wg_dictionary_length(goal->dictionary, word) == length_at(goal, index))
            return word;
    }
    return goal->words[index];
}

static int pick_partner(const wg_goal *goal, int index, bool of_same_length, wg_random *random)
{
    int other = wg_random_between(random, 0, goal->count - 1);
    for (int tries = 0; of_same_length && tries < DRAWS_FOR_A_LENGTH &&
                        length_at(goal, other) != length_at(goal, index);
         tries++)
        other = wg_random_between(random, 0, goal->count - 1);
    return other;
}

bool wg_goal_clean(wg_goal *goal, wg_draw *draw, void *context, wg_random *random)
{
    wg_blemishes found = wg_find_blemishes(goal->dictionary, goal->cells, goal->cells, goal->size);
    for (int changes = 0; found.count && changes < MOST_CHANGES; changes++) {
        int index = word_over(goal, found.cell), other = index;
        uint32_t old = goal->words[index];
        if (draw && changes % 2 == 0) {
            goal->words[index] = draw_alike(goal, index, draw, context);
        } else {
            other = pick_partner(goal, index, changes % 4 < 2, random);
            goal->words[index] = goal->words[other];
            goal->words[other] = old;
        }
        lay_out(goal);
        wg_blemishes after =
            wg_find_blemishes(goal->dictionary, goal->cells, goal->cells, goal->size);
        if (after.count <= found.count) {
            found = after;
        } else {
            goal->words[other] = goal->words[index];
            goal->words[index] = old;
        }
    }
    return found.count == 0;
}
