/* No board shows a blocked word, and those of a set all differ. */
#include "support/notices.h"

#include <stdbool.h>

enum { MOST_BOARDS = 150, MOST_CELLS = 64 * 64 };

typedef struct dealt {
    char *blocked;
    char boards[MOST_BOARDS][MOST_CELLS + 1];
    int count, rude, repeats;
} dealt;

static void spell(const wg_board *board, char *text)
{
    int size = wg_board_size(board);
    for (int at = 0; at < size * size; at++)
        text[at] = *wg_board_cell(board, at / size, at % size);
    text[size * size] = '\0';
}

/* Whether some word of the goal stands in the text around a part of it. */
static bool is_inside_word(const char *text, int first, int end, const char *goal)
{
    char word[MOST_CELLS + 1];
    for (int at = 0, used; sscanf(goal + at, "%4096s%n", word, &used) == 1; at += used)
        for (const char *found = text; (found = strstr(found, word)); found++)
            if (found - text <= first && found - text + (int)strlen(word) >= end)
                return true;
    return false;
}

static bool shows(const char *text, const char *goal, const char *blocked)
{
    char word[64];
    for (int at = 0, used; sscanf(blocked + at, "%63[^\n]\n%n", word, &used) == 1; at += used)
        for (const char *found = text; (found = strstr(found, word)); found++)
            if (!strchr(word, ' ') && !is_inside_word(text, (int)(found - text),
                                                      (int)(found - text + strlen(word)), goal))
                return true;
    return false;
}

static bool is_rude(const char *cells, int size, const char *goal, const char *blocked)
{
    bool rude = shows(cells, goal, blocked);
    for (int line = 0; line < size; line++) {
        char column[65] = "", row[68];
        for (int i = 0; i < size; i++)
            column[i] = cells[i * size + line];
        snprintf(row, sizeof row, " %.*s ", size, cells + line * size);
        rude |= shows(column, goal, blocked) || strstr(row, " ass ");
    }
    return rude;
}

static wg_status take(void *context, const wg_puzzle *puzzle, wg_error *fault)
{
    (void)fault;
    dealt *self = context;
    const wg_scramble *own = wg_puzzle_scramble(puzzle);
    int size = wg_board_size(wg_scramble_goal(own));
    char goal[MOST_CELLS + 1], *board = self->boards[self->count];
    spell(wg_scramble_goal(own), goal);
    spell(wg_scramble_start(own), board);
    self->rude +=
        is_rude(goal, size, goal, self->blocked) || is_rude(board, size, goal, self->blocked);
    for (int i = 0; i < self->count; i++)
        self->repeats += strcmp(self->boards[i], board) == 0;
    self->count++;
    return WG_OK;
}

static const dealt *deal(heard *notices, const char *settings, const char *words)
{
    static dealt all;
    wg_options *options = options_heard_by(notices, settings);
    wg_edition *edition;
    OK(wg_options_set(options, "kind", "scramble", &error));
    all = (dealt){.blocked = read_source_file("data/blocked/en.txt")};
    OK(try_edition(options, words, &edition));
    OK(wg_edition_make(edition, take, &all, &error));
    free(all.blocked);
    wg_edition_free(edition);
    wg_options_free(options);
    return &all;
}

TEST(no_goal_or_board_shows_a_blocked_word)
{
    static const char *const cases[][2] = {
        {"count=60|scrambles=2", "duck,luck,fun,sock,kick"},
        {"count=2|size=4|scrambles=3", "cab,urn,mop"},
        {"count=75|scrambles=3", "cat,sit,hot,fun,duck,ship,pig,sun"},
        {"count=3|size=4|scrambles=3", "ox,pass,cat"},
        {"count=75|level=hard", "cat,sit,hot,fun,duck,ship,pig,sun"},
        {"size=24|scrambles=3|count=3", NULL}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char unguarded[64];
        snprintf(unguarded, sizeof unguarded, "%s|no-block=yes", cases[i][0]);
        assert_int_not_equal(deal(&(heard){0}, unguarded, cases[i][1])->rude, 0);
        assert_int_equal(deal(&(heard){0}, cases[i][0], cases[i][1])->rude, 0);
    }
}

TEST(the_boards_of_a_set_differ_however_it_is_split)
{
    char last[MOST_CELLS + 1];
    const dealt *all = deal(&(heard){0}, "count=60|scrambles=2", "cat,dog,hen,pig");
    assert_int_equal(all->repeats, 0);
    memcpy(last, all->boards[59], sizeof last);
    assert_string_equal(deal(&(heard){0}, "first=60|scrambles=2", "cat,dog,hen,pig")->boards[0],
                        last);
    heard notices = {0};
    assert_int_equal(deal(&notices, "count=30|scrambles=1", "cat,dog,hen,pig")->repeats, 0);
    notice_of(&notices, "roomier");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_goal_or_board_shows_a_blocked_word),
        cmocka_unit_test(the_boards_of_a_set_differ_however_it_is_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
