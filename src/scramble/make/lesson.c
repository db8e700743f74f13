#include "scramble/make/lesson.h"

#include "scramble/puzzle.h"

static const wg_lesson lessons[] = {
    {"rows",
     "Lesson 1 of 3: rows",
     "The words start at the top left, with one blank between them. Slide the top row one step to "
     "the right. The letter that leaves one end comes in at the other.",
     "cats nap all day",
     {{false, 0, 1}}},
    {"columns",
     "Lesson 2 of 3: columns",
     "A word runs on from the end of one row to the start of the next, as \"love\" does here. "
     "Columns slide too: move the first one down one step.",
     "we love to sing",
     {{true, 0, 1}}},
    {"par",
     "Lesson 3 of 3: par",
     "Par is the fewest moves that solve a board, and a slide of any length is one move. Here par "
     "is 2: first one column, and then one row.",
     "you can do this",
     {{true, 2, -1}, {false, 0, -1}}},
};

const wg_lesson *wg_lesson_at(size_t index)
{
    return index < WG_COUNT(lessons) ? &lessons[index] : NULL;
}

wg_status wg_lesson_puzzle(const wg_lesson *lesson, const wg_options *options, wg_scramble **puzzle,
                           wg_error *error)
{
    wg_board *goal;
    WG_TRY(wg_board_read(options, lesson->goal, 0, &goal, error));
    wg_status status = wg_scramble_new(goal->size, &goal->alphabet, goal->cells, puzzle, error);
    wg_board_free(goal);
    WG_TRY(status);
    wg_scramble *self = *puzzle;
    for (size_t i = 0; i < WG_COUNT(lesson->solution); i++)
        wg_route_add(&self->route, lesson->solution[i], self->goal->size);
    self->route.optimal = true;
    self->title = lesson->title;
    wg_scramble_rewind(self);
    return wg_scramble_hand_over(puzzle, WG_OK, error);
}
