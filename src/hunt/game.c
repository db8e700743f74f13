#include "hunt/game.h"

#include "hunt/members.h"
#include "hunt/twists.h"

#include <stdlib.h>

wg_status wg_hunt_start(const void *hunt, bool gives_hints, void **game, wg_error *error)
{
    size_t count = wg_hunt_words(hunt)->count;
    wg_hunt_game *self = *game = wg_pool_new_owner(sizeof *self);
    if (self) {
        self->gives_hints = gives_hints;
        self->hunt = wg_hunt_copy(hunt);
        self->found = WG_NEW(&self->pool, bool, count);
        self->shown = WG_NEW(&self->pool, uint8_t, count);
        if (self->hunt && !self->pool.failed)
            return WG_OK;
    }
    wg_hunt_free_game(self);
    *game = NULL;
    return WG_OUT_OF_MEMORY(error);
}

void wg_hunt_free_game(void *game)
{
    wg_hunt_game *self = game;
    if (self) {
        wg_hunt_free(self->hunt);
        wg_pool_free(&self->pool);
    }
}

const wg_hunt *wg_hunt_game_puzzle(const wg_hunt_game *game)
{
    return game->hunt;
}

const char *wg_hunt_game_cell(const wg_hunt_game *game, int row, int col)
{
    const wg_hunt *hunt = game->hunt;
    const char *letter = wg_hunt_cell(hunt, row, col);
    int at = letter ? wg_grid_index(&hunt->grid, row, col) : 0;
    bool is_missing = wg_is_missing(hunt, hunt->grid.cells[at]);
    for (size_t word = 0; word < hunt->list->count && is_missing; word++) {
        wg_cells cells = wg_hunt_cells(hunt, word);
        is_missing = !game->found[word] || !wg_cells_include(&cells, at);
    }
    return is_missing ? "_" : letter;
}

static bool spells(const wg_grid *grid, const wg_word *word, const wg_cells *cells)
{
    bool is_forward = word->length == cells->count, is_backward = is_forward;
    for (int i = 0; i < cells->count && (is_forward || is_backward); i++) {
        is_forward &= grid->cells[cells->at[i]] == word->cells[i];
        is_backward &= grid->cells[cells->at[cells->count - 1 - i]] == word->cells[i];
    }
    return is_forward || is_backward;
}

static bool is_its_place(const wg_hunt *hunt, size_t word, const wg_cells *cells)
{
    wg_cells own = wg_hunt_cells(hunt, word);
    for (int i = 0; i < cells->count; i++)
        if (!wg_cells_include(&own, cells->at[i]))
            return false;
    return true;
}

static wg_verdict judge(wg_hunt_game *game, const wg_cells *cells)
{
    const wg_hunt *hunt = game->hunt;
    wg_verdict verdict = WG_NOT_A_WORD;
    for (size_t i = 0; i < hunt->list->count && verdict != WG_FOUND; i++) {
        if (!spells(&hunt->grid, &hunt->list->words[i], cells))
            continue;
        bool is_there = is_its_place(hunt, i, cells);
        if (is_there || verdict == WG_NOT_A_WORD) {
            verdict = game->found[i] ? WG_FOUND_BEFORE : is_there ? WG_FOUND : WG_INSIDE_ANOTHER;
            game->picked = i;
        }
        game->found[i] |= is_there;
    }
    return verdict;
}

static wg_verdict judge_line(wg_hunt_game *game, wg_position from, wg_position to)
{
    int down = to.row - from.row, across = to.col - from.col,
        steps = WG_MAX(abs(down), abs(across));
    if (down && across && abs(down) != abs(across))
        return WG_NOT_A_LINE;
    wg_cells cells = {.count = steps < WG_MAX_WORD_CELLS ? steps + 1 : 0};
    for (int i = 0; i < cells.count; i++)
        cells.at[i] = wg_grid_index(&game->hunt->grid, from.row + i * down / WG_MAX(steps, 1),
                                    from.col + i * across / WG_MAX(steps, 1));
    return judge(game, &cells);
}

static wg_verdict judge_track(wg_hunt_game *game, const wg_track *track)
{
    const wg_hunt *hunt = game->hunt;
    wg_cells cells = {0};
    for (const wg_position *at = track->at;
         at < track->at + WG_MIN(track->count, WG_MAX_WORD_CELLS); at++) {
        if (!wg_hunt_cell(hunt, at->row, at->col))
            return WG_NOT_A_LINE;
        cells.at[cells.count++] = wg_grid_index(&hunt->grid, at->row, at->col);
    }
    if (cells.count && !hunt->lie->winds)
        return judge_line(game, track->at[0], track->at[cells.count - 1]);
    return cells.count && hunt->lie->allows(hunt, &cells) ? judge(game, &cells) : WG_NOT_A_LINE;
}

wg_verdict wg_hunt_game_trace(wg_hunt_game *game, const wg_track *track, size_t *word)
{
    game->has_picked = true;
    game->verdict = judge_track(game, track);
    *word = game->picked;
    return game->verdict;
}

bool wg_hunt_game_found(const wg_hunt_game *game, size_t word)
{
    return game->found[word];
}

bool wg_hunt_has_found(const void *game, size_t entry)
{
    return wg_hunt_game_found(game, entry);
}

size_t wg_hunt_game_count_found(const wg_hunt_game *game)
{
    size_t found = 0;
    for (size_t word = 0; word < game->hunt->list->count; word++)
        found += game->found[word];
    return found;
}

bool wg_hunt_game_hint(wg_hunt_game *game, size_t *word)
{
    const wg_list *list = game->hunt->list;
    size_t first = 0;
    while (first < list->count && game->found[first])
        first++;
    if (first == list->count || !game->gives_hints)
        return false;
    game->has_picked = false;
    if (game->shown[first] < list->words[first].length)
        game->shown[first]++;
    *word = first;
    return true;
}

static int compare_positions(const void *left, const void *right)
{
    const wg_position *a = left, *b = right;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

wg_track wg_hunt_game_seen(const wg_hunt_game *game, size_t word, bool *is_in_order)
{
    wg_track track = wg_hunt_track(game->hunt, word);
    bool winds = game->hunt->lie->winds;
    *is_in_order = game->found[word] || !winds || game->shown[word] != 1;
    if (!*is_in_order)
        qsort(track.at, track.count, sizeof *track.at, compare_positions);
    if (!game->found[word] && !(winds && game->shown[word]))
        track.count = game->shown[word];
    return track;
}

wg_progress wg_hunt_progress(const void *game)
{
    const wg_hunt_game *self = game;
    size_t found = wg_hunt_game_count_found(self), count = self->hunt->list->count;
    wg_progress progress = {self->hunt, found > 0, found == count, false, false};
    for (size_t word = 0; word < count; word++)
        progress.helped |= self->shown[word] > 0;
    return progress;
}
