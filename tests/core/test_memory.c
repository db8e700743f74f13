/* Fails the allocations in turn. The call must report that, and the sanitizers see any leak or
 * crash. The build wraps the allocator for this test. */
#include "support/support.h"

static long countdown = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return countdown-- == 0 ? NULL : __real_malloc(size);
}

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
    wg_search *search;
    wg_findings *findings;
    wg_dictionary *dictionary;
    wg_scramble *scramble;
    wg_solutions *solutions[2];
    wg_scramble_game *game;
    wg_pages *pages;
    wg_options *options;
    wg_board *board;
    wg_edition *edition;
    wg_puzzle *puzzle;
    wg_game *any_game;
    wg_buffer out;
} made;

#define TRY(call)                                                                                  \
    do {                                                                                           \
        wg_status status = (call);                                                                 \
        if (status != WG_OK)                                                                       \
            return status;                                                                         \
    } while (0)

/* Reads the JSON in the buffer, and starts a game from its code. */
static wg_status reopen(const wg_options *options, made *m)
{
    TRY(wg_puzzle_read(options, m->out.data, m->out.size, &(size_t){0}, &m->puzzle, &error));
    m->out.size = 0;
    TRY(wg_puzzle_write_code(m->puzzle, &m->out, &error));
    return wg_game_open(options, m->out.data, &m->any_game, &error);
}

static wg_status print_reopened(const wg_options *options, made *m, size_t page)
{
    TRY(wg_edition_new(options, &m->edition, &error));
    TRY(wg_edition_add_puzzle(m->edition, m->puzzle, &error));
    TRY(wg_edition_print(m->edition, NULL, NULL, &m->pages, &error));
    return wg_pages_write_svg(m->pages, page, &m->out, &error);
}

static wg_status use_word_search(const wg_options *options, made *m)
{
    static const char text[] = "Word,Clue\nnaïve,Too ready\nowl,It hoots\nOWL,It hoots\nox";
    TRY(wg_list_read(options, "list.csv", text, sizeof text - 1, &m->list, &error));
    TRY(wg_maker_new(m->list, options, &m->maker, &error));
    TRY(wg_maker_make(m->maker, 1, &m->search, &error));
    TRY(wg_search_write(m->search, options, &m->out, &error));
    TRY(reopen(options, m));
    TRY(wg_find_in_text(options, "grid", "Ö W\nL X\n\nöw", 13, NULL, &m->findings, &error));
    TRY(wg_findings_write(m->findings, options, &m->out, &error));
    return print_reopened(options, m, 0);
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
    return wg_scramble_write(m->scramble, options, &m->out, &error);
}

/* Several lists in UTF-16, packing, auditing and a saved game. */
static wg_status use_dense_search(const wg_options *options, made *m)
{
    static const uint_least16_t text[] = u"\uFEFF# A\nStraße\nrain\nrainbow\nox\n# B\nשלום";
    size_t word;
    TRY(wg_list_read(options, "list", text, sizeof text - 2, &m->list, &error));
    TRY(wg_list_write(wg_list_next(m->list), options, &m->out, &error));
    TRY(wg_maker_new(m->list, options, &m->maker, &error));
    TRY(wg_maker_make(m->maker, 1, &m->search, &error));
    TRY(wg_search_validate(m->search, &error));
    TRY(wg_find_in_search(options, m->search, wg_list_next(m->list), &m->findings, &error));
    TRY(wg_findings_write_faults(m->findings, options, &m->out, &error));
    m->out.size = 0;
    TRY(wg_search_write(m->search, options, &m->out, &error));
    TRY(reopen(options, m));
    wg_search_game_hint(wg_game_search(m->any_game), &word);
    return wg_game_save(m->any_game, &m->out, &error);
}

/* A trail with filler, from its making to its key. */
static wg_status use_trail(const wg_options *options, made *m)
{
    TRY(wg_list_read(options, "list", "heron\notter\nvole", 16, &m->list, &error));
    TRY(wg_edition_new(options, &m->edition, &error));
    TRY(wg_edition_add_list(m->edition, m->list, &error));
    TRY(wg_edition_write(m->edition, collect, &m->out, &error));
    wg_edition_free(m->edition);
    m->edition = NULL;
    TRY(reopen(options, m));
    TRY(wg_puzzle_audit(m->puzzle, options, &m->out, &(size_t){0}, &error));
    return print_reopened(options, m, 1);
}

/* Options, a board in another script, and its way through JSON, a game's code and a page. */
static wg_status use_stored_scramble(const wg_options *options, made *m)
{
    static const char json[] =
        "{\"format\":\"wordgrid\",\"version\":1,\"kind\":\"scramble\","
        "\"title\":\"T\",\"size\":4,\"goal\":\"ёж кот\",\"board\":\"кёж от\"}";
    if (!(m->options = wg_options_new(wg_icu())))
        return WG_NO_MEMORY;
    TRY(wg_options_set(m->options, "label", "name=Pupil", &error));
    TRY(wg_options_set(m->options, "font", "Serif", &error));
    TRY(collect(&m->out, json, sizeof json - 1, &error));
    TRY(reopen(options, m));
    TRY(wg_board_draw(wg_scramble_game_board(wg_game_scramble(m->any_game)), &m->out, &error));
    return print_reopened(m->options, m, 1);
}

