/* The guarantee of trails, against a checker that walks every route and compares strings. */
#include "support/checker.h"

#include <stdbool.h>

enum { SIDE = 64 };

typedef struct walk {
    const wg_hunt *trail;
    const char *turns;
    const wg_list *words;
    size_t word;
    wg_track route;
    int owners[SIDE][SIDE];
} walk;

static bool is_legal(const char *turns, const wg_track *route)
{
    int corners = 0;
    for (size_t i = 1; i < route->count; i++) {
        const wg_position *at = route->at + i;
        int dr = at->row - at[-1].row, dc = at->col - at[-1].col;
        if (abs(dr) > 1 || abs(dc) > 1 || (dr && dc && strcmp(turns, "square") == 0))
            return false;
        int pr = i > 1 ? at[-1].row - at[-2].row : dr, pc = i > 1 ? at[-1].col - at[-2].col : dc;
        corners += dr == pr && dc == pc ? 0 : dr * pr + dc * pc == 0 ? 1 : 2;
    }
    return strcmp(turns, "one") != 0 || corners == (route->count > 2);
}

static bool is_stray(const walk *self)
{
    int owner = self->owners[self->route.at[0].row][self->route.at[0].col];
    for (size_t i = 0; i < self->route.count; i++)
        if (!owner || self->owners[self->route.at[i].row][self->route.at[i].col] != owner)
            return is_legal(self->turns, &self->route);
    return false;
}

static bool strays_from(walk *self, int row, int col)
{
    wg_track *route = &self->route;
    const char *letter = wg_hunt_cell(self->trail, row, col);
    if (!letter || strcmp(letter, wg_list_cell(self->words, self->word, route->count)) != 0)
        return false;
    for (size_t i = 0; i < route->count; i++)
        if (route->at[i].row == row && route->at[i].col == col)
            return false;
    route->at[route->count++] = (wg_position){row, col};
    bool is_whole = route->count == wg_list_length(self->words, self->word);
    bool strays = is_whole && is_stray(self);
    for (int way = 0; way < 8 && !is_whole && !strays; way++)
        strays = strays_from(self, row + down[way], col + right[way]);
    route->count--;
    return strays;
}

static int count_strays(walk *self, const wg_list *words, size_t shortest)
{
    int count = 0, width = wg_hunt_width(self->trail);
    self->words = words;
    for (self->word = 0; self->word < wg_list_count(words); self->word++)
        for (int i = 0; i < width * wg_hunt_height(self->trail); i++)
            count += wg_list_length(words, self->word) >= shortest &&
                     strays_from(self, i / width, i % width);
    return count;
}

/* Returns the cells that the words take. Two steps that cross have the same middle. */
static int check_routes(walk *self)
{
    bool middles[2 * SIDE][2 * SIDE] = {{false}};
    const wg_list *words = wg_hunt_words(self->trail);
    int cells = 0;
    for (size_t word = 0; word < wg_list_count(words); word++) {
        wg_track route = wg_hunt_track(self->trail, word);
        assert_int_equal(route.count, wg_list_length(words, word));
        assert_true(is_legal(self->turns, &route));
        for (size_t i = 0; i < route.count; i++, cells++) {
            wg_position at = route.at[i], last = route.at[i - (i > 0)];
            assert_string_equal(wg_hunt_cell(self->trail, at.row, at.col),
                                wg_list_cell(words, word, i));
            assert_false(self->owners[at.row][at.col] ||
                         middles[at.row + last.row][at.col + last.col]);
            self->owners[at.row][at.col] = (int)word + 1;
            middles[at.row + last.row][at.col + last.col] = true;
        }
    }
    return cells;
}

typedef struct tally {
    const char *turns;
    wg_list *blocked;
    int rude, spare, lopsided, joints, bends, next_door, words;
} tally;

