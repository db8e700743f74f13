/* The letters that are laid never spell a stray: each is checked as it is written. A word grows
 * both ways from the most hemmed-in cell of the smallest patch, and is kept only if the words left
 * could still fill every patch. When none will go there, a word beside the patch is taken up. So no
 * word starts where another has to end, as it would along one tour of the grid. */
#include "trail/make/lay.h"

#include "trail/make/floor.h"

enum { WORDS_TRIED = 16, LETTERS_PER_CELL = 2, STEPS_PER_CHECK = 4000, MOST_DRAWS = 24 };

/* What a step costs, beside up to CHANCE and EXIT for each way on that its cell has. */
enum { CHANCE = 12, EXIT = 3 };

static const struct {
    int turn, diagonal, backward;
} costs[WG_LEVELS] = {[WG_LEVEL_EASY] = {14, 14, 6},
                      [WG_LEVEL_MEDIUM] = {5, 5, 0},
                      [WG_LEVEL_HARD] = {-2, 0, 0},
                      [WG_LEVEL_EXPERT] = {-14, -7, 0}};

typedef struct layer {
    wg_laying *job;
    wg_floor floor;
    wg_prowl prowl;
    wg_random *random;
    uint32_t index; /* of the word in hand */
    const wg_word *word;
    int *route;
    int letters; /* that this try may still write */
    int across;  /* the direction in which the word in hand has to span the grid, or -1 */
} layer;

typedef struct choice {
    int direction, cost;
} choice;

static bool write_letter(layer *self, int cell, wg_cell letter, uint32_t owner)
{
    self->job->trail->grid.cells[cell] = letter;
    self->floor.owners[cell] = owner;
    enum { STEPS_PER_LETTER = 200 }; /* so that words which are slow to check get fewer tries */
    self->prowl.steps = STEPS_PER_CHECK;
    bool is_clean = !wg_has_stray_through(&self->prowl, cell);
    self->job->letters -= 1 + (STEPS_PER_CHECK - self->prowl.steps) / STEPS_PER_LETTER;
    return is_clean;
}

static void erase(layer *self, int cell)
{
    self->job->trail->grid.cells[cell] = WG_EMPTY;
    self->floor.owners[cell] = 0;
}

/* The steps from a cell to the side that lies in a direction. */
static int distance_to_side(const wg_grid *grid, int cell, int direction)
{
    const wg_compass_point *way = &wg_compass[direction];
    int at = way->down ? wg_grid_row(grid, cell) : wg_grid_col(grid, cell);
    return way->down + way->right < 0 ? at : (way->down ? grid->height : grid->width) - 1 - at;
}

/* How many more steps the word has to take across the grid. */
static int distance_left(const layer *self, int first, int last)
{
    int least = self->across < 0 ? 0 : WG_MAX_GRID;
    for (int i = first; i <= last && least; i++)
        least =
            WG_MIN(least, distance_to_side(&self->job->trail->grid, self->route[i], self->across));
    return least;
}

static int cost_of(const layer *self, int from, int direction, int straight_on, bool is_onward)
{
    const wg_floor *floor = &self->floor;
    int level = self->job->level, to = from + floor->steps[direction];
    const wg_compass_point *way = &wg_compass[direction];
    int ahead = way->down + (self->job->trail->list->rtl ? -way->right : way->right);
    return (int)wg_random_below(self->random, CHANCE) +
           (floor->spare ? 0 : EXIT * wg_count_exits(floor, to)) +
           costs[level].turn * (to != straight_on) + costs[level].diagonal * (direction % 2) +
           costs[level].backward * (is_onward ? ahead < 0 : ahead > 0);
}

