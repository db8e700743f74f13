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