static void measure(tally *self, const wg_hunt *trail)
{
    for (size_t word = 0; word < wg_list_count(wg_hunt_words(trail)); word++, self->words++) {
        wg_track route = wg_hunt_track(trail, word), last = wg_hunt_track(trail, word - (word > 0));
        wg_position end = last.at[last.count - 1];
        self->next_door +=
            word && abs(end.row - route.at[0].row) < 2 && abs(end.col - route.at[0].col) < 2;
        for (const wg_position *at = route.at + 2; at < route.at + route.count;
             at++, self->joints++)
            self->bends +=
                at->row + at[-2].row != 2 * at[-1].row || at->col + at[-2].col != 2 * at[-1].col;
    }
}

static wg_status check(void *context, const wg_puzzle *puzzle, wg_error *fault)
{
    tally *self = context;
    walk checker = {.trail = wg_puzzle_hunt(puzzle), .turns = self->turns};
    int width = wg_hunt_width(checker.trail), uneven = 0;
    self->spare -= check_routes(&checker);
    for (int i = 0; i < width * wg_hunt_height(checker.trail); i++) {
        bool is_cell = wg_hunt_cell(checker.trail, i / width, i % width);
        self->spare += is_cell;
        uneven += !is_cell && wg_hunt_cell(checker.trail, i / width, width - 1 - i % width);
    }
    self->lopsided += uneven > 1;
    assert_int_equal(count_strays(&checker, wg_hunt_words(checker.trail), 1), 0);
    self->rude += count_strays(&checker, self->blocked, 4);
    measure(self, checker.trail);
    return wg_puzzle_validate(puzzle, fault);
}

/* Seeded lists of the dictionary's words. */
static tally make_many(const char *turns, const char *settings, int lists)
{
    tally result = {turns, blocked_words("en"), 0, 0, 0, 0, 0, 0, 0};
    char *dictionary = read_source_file("data/dictionary.txt"), all[128];
    uint64_t state = 7;
    for (int seed = 0; seed < lists; seed++) {
        wg_buffer text = {0};
        wg_edition *edition;
        for (uint32_t left = 6 + draw(&state, 9); left > 0; left--) {
            const char *word =
                strchr(dictionary + draw(&state, (uint32_t)strlen(dictionary) - 40), '\n') + 1;
            append(&text, "%.*s\n", (int)strcspn(word, "\n"), word);
        }
        snprintf(all, sizeof all, "kind=trail|language=en|read=lines|turns=%s|seed=%d|%s", turns,
                 seed, settings);
        wg_options *options = options_of(all);
        OK(try_edition(options, text.data, &edition));
        OK(wg_edition_make(edition, check, &result, &error));
        wg_edition_free(edition);
        wg_options_free(options);
        wg_buffer_free(&text);
    }
    free(dictionary);
    wg_list_free(result.blocked);
    return result;
}

TEST(every_cell_is_in_a_word_and_no_route_strays)
{
    for (int i = 0; i < 2; i++) {
        tally made = make_many(i ? "square" : "any", "level=hard", 30);
        assert_int_equal(made.rude + made.spare + made.lopsided, 0);
        assert_true(4 * made.next_door < made.words);
    }
}

TEST(filler_and_shapes_keep_the_guarantee)
{
    static const char *const cases[][2] = {{"one", "level=hard"},
                                           {"any", "filler=natural"},
                                           {"square", "filler=own"},
                                           {"one", "shape=heart"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        tally made = make_many(cases[i][0], cases[i][1], 8);
        assert_true(made.spare > 0 && made.rude == 0);
    }
}

TEST(without_the_blocked_words_the_checker_finds_some)
{
    assert_true(make_many("any", "no-block=yes", 30).rude > 0);
}

TEST(each_level_winds_more_than_the_last)
{
    static const char *const levels[] = {"level=easy", "level=medium", "level=hard",
                                         "level=expert"};
    for (int i = 0, last = 0; i < 4; i++) {
        tally made = make_many("any", levels[i], 12);
        assert_true(100 * made.bends / made.joints > last);
        last = 100 * made.bends / made.joints;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_is_in_a_word_and_no_route_strays),
        cmocka_unit_test(filler_and_shapes_keep_the_guarantee),
        cmocka_unit_test(without_the_blocked_words_the_checker_finds_some),
        cmocka_unit_test(each_level_winds_more_than_the_last)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
