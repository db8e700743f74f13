/* As in solve/trace.h, the search spells an answer cell by cell, and follows each cell back through
 * the moves to its letter on the board. A move has its axis from the start, but is pinned to a line
 * and a distance only when a cell needs to know. A letter that goes on no word rules out all the
 * moves that agree so far. */
#include "scramble/make/rivals.h"

enum { MOST_MOVES = 8, LISTS = 2 /* the puzzle's own words, and the language's */ };

#define NO_WORD UINT32_MAX

typedef struct search {
    int size, count;
    unsigned columns; /* a bit for each move that turns one */
    const wg_cell *start, *goal;
    const wg_dictionary *words[LISTS];
    wg_cell letters[LISTS][WG_MAX_BOARD_CELLS]; /* of the start, as each has them */
    int64_t steps;
} search;

/* The last move comes first. */
typedef struct guess {
    uint64_t lines[MOST_MOVES];    /* that each may have turned */
    uint8_t distances[MOST_MOVES]; /* 0 until it is pinned */
    int cell, move, row, col;      /* the cell in hand, and how far back it has been followed */
    uint32_t nodes[LISTS];
    bool has_ended, differs;
} guess;

static bool ends_word(const search *self, const guess *at)
{
    for (int i = 0; i < LISTS; i++)
        if (at->nodes[i] != NO_WORD && self->words[i]->nodes[at->nodes[i]].rank)
            return true;
    return false;
}

/* Takes the letter at a place on the board as the answer's next, if it can be. */
static bool take(const search *self, guess *at, int place)
{
    bool is_between = at->nodes[0] == 0, goes_on = false;
    at->differs |= self->start[place] != self->goal[at->cell];
    if (self->start[place] == WG_BLANK) {
        goes_on = is_between || ends_word(self, at);
        at->has_ended = is_between;
        memset(at->nodes, 0, sizeof at->nodes);
        return goes_on && at->cell > 0;
    }
    for (int i = 0; i < LISTS && !at->has_ended; i++) {
        uint32_t child = at->nodes[i] == NO_WORD
                             ? 0
                             : wg_trie_child(self->words[i], at->nodes[i], self->letters[i][place]);
        at->nodes[i] = child ? child : NO_WORD;
        goes_on |= child != 0;
    }
    return goes_on;
}

/* It is true too when the steps run out. */
static bool finds_rival(search *self, guess at)
{
    int size = self->size;
    for (; (self->steps -= self->count + 1) > 0;
         at.move = 0, at.row = at.cell / size, at.col = at.cell % size) {
        for (; at.move < self->count; at.move++) {
            bool is_column = self->columns >> at.move & 1;
            uint64_t line = UINT64_C(1) << (is_column ? at.col : at.row);
            int *moved = is_column ? &at.row : &at.col;
            if (!(at.lines[at.move] & line))
                continue;
            for (int distance = 1; !at.distances[at.move] && distance < size; distance++) {
                guess pinned = at;
                pinned.lines[at.move] = line;
                pinned.distances[at.move] = (uint8_t)distance;
                if (finds_rival(self, pinned))
                    return true;
            }
            at.lines[at.move] ^= at.distances[at.move] ? 0 : line;
            *moved = (*moved + at.distances[at.move]) % size;
        }
        if (!take(self, &at, at.row * size + at.col))
            return false;
        if (++at.cell == size * size)
            return at.differs && (at.nodes[0] == 0 || ends_word(self, &at));
    }
    return true;
}

/* A move that is never pinned is not made, so this covers the shorter ways too. */
wg_status wg_prove_sole_answer(const wg_dictionary *dictionary, const wg_scramble *puzzle,
                               int64_t *steps, bool *is_sole, wg_error *error)
{
    search self = {
        puzzle->goal->size,
        (int)wg_route_length(&puzzle->route),
        .start = puzzle->start->cells,
        .goal = puzzle->goal->cells,
        .words = {dictionary, dictionary->language_words ? dictionary->language_words : dictionary},
        .steps = *steps};
    guess unknown = {0};
    memset(unknown.lines, 0xFF, sizeof unknown.lines);
    for (int i = 0; i < LISTS; i++)
        WG_TRY(wg_dictionary_translate(self.words[i], puzzle->start, self.letters[i], error));
    *is_sole = self.count <= MOST_MOVES;
    for (; *is_sole && self.columns < 1U << self.count; self.columns++)
        *is_sole = !finds_rival(&self, unknown);
    *steps = self.steps;
    return WG_OK;
}
