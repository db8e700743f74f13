/* The boards of the days, and mysteries, against a search that tries every move. */
#include "support/boards.h"

#include <stdbool.h>

typedef struct dealt {
    plain_board start, goal;
    char title[128];
    int size, par;
} dealt;

static wg_status take(void *context, const wg_puzzle *puzzle, wg_error *fault)
{
    (void)fault;
    const wg_scramble *own = wg_puzzle_scramble(puzzle);
    dealt *self = context;
    bool is_proved;
    *self = (dealt){plain_of(wg_scramble_start(own)), plain_of(wg_scramble_goal(own)), "",
                    wg_board_size(wg_scramble_goal(own)), (int)wg_scramble_par(own, &is_proved)};
    assert_true(is_proved);
    snprintf(self->title, sizeof self->title, "%s",
             wg_puzzle_title(puzzle) ? wg_puzzle_title(puzzle) : "");
    return WG_OK;
}

static void deal(dealt *board, const char *settings, const char *words)
{
    wg_options *options = options_of(settings);
    wg_edition *edition;
    OK(try_edition(options, words, &edition));
    OK(wg_edition_make(edition, take, board, &error));
    wg_edition_free(edition);
    wg_options_free(options);
}

/* `words` has a line end before and after each. */
static bool reads_as_words(const char *board, const char *words)
{
    for (size_t length; board[strspn(board, " ")]; board += length + (board[length] != '\0')) {
        char word[32];
        length = strcspn(board, " ");
        snprintf(word, sizeof word, "\n%.*s\n", (int)length, board);
        if (!length || length > 3 || !strstr(words, word))
            return false;
    }
    return true;
}

/* The ways to reach the goal, or with `words` any other board of them. */
static int count_ways(const dealt *self, char *board, int moves, const char *words)
{
    bool is_goal = strcmp(board, self->goal.text) == 0;
    int count = words ? !is_goal && reads_as_words(board, words) : is_goal;
    for (int line = 0; moves > 0 && line < 2 * self->size; line++)
        for (int distance = 1; distance <= self->size; distance++) {
            plain_rotate(board, self->size, (wg_move){line % 2, line / 2, 1});
            count += distance < self->size ? count_ways(self, board, moves - 1, words) : 0;
        }
    return count;
}

TEST(the_days_grow_through_the_week_and_no_theme_comes_back_in_two_months)
{
    static const int sizes[] = {4, 4, 5, 5, 5, 6, 6}, pars[] = {2, 3, 3, 4, 5, 5, 6};
    static dealt days[62];
    for (int day = 0; day < 62; day++) {
        char settings[64];
        dealt *own = &days[day];
        snprintf(settings, sizeof settings, "kind=scramble|daily=2024-%02d-%02d", 7 + day / 31,
                 1 + day % 31);
        deal(own, settings, NULL);
        assert_true(own->size == sizes[day % 7] && own->par == pars[day % 7] && *own->title);
        assert_int_equal(strstr(own->title, "proverb") != NULL, day % 7 == 6);
        for (int before = 0; before < day; before++)
            assert_string_not_equal(days[before].title, own->title);
        if (own->par <= 3)
            assert_int_equal(count_ways(own, own->start.text, own->par - 1, NULL), 0);
    }
}

/* The same words give boards with other answers if no mystery is asked for. */
TEST(a_mystery_has_no_other_answer_within_par)
{
    static dealt board;
    wg_buffer words = {0};
    char *dictionary = read_source_file("data/dictionary.txt"), settings[80];
    append(&words, "\n");
    for (char *word = strtok(dictionary, "\n"); word; word = strtok(NULL, "\n"))
        if (strlen(word) <= 3)
            append(&words, "%s\n", word);
    for (int is_mystery = 0; is_mystery < 2; is_mystery++) {
        int rivals = 0;
        for (int seed = 0; seed < 12; seed++) {
            snprintf(settings, sizeof settings,
                     "kind=scramble|level=easy|deal=random|seed=%d|mystery=%s", seed,
                     is_mystery ? "yes" : "no");
            deal(&board, settings, "bat,cat,hat,mat,rat,pat,hen,pig");
            rivals += count_ways(&board, board.start.text, board.par, words.data);
        }
        assert_int_equal(rivals == 0, is_mystery);
    }
    free(dictionary);
    wg_buffer_free(&words);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_days_grow_through_the_week_and_no_theme_comes_back_in_two_months),
        cmocka_unit_test(a_mystery_has_no_other_answer_within_par)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
