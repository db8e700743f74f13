/* Fails each allocation in turn. The call must report that, and the sanitizers see any leak or
 * crash. The build wraps the allocator for this test. */
#include "support/support.h"

static long countdown = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_calloc(size_t count, size_t size)
{
    return countdown-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return countdown-- == 0 ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

typedef struct made {
    wg_list *list;
    wg_maker *maker;
    wg_search *search, *loaded;
    wg_findings *findings;
    wg_search_game *search_game;
    wg_dictionary *dictionary;
    wg_scramble *scramble, *unused;
    wg_solutions *solutions[2];
    wg_scramble_game *game;
    wg_pages *pages;
    wg_buffer out;
} made;

#define TRY(call)                                                                                  \
    do {                                                                                           \
        wg_status status = (call);                                                                 \
        if (status != WG_OK)                                                                       \
            return status;                                                                         \
    } while (0)

static wg_status use_word_search(const wg_options *options, made *m)
{
    static const char text[] = "Word,Clue\nnaïve,Too ready\nowl,It hoots\nOWL,A bird\nox";
    TRY(wg_list_read(options, "list.csv", text, sizeof text - 1, &m->list, &error));
    TRY(wg_maker_new(m->list, options, &m->maker, &error));
    TRY(wg_maker_make(m->maker, 1, &m->search, &error));
    TRY(wg_search_write(m->search, options, &m->out, &error));
    TRY(wg_saved_read(options, m->out.data, m->out.size, &(size_t){0}, &m->loaded, &m->unused,
                      &error));
    m->out.size = 0;
    TRY(wg_search_write_code(m->search, &m->out, &error));
    TRY(wg_game_restore(options, m->out.data, &m->search_game, &m->game, &error));
    TRY(wg_find_in_text(options, "grid", "Ö W\nL X\n\nöw", 13, NULL, &m->findings, &error));
    TRY(wg_findings_write(m->findings, options, &m->out, &error));
    TRY(wg_pages_new(options, NULL, NULL, &m->pages, &error));
    TRY(wg_pages_add_search(m->pages, m->search, &error));
    TRY(wg_pages_lay_out(m->pages, &error));
    return wg_pages_write_svg(m->pages, 0, &m->out, &error);
}

static wg_status use_unscrambler(const wg_options *options, made *m)
{
    wg_move move;
    TRY(wg_list_read(options, "list", "bear\nbat\neagle", 14, &m->list, &error));
    TRY(wg_dictionary_new(options, m->list, &m->dictionary, &error));
    TRY(wg_scramble_deal(m->dictionary, options, 1, &m->scramble, &error));
    const wg_board *start = wg_scramble_start(m->scramble);
    TRY(wg_board_recover(start, m->dictionary, options, &m->solutions[0], &error));
    TRY(wg_board_solve(start, wg_scramble_goal(m->scramble), options, &m->solutions[1], &error));
    TRY(wg_scramble_game_new(m->scramble, &m->game, &error));
    TRY(wg_scramble_game_move(m->game, (wg_move){false, 1, 2}, &error));
    TRY(wg_scramble_game_hint(m->game, &move, NULL, NULL, &error));
    TRY(wg_scramble_game_save(m->game, &m->out, &error));
    return wg_scramble_write(m->scramble, options, &m->out, &error);
}

static void release(made *m)
{
    wg_list_free(m->list);
    wg_maker_free(m->maker);
    wg_search_free(m->search);
    wg_search_free(m->loaded);
    wg_findings_free(m->findings);
    wg_search_game_free(m->search_game);
    wg_dictionary_free(m->dictionary);
    wg_scramble_free(m->scramble);
    wg_solutions_free(m->solutions[0]);
    wg_solutions_free(m->solutions[1]);
    wg_scramble_game_free(m->game);
    wg_pages_free(m->pages);
    wg_buffer_free(&m->out);
}

/* A run may get by without one allocation, but then its result must be the usual one. */
static void fail_each_allocation(const char *settings, wg_status (*use)(const wg_options *, made *))
{
    wg_options *options = options_of(settings);
    made usual = {0};
    OK(use(options, &usual));
    long failures = 0;
    for (bool was_reached = true; was_reached; failures++) {
        made m = {0};
        countdown = failures;
        wg_status status = use(options, &m);
        was_reached = countdown < 0;
        countdown = -1;
        if (status == WG_OK)
            assert_string_equal(m.out.data, usual.out.data);
        else if (status != WG_NO_MEMORY)
            fail_msg("allocation %ld: %s", failures, error.message);
        release(&m);
    }
    assert_true(failures > 100);
    release(&usual);
    wg_options_free(options);
}

TEST(the_word_search_reports_every_failed_allocation)
{
    fail_each_allocation("format=json|no-block=yes|block=zz|size=5x3|message=hello|list=clues",
                         use_word_search);
    fail_each_allocation("format=json|no-block=yes|shape=circle|size=7|pick=2|book=yes",
                         use_word_search);
}

TEST(the_unscrambler_reports_every_failed_allocation)
{
    fail_each_allocation("format=json|scrambles=2", use_unscrambler);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_word_search_reports_every_failed_allocation),
        cmocka_unit_test(the_unscrambler_reports_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
