#include "scramble/make/grade.h"

#include "core/options.h"
#include "scramble/puzzle.h"
#include "util/number.h"

static const wg_grade levels[WG_LEVELS] = {{4, 2, 1}, {4, 3, 1}, {5, 4, 2}, {6, 6, 4}};

static const wg_grade week[WG_DAYS_A_WEEK] = {{4, 2, 1}, {4, 3, 1}, {5, 3, 2}, {5, 4, 2},
                                              {5, 5, 3}, {6, 5, 3}, {6, 6, 4}};

/* Beyond this, it takes too long to prove that there is one answer. */
static const wg_grade hardest_mystery = {5, 5, 3};

wg_grade wg_grade_for(const wg_options *options)
{
    wg_grade grade = options->difficulty ? levels[options->difficulty - 1]
                     : options->daily    ? week[wg_weekday(wg_day_number(options->daily))]
                                         : levels[options->levels.at[0]];
    return options->mystery && grade.par > hardest_mystery.par ? hardest_mystery : grade;
}

int wg_tangle_of(const wg_route *route)
{
    const wg_move *moves = wg_route_moves(route);
    int tangle = 0;
    for (size_t i = 1; i < wg_route_length(route); i++)
        tangle += moves[i].is_column != moves[i - 1].is_column;
    return tangle;
}

size_t wg_scramble_difficulty(const wg_scramble *puzzle)
{
    int weight = (int)wg_route_length(&puzzle->route) + wg_tangle_of(&puzzle->route);
    size_t level = WG_LEVELS - 1;
    while (level > 0 && weight < levels[level].par + levels[level].least_tangle)
        level--;
    return level;
}