/* The built-in words and topics, and the classic deal. */
static wg_status use_built_in_words(const wg_options *options, made *m)
{
    uint64_t state = 1;
    TRY(wg_list_of_topics(options, "pets,cats", &m->list, &error));
    TRY(wg_dictionary_new(options, NULL, &m->dictionary, &error));
    TRY(wg_scramble_deal_classic(m->dictionary, 5, 2, draw, &state, &m->scramble, &error));
    TRY(wg_board_write(wg_scramble_start(m->scramble), &m->out, &error));
    TRY(wg_board_read(options, m->out.data, 0, &m->board, &error));
    TRY(wg_board_recover(m->board, m->dictionary, options, &m->solutions[0], &error));
    return wg_solutions_write(m->solutions[0], options, &m->out, &error);
}

/* Lists and a saved puzzle, as JSON and as pages, and a game of any kind. */
static wg_status use_edition(const wg_options *options, made *m)
{
    TRY(try_edition(options, "# A\nowl\nox\n# B\nhen", &m->edition));
    TRY(wg_edition_write(m->edition, collect, &m->out, &error));
    TRY(reopen(options, m));
    TRY(wg_edition_add_puzzle(m->edition, m->puzzle, &error));
    TRY(wg_game_save(m->any_game, &m->out, &error));
    TRY(wg_write_entries(options, "list", "owl: An owl\nox: It pulls", 24, &m->out, &error));
    TRY(wg_list_of_entries(options, "list", &(wg_list_entry){"emu", "An emu"}, 1, NULL, &m->list,
                           &error));
    TRY(wg_edition_add_list(m->edition, m->list, &error));
    TRY(wg_edition_set(m->edition, "seed", "5", &error));
    TRY(wg_edition_print(m->edition, NULL, NULL, &m->pages, &error));
    return wg_pages_write_svg(m->pages, 0, &m->out, &error);
}

static void release(made *m)
{
    wg_list_free(m->list);
    wg_maker_free(m->maker);
    wg_search_free(m->search);
    wg_findings_free(m->findings);
    wg_dictionary_free(m->dictionary);
    wg_scramble_free(m->scramble);
    wg_solutions_free(m->solutions[0]);
    wg_solutions_free(m->solutions[1]);
    wg_scramble_game_free(m->game);
    wg_pages_free(m->pages);
    wg_options_free(m->options);
    wg_board_free(m->board);
    wg_edition_free(m->edition);
    wg_puzzle_free(m->puzzle);
    wg_game_free(m->any_game);
    wg_buffer_free(&m->out);
}

/* A run may get by without one allocation, but then its result must be the usual one. */
static void fail_each_allocation(const char *settings, wg_status (*use)(const wg_options *, made *))
{
    enum { EACH_OF_FIRST = 400 }; /* after which come long loops, whose turns are all alike */
    wg_options *options = options_of(settings);
    made usual = {0};
    OK(use(options, &usual));
    long failures = 0;
    for (bool was_reached = true; was_reached; failures += 1 + failures / EACH_OF_FIRST) {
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
    assert_true(failures > 50);
    release(&usual);
    wg_options_free(options);
}

TEST(the_word_search_reports_every_failed_allocation)
{
    fail_each_allocation("format=json|no-block=yes|block=zz|size=5x3|message=hello|list=clues",
                         use_word_search);
    fail_each_allocation("format=json|no-block=yes|shape=circle|size=7|pick=2|book=yes",
                         use_word_search);
    fail_each_allocation("format=json|no-block=yes|size=7x5|level=expert|case=lower|mask=###\n###",
                         use_dense_search);
}

TEST(a_trail_reports_every_failed_allocation)
{
    fail_each_allocation("kind=trail|format=json|no-block=yes|block=zzzz|filler=natural|span="
                         "weasel|bonus=1|list=anagrams",
                         use_trail);
}

TEST(the_unscrambler_reports_every_failed_allocation)
{
    fail_each_allocation("format=json|scrambles=2|no-block=yes", use_unscrambler);
    fail_each_allocation("", use_stored_scramble);
    fail_each_allocation("no-block=yes", use_built_in_words);
}

TEST(an_edition_reports_every_failed_allocation)
{
    fail_each_allocation("format=json|no-block=yes|size=4|list=clues|key=none", use_edition);
    fail_each_allocation("format=json|kind=scramble|scrambles=1|count=2|language=cy", use_edition);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_word_search_reports_every_failed_allocation),
        cmocka_unit_test(a_trail_reports_every_failed_allocation),
        cmocka_unit_test(the_unscrambler_reports_every_failed_allocation),
        cmocka_unit_test(an_edition_reports_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
