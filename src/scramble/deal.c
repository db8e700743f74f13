#include "scramble/deal.h"

#include "core/options.h"
#include "core/random.h"
#include "scramble/dictionary.h"
#include "scramble/puzzle.h"
#include "words/tidy.h"

/* The built-in dictionary's words down to SCOWL's level 20, or a little less. */
enum { FAMILIAR_WORDS = 2400, LIGHT_SCRAMBLES = 3 };

static wg_status refuse_size(const char *what, int cells, int size, wg_report *report)
{
    int fitting = wg_square_side((size_t)cells);
    if (fitting > WG_MAX_BOARD) {
        wg_report_way(report, (wg_way){.words = "use fewer words"});
        return WG_REFUSE(report, "wont-fit", WG_NO_RESULT, "%s %d cells but the limit is 64×64",
                         what, cells);
    }
    wg_report_size(report, fitting, fitting, " or larger");
    return WG_REFUSE(report, "wont-fit", WG_NO_RESULT, "%s %d cells but %d×%d has %d", what, cells,
                     size, size, size * size);
}

static wg_status check_request(const wg_dictionary *dictionary, int size, int scrambles,
                               wg_report *report)
{
    WG_TRY(wg_board_check_size(size, &report->error));
    if (scrambles < 1 || scrambles > WG_MAX_SCRAMBLES)
        return WG_FAIL(&report->error, WG_BAD_INPUT,
                       "scrambles go from 1 up to the limit of 100,000");
    if (dictionary->shortest > size * size)
        return refuse_size("the shortest word takes", dictionary->shortest, size, report);
    return WG_OK;
}

/* Deals all the words in order if there is nothing to draw with. */
static wg_status deal_words(const wg_dictionary *dictionary, int size, wg_draw *draw, void *context,
                            wg_scramble **puzzle, wg_error *error)
{
    wg_cell cells[WG_MAX_BOARD_CELLS];
    int area = size * size;
    for (int i = 0; i < area; i++)
        cells[i] = WG_BLANK;
    uint32_t dealt = 0;
    for (int used = 0;
         draw ? area - used >= wg_dictionary_room(dictionary) : dealt < dictionary->count;) {
        uint32_t word = draw ? draw(context, dictionary->count) % dictionary->count : dealt++;
        int length = wg_dictionary_length(dictionary, word);
        if (length > area - used)
            continue;
        memcpy(cells + used, dictionary->cells + dictionary->starts[word],
               (size_t)length * sizeof *cells);
        used += length + 1;
    }
    WG_TRY(wg_scramble_new(size, &dictionary->alphabet, cells, puzzle, error));
    (*puzzle)->language = dictionary->language;
    return WG_OK;
}

static bool turns_to_itself(const wg_board *board, wg_move move)
{
    int size = board->size, step = move.is_column ? size : 1;
    const wg_cell *line = board->cells + (move.is_column ? move.line : move.line * size);
    for (int i = 1, at = step; i < size; i++, at += step)
        if (line[at] != line[0])
            return false;
    return true;
}

/* Draws again, up to `redraws` times a move, for a line whose cells are all alike. */
static void scramble(wg_scramble *puzzle, int scrambles, wg_draw *draw, void *context, int redraws)
{
    int size = puzzle->goal->size;
    wg_route moves = {0};
    memcpy(puzzle->start->cells, puzzle->goal->cells, wg_board_bytes(size));
    for (int i = 0; i < 2 * scrambles; i++) {
        wg_move move = {i % 2 == 1, 0, 1};
        int tries = 0;
        do
            move.line = (int)(draw(context, (uint32_t)size) % (uint32_t)size);
        while (tries++ < redraws && turns_to_itself(puzzle->start, move));
        wg_rotate(puzzle->start->cells, size, move);
        wg_route_add(&moves, move, size);
    }
    puzzle->route.moves.size = 0;
    wg_route_add_reversed(&puzzle->route, &moves, size);
    wg_route_free(&moves);
}

wg_status wg_scramble_deal_classic(const wg_dictionary *dictionary, int size, int scrambles,
                                   wg_draw *draw, void *context, wg_scramble **puzzle,
                                   wg_error *error)
{
    wg_report report = {0};
    *puzzle = NULL;
    wg_status status = check_request(dictionary, size, scrambles, &report);
    WG_TRY(wg_report_end(&report, status, (wg_audience){0}, error));
    WG_TRY(deal_words(dictionary, size, draw, context, puzzle, error));
    scramble(*puzzle, scrambles, draw, context, 0);
    return wg_scramble_hand_over(puzzle, WG_OK, error);
}

