/* Times the making of trails in-process, from the list to the puzzle, and stops at any that is not
 * sound. Usage: trails [NAME=VALUE...], with any options for all of them. */
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wordgrid/wordgrid.h>

enum { MOST_TRIALS = 2000, LISTS = 500, FEWEST_WORDS = 6, MOST_WORDS = 30, LARGE_TRIALS = 40 };

typedef struct tally {
    double ms[MOST_TRIALS], start, turns;
    int count, made, holed;
} tally;

static wg_options *options;
static wg_error error;

static void require(bool condition)
{
    if (!condition) {
        fprintf(stderr, "wrong: %s\n", error.message);
        exit(1);
    }
}

static double share_of_turns(const wg_hunt *trail)
{
    int turns = 0, joints = 0;
    for (size_t word = 0; word < wg_list_count(wg_hunt_words(trail)); word++) {
        wg_track track = wg_hunt_track(trail, word);
        for (const wg_position *at = track.at + 2; at < track.at + track.count; at++, joints++)
            turns +=
                at->row + at[-2].row != 2 * at[-1].row || at->col + at[-2].col != 2 * at[-1].col;
    }
    return joints > 0 ? (double)turns / joints : 0;
}

static bool has_holes(const wg_hunt *trail)
{
    int width = wg_hunt_width(trail);
    for (int i = 0; i < width * wg_hunt_height(trail); i++)
        if (!wg_hunt_cell(trail, i / width, i % width))
            return true;
    return false;
}

static wg_status take(void *context, const wg_puzzle *puzzle, wg_error *failure)
{
    tally *self = context;
    wg_buffer text = {0};
    size_t faults;
    self->ms[self->count] = now_ms() - self->start;
    self->made++;
    self->holed += has_holes(wg_puzzle_hunt(puzzle));
    self->turns += share_of_turns(wg_puzzle_hunt(puzzle));
    wg_status status = wg_puzzle_audit(puzzle, options, &text, &faults, failure);
    require(!faults);
    wg_buffer_free(&text);
    return status;
}

static void make(tally *self, const wg_list *list)
{
    char seed[16];
    wg_edition *edition;
    snprintf(seed, sizeof seed, "%d", self->count);
    require(wg_options_set(options, "seed", seed, &error) == WG_OK);
    self->start = now_ms();
    require(wg_edition_new(options, &edition, &error) == WG_OK &&
            wg_edition_add_list(edition, list, &error) == WG_OK);
    if (wg_edition_make(edition, take, self, &error) != WG_OK) {
        self->ms[self->count] = now_ms() - self->start;
        fprintf(stderr, "    refused: %s\n", error.message);
    }
    self->count++;
    wg_edition_free(edition);
}

static void report(const char *what, tally *self)
{
    sort_figures(self->ms, self->count);
    printf("  %-28s %d of %d made, %d with cells left out, median %.1f ms, worst %.0f ms, %.0f%% "
           "of joints turn\n",
           what, self->made, self->count, self->holed, self->ms[self->count / 2],
           self->ms[self->count - 1], 100 * self->turns / self->made);
    *self = (tally){0};
}

/* Words of any of the topics, so that a list has nothing that its maker chose for it. */
static void make_of_random_words(tally *self, const wg_list *topics, size_t topic_count,
                                 size_t count)
{
    char text[8192] = "";
    for (size_t i = 0, size = 0; i < count; i++) {
        const wg_list *topic = topics;
        for (size_t skipped = draw(NULL, (uint32_t)topic_count); skipped > 0; skipped--)
            topic = wg_list_next(topic);
        size += (size_t)snprintf(text + size, sizeof text - size, "%s\n",
                                 wg_list_text(topic, draw(NULL, (uint32_t)wg_list_count(topic))));
    }
    wg_list *list;
    require(wg_list_read(options, "list", text, strlen(text), &list, &error) == WG_OK);
    make(self, list);
    wg_list_free(list);
}

int main(int count, char **arguments)
{
    static tally all;
    wg_list *topics;
    size_t topic_count = 0;
    options = wg_options_new(wg_icu());
    require(options && wg_options_set(options, "kind", "trail", &error) == WG_OK &&
            wg_options_set(options, "read", "lines", &error) == WG_OK);
    for (int i = 1; i < count; i++) {
        char *value = strchr(arguments[i], '=');
        require(value);
        *value++ = '\0';
        require(wg_options_set(options, arguments[i], value, &error) == WG_OK);
    }
    require(wg_list_of_topics(options, "all", &topics, &error) == WG_OK);
    for (const wg_list *topic = topics; topic; topic = wg_list_next(topic))
        topic_count++;
    require(topic_count > 0);
    for (int i = 0; i < LISTS; i++)
        make_of_random_words(&all, topics, topic_count,
                             FEWEST_WORDS + draw(NULL, MOST_WORDS - FEWEST_WORDS + 1));
    report("lists of 6 to 30 words", &all);

    require(wg_options_set(options, "size", "6x8", &error) == WG_OK &&
            wg_options_set(options, "filler", "none", &error) == WG_OK);
    for (const wg_list *topic = topics; topic; topic = wg_list_next(topic))
        for (int i = 0; i < 3; i++)
            make(&all, topic);
    report("each topic, a full 6x8", &all);

    require(wg_options_set(options, "size", "15", &error) == WG_OK &&
            wg_options_set(options, "pick", "33", &error) == WG_OK);
    for (int i = 0; i < LARGE_TRIALS; i++)
        make_of_random_words(&all, topics, topic_count, 60);
    report("a full 15x15", &all);
    wg_list_free(topics);
    wg_options_free(options);
    return 0;
}