static int list_choices(const layer *self, int first, int last, bool is_onward, choice *choices)
{
    const wg_floor *floor = &self->floor;
    int from = self->route[is_onward ? last : first], count = 0;
    int straight_on = first == last ? 0 : 2 * from - self->route[is_onward ? last - 1 : first + 1];
    for (int direction = 0; direction < WG_DIRECTIONS; direction += floor->way_step) {
        if (!wg_is_open(floor, from, direction))
            continue;
        choice own = {direction, cost_of(self, from, direction, straight_on, is_onward)};
        int place = count++;
        for (; place > 0 && choices[place - 1].cost > own.cost; place--)
            choices[place] = choices[place - 1];
        choices[place] = own;
    }
    return count;
}

static bool may_go_on(const layer *self, int first, int last)
{
    const wg_hunt *trail = self->job->trail;
    int count = last - first + 1, left = self->word->length - count;
    if (distance_left(self, first, last) > left)
        return false;
    return trail->rule != WG_TURNS_ONE ||
           wg_count_turns(&trail->grid, WG_TURNS_ONE, self->route + first, count) >=
               (!left && count > 2);
}

/* The word is written from `first` to `last`. */
static bool grow(layer *self, int first, int last)
{
    wg_floor *floor = &self->floor;
    bool is_onward = last + 1 < self->word->length;
    if (!is_onward && first == 0)
        return wg_survey_floor(floor, &(wg_patch){0});
    choice choices[WG_DIRECTIONS];
    int count = list_choices(self, first, last, is_onward, choices);
    int index = is_onward ? last + 1 : first - 1, from = self->route[is_onward ? last : first];
    first = WG_MIN(first, index);
    last = WG_MAX(last, index);
    for (const choice *step = choices; step < choices + count && self->letters > 0; step++) {
        int to = self->route[index] = from + floor->steps[step->direction];
        if (!may_go_on(self, first, last))
            continue;
        self->letters--;
        if (step->direction % 2)
            *wg_corner_between(floor, from, to) = 1;
        if (write_letter(self, to, self->word->cells[index], self->index + 1) &&
            grow(self, first, last))
            return true;
        erase(self, to);
        if (step->direction % 2)
            *wg_corner_between(floor, from, to) = 0;
    }
    return false;
}

/* Tries one of the words that are left, with one of its letters in a cell. */
static bool lay_word(layer *self, size_t place, int letter, int cell)
{
    wg_floor *floor = &self->floor;
    self->index = floor->left[place];
    self->word = &self->job->trail->list->words[self->index];
    self->route = wg_route_of(self->job->trail, self->index)->at;
    self->route[letter] = cell;
    self->letters = LETTERS_PER_CELL * self->word->length;
    floor->left[place] = floor->left[--floor->left_count];
    if (may_go_on(self, letter, letter) &&
        write_letter(self, cell, self->word->cells[letter], self->index + 1) &&
        grow(self, letter, letter))
        return true;
    erase(self, cell);
    floor->left[floor->left_count++] = self->index;
    self->job->troubles[self->index]++;
    self->job->letters--;
    return false;
}

static int length_at(const layer *self, size_t place)
{
    return self->job->trail->list->words[self->floor.left[place]].length;
}

/* It goes first, from one side, and is never taken up. */
static bool lay_span(layer *self)
{
    const wg_grid *grid = &self->job->trail->grid;
    for (size_t place = self->job->span; self->job->letters-- > 0;) {
        int cell = wg_random_between(self->random, 0, grid->size - 1);
        self->across = 2 * wg_random_between(self->random, 0, 3);
        if (grid->cells[cell] != WG_EMPTY ||
            distance_to_side(grid, cell, (self->across + 4) % WG_DIRECTIONS))
            continue;
        if (lay_word(self, place, 0, cell))
            return true;
        place = self->floor.left_count - 1;
    }
    return false;
}

/* With filler to come, any cell will do. */
static int choose_cell(const layer *self, wg_patch patch)
{
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < patch.count; i++) {
        int cost = (self->floor.spare ? 0 : wg_count_exits(&self->floor, patch.cells[i]) << 16) +
                   (int)wg_random_below(self->random, 2 << 16);
        if (cost < least) {
            least = cost;
            best = patch.cells[i];
        }
    }
    return best;
}