typedef struct dealer {
    wg_random random;
    uint32_t words; /* to draw from */
    uint32_t recent[32];
    size_t drawn;
} dealer;

static uint32_t draw_line(void *context, uint32_t bound)
{
    return wg_random_below(&((dealer *)context)->random, bound);
}

/* Avoids the words that it drew lately, if a few tries can. */
static uint32_t draw_word(void *context, uint32_t bound)
{
    dealer *self = context;
    uint32_t word = 0;
    bool is_repeat = true;
    for (int tries = 0; tries < 8 && is_repeat; tries++) {
        word = wg_random_below(&self->random, WG_MIN(bound, self->words));
        is_repeat = false;
        for (size_t i = 0; i < WG_MIN(self->drawn, WG_COUNT(self->recent)); i++)
            is_repeat |= self->recent[i] == word;
    }
    return self->recent[self->drawn++ % WG_COUNT(self->recent)] = word;
}

/* A light scramble is drawn again until it has no short cut, and any until it is not solved. */
static wg_status scramble_well(wg_scramble *puzzle, dealer *self, int scrambles, int effort,
                               wg_error *error)
{
    enum { TRIES_FOR_FULL_PAR = 12, MOST_TRIES = 40, REDRAWS = 1000 };
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        scramble(puzzle, scrambles, draw_line, self, scrambles > REDRAWS ? 2 : REDRAWS);
        wg_trip trip = wg_scramble_trip(puzzle);
        WG_TRY(wg_improve_route(&trip, WG_SOLVER_STEPS * effort, &puzzle->route, error));
        size_t par = wg_route_length(&puzzle->route);
        bool wants_full_par = scrambles <= LIGHT_SCRAMBLES && tries < TRIES_FOR_FULL_PAR;
        if (par >= (wants_full_par ? 2 * (size_t)scrambles : 1))
            return WG_OK;
    }
    return WG_FAIL(error, WG_NO_RESULT, "these words can't be scrambled: every cell is alike");
}

static wg_status choose_size(const wg_dictionary *dictionary, const wg_options *options, int *size,
                             wg_report *report)
{
    int needed = options->deal == WG_DEAL_ALL
                     ? (int)(dictionary->starts[dictionary->count] + dictionary->count - 1)
                     : dictionary->longest;
    int least = WG_MIN(WG_MAX(wg_square_side((size_t)needed), WG_MIN_BOARD), WG_MAX_BOARD);
    if (options->size.width != options->size.height) {
        wg_report_size(report, least, least, " or larger");
        return WG_REFUSE(report, "not-square", WG_BAD_INPUT, "an Unscrambler is square");
    }
    *size = options->size.width ? options->size.width : least;
    if (wg_board_check_size(*size, &report->error) != WG_OK) {
        wg_report_size(report, least, least, "");
        report->id = "past-limit";
        return WG_BAD_INPUT;
    }
    if (options->deal == WG_DEAL_ALL && needed > *size * *size)
        return refuse_size("the words and their blanks take", needed, *size, report);
    return WG_OK;
}

wg_status wg_deal(const wg_dictionary *dictionary, const wg_options *options, uint64_t number,
                  wg_scramble **puzzle, wg_report *report)
{
    int size, scrambles = options->scrambles;
    uint64_t seed = options->daily ? (uint64_t)options->daily : options->seed;
    dealer self = {.random = wg_random_stream(seed, number),
                   .words = dictionary->is_built_in ? FAMILIAR_WORDS : dictionary->count};
    *puzzle = NULL;
    WG_TRY(choose_size(dictionary, options, &size, report));
    WG_TRY(check_request(dictionary, size, scrambles, report));
    WG_TRY(deal_words(dictionary, size, options->deal == WG_DEAL_ALL ? NULL : draw_word, &self,
                      puzzle, &report->error));
    wg_scramble *dealt = *puzzle;
    dealt->title =
        wg_tidy_optional(&dealt->pool, options->title ? options->title : dictionary->title);
    dealt->seed = seed;
    dealt->number = number;
    dealt->daily = options->daily;
    return wg_scramble_hand_over(
        puzzle, scramble_well(dealt, &self, scrambles, options->effort, &report->error),
        &report->error);
}

wg_status wg_scramble_deal(const wg_dictionary *dictionary, const wg_options *options,
                           uint64_t number, wg_scramble **puzzle, wg_error *error)
{
    wg_report report = {0};
    wg_status status = wg_deal(dictionary, options, number, puzzle, &report);
    return wg_report_end(&report, status, options->audience, error);
}