/* Of a few that fit the patch, the one that is hardest to lay, as those are best laid while there
 * is room. */
static size_t choose_word(const layer *self, int room)
{
    enum { COMPARED = 4 };
    size_t count = self->floor.left_count, best = 0;
    uint64_t most = 0;
    for (int i = 0; i < COMPARED; i++) {
        size_t place = wg_random_below(self->random, (uint32_t)count);
        while (length_at(self, place) > room)
            place = (place + 1) % count;
        uint64_t merit =
            (uint64_t)length_at(self, place) + self->job->troubles[self->floor.left[place]];
        if (merit > most) {
            most = merit;
            best = place;
        }
    }
    return best;
}

static bool lay_any_word(layer *self, int cell, int room)
{
    for (int tries = 0; tries < WORDS_TRIED; tries++) {
        size_t place = choose_word(self, room);
        int last = length_at(self, place) - 1, letter = wg_random_between(self->random, 0, last);
        if (wg_count_exits(&self->floor, cell) < 2 || wg_random_below(self->random, 2))
            letter = wg_random_below(self->random, 2) ? last : 0;
        if (lay_word(self, place, letter, cell))
            return true;
    }
    return false;
}

/* Wanders from a cell until it meets a word. */
static void lift_word_near(layer *self, int cell)
{
    enum { MOST_STEPS = 64 };
    wg_floor *floor = &self->floor;
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        int to = cell + floor->steps[wg_random_below(self->random, WG_DIRECTIONS)];
        cell = floor->cells[to] == WG_WALL ? cell : to;
        if (floor->owners[cell] && floor->owners[cell] - 1 != self->job->span) {
            wg_lift_word(floor, floor->owners[cell] - 1);
            return;
        }
    }
}

static int any_free_cell(const layer *self)
{
    int size = self->job->trail->grid.size, cell = wg_random_between(self->random, 0, size - 1);
    while (self->floor.cells[cell] != WG_EMPTY)
        cell = (cell + 1) % size;
    return cell;
}

static bool lay_words(layer *self)
{
    wg_floor *floor = &self->floor;
    while (floor->left_count && self->job->letters-- > 0) {
        wg_patch patch;
        bool is_sound = wg_survey_floor(floor, &patch) && patch.count;
        int cell = is_sound ? choose_cell(self, patch) : any_free_cell(self);
        if (!is_sound || !lay_any_word(self, cell, patch.count))
            lift_word_near(self, cell);
    }
    return !floor->left_count;
}

static bool fill_cell(layer *self, int cell)
{
    const wg_filler *filler = self->job->filler;
    for (uint32_t draws = 0; filler->count && draws < MOST_DRAWS + filler->count; draws++)
        if (write_letter(self, cell,
                         draws < MOST_DRAWS
                             ? wg_filler_draw(filler, (uint16_t)wg_random_next(self->random))
                             : filler->letters[draws - MOST_DRAWS],
                         0))
            return true;
    return false;
}

wg_status wg_lay_trail(wg_laying *laying, wg_random *random, wg_error *error)
{
    wg_hunt *trail = laying->trail;
    wg_pool pool = {0};
    layer self = {.job = laying, .random = random, .across = -1};
    bool is_laid = wg_floor_init(&self.floor, &pool, trail);
    self.prowl =
        (wg_prowl){laying->suspects, &trail->grid, self.floor.owners, .turns = (int)trail->rule};
    is_laid = is_laid && (laying->span == WG_NO_SPAN || lay_span(&self));
    self.across = -1;
    is_laid = is_laid && lay_words(&self);
    for (int at = 0; at < trail->grid.size && is_laid; at++)
        is_laid = trail->grid.cells[at] != WG_EMPTY || fill_cell(&self, at);
    wg_status status = pool.failed ? WG_OUT_OF_MEMORY(error) : is_laid ? WG_OK : WG_NO_RESULT;
    wg_pool_free(&pool);
    return status;
}
