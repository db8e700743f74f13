#include "scramble/forms/figure.h"

#include "layout/draw/draw.h"

#include <stdio.h>
#include <stdlib.h>

#define LARGEST_CELL 72.0

/* In cells. */
#define TILE 0.92
#define TILE_RADIUS 0.14
#define NUMBER_SIZE 0.28
#define HEAVY_EDGE 0.06

/* In ems. */
#define NUMBER_OFFSET 0.75
#define TWO_DIGITS 1.5
#define MOVE_REACH 1.4

enum { MOST_STEPS = 12 };

wg_short_text wg_name_of_line(bool is_column, int line)
{
    enum { LETTERS = 26 };
    wg_short_text name = wg_number_text((uint64_t)line + 1);
    if (is_column)
        snprintf(name.text, sizeof name.text, "%.*s%c", line >= LETTERS,
                 (char[]){(char)('A' + line / LETTERS - 1)}, 'A' + line % LETTERS);
    return name;
}

int wg_direction_of_move(const wg_scramble *puzzle, wg_move move)
{
    if (move.is_column)
        return move.distance > 0 ? WG_S : WG_N;
    return (move.distance > 0) != puzzle->rtl ? WG_E : WG_W;
}

/* Right to left, the board is mirrored, so that its words can be read. The line of a move, which
 * may be NULL, has heavy edges. */
static void draw_tiles(wg_showing showing, const wg_cell *cells, const wg_move *move,
                       wg_point corner, const wg_device *device)
{
    const wg_scramble *puzzle = showing.figure->subject;
    int size = puzzle->goal->size;
    double cell = showing.cell, tile = TILE * cell;
    for (int row = 0; row < size; row++)
        for (int col = 0; col < size; col++) {
            wg_cell content = cells[row * size + col];
            bool is_turned = move && move->line == (move->is_column ? col : row);
            wg_point centre = {corner.x + cell * ((puzzle->rtl ? size - 1 - col : col) + 0.5),
                               corner.y + cell * (row + 0.5)};
            wg_draw_rounded(device, wg_along(centre, (wg_point){1, 1}, -tile / 2), WG_EASTWARD,
                            (wg_point){tile, tile}, TILE_RADIUS * cell,
                            (wg_pen){is_turned ? HEAVY_EDGE * cell : WG_HAIRLINE,
                                     is_turned ? WG_BLACK : WG_GREY,
                                     content == WG_BLANK ? WG_SHADE : WG_NO_FILL, false});
            if (content != WG_BLANK)
                wg_write_cell(device, showing.figure->letters[content], centre,
                              wg_bold(showing.letter), showing.figure->is_lower);
        }
}

static void draw(const wg_document *document, wg_showing showing, wg_point corner,
                 const wg_device *device)
{
    const wg_scramble *puzzle = showing.figure->subject;
    const wg_board *board = showing.is_key ? puzzle->goal : puzzle->start;
    double cell = showing.cell, across = puzzle->rtl ? -cell : cell;
    wg_point tiles = {corner.x + cell * WG_NUMBER_MARGIN * !puzzle->rtl,
                      corner.y + cell * WG_NUMBER_MARGIN},
             first = {tiles.x + cell * (puzzle->rtl ? board->size - 0.5 : 0.5), tiles.y + cell / 2};
    wg_type number = {.size = WG_MAX(document->scale.least, NUMBER_SIZE * cell), .colour = WG_GREY};
    double margin = 0.5 + NUMBER_OFFSET * number.size / cell;
    for (int i = 0; i < board->size; i++) {
        wg_write_cell(device, wg_name_of_line(true, i).text,
                      (wg_point){first.x + i * across, first.y - margin * cell}, number, false);
        wg_write_cell(device, wg_name_of_line(false, i).text,
                      (wg_point){first.x - margin * across, first.y + i * cell}, number, false);
    }
    draw_tiles(showing, board->cells, NULL, tiles, device);
}

/* The board after each move, under that move. */
static void draw_steps(const wg_document *document, wg_showing showing, wg_point corner,
                       const wg_device *device)
{
    (void)document;
    const wg_scramble *puzzle = showing.figure->subject;
    int size = puzzle->goal->size, across = (showing.figure->columns + 1) / (size + 1);
    double cell = showing.cell, em = showing.letter;
    wg_cell cells[WG_MAX_BOARD_CELLS];
    memcpy(cells, puzzle->start->cells, wg_board_bytes(size));
    for (int i = 0; i < (int)wg_route_length(&puzzle->route); i++) {
        wg_move move = wg_route_moves(&puzzle->route)[i];
        int row = i / across, col = puzzle->rtl ? across - 1 - i % across : i % across;
        wg_point at = {corner.x + col * (size + 1) * cell,
                       corner.y + (row * (size + 1) + 1) * cell},
                 arrow = {at.x + size * cell / 2, at.y - cell / 2};
        double reach = (puzzle->rtl ? -MOVE_REACH : MOVE_REACH) * em;
        wg_write_cell(device, wg_name_of_line(move.is_column, move.line).text,
                      (wg_point){arrow.x - reach, arrow.y}, wg_bold(em), false);
        wg_draw_arrow(device, wg_along(arrow, (wg_point){1, 1}, -em / 2), em,
                      wg_direction_of_move(puzzle, move), wg_hairline(WG_BLACK));
        wg_write_cell(device, wg_phrase("×%d", abs(move.distance)).text,
                      (wg_point){arrow.x + reach, arrow.y}, wg_bold(em), false);
        wg_rotate(cells, size, move);
        draw_tiles(showing, cells, &move, at, device);
    }
}

bool wg_shows_steps(const wg_figure *figure)
{
    return figure->draw == draw_steps;
}

/* It is NULL if they would be too many or too small to follow. */
static const wg_figure *figure_of_steps(wg_document *document, const wg_figure *board)
{
    int par = (int)wg_scramble_par(board->subject, NULL), pitch = board->rows + 1,
        across = wg_square_side((size_t)par);
    double least =
        wg_cell_for(&(wg_figure){.widest_letter = board->widest_letter}, document->scale.least);
    bool fits = (across * pitch + 1) * least <= wg_flow_in(document, "en", false).width;
    wg_figure *steps =
        par > 0 && par <= MOST_STEPS && fits ? WG_NEW(&document->pool, wg_figure, 1) : NULL;
    if (steps) {
        *steps = *board;
        steps->draw = draw_steps;
        steps->columns = across * pitch - 1;
        steps->rows = (par + across - 1) / across * pitch;
        steps->border = steps->least_cell = 0;
        steps->largest_cell = LARGEST_CELL / 2;
    }
    return steps;
}

static const char *cell_at(const wg_figure *figure, bool is_key, int row, int col)
{
    const wg_scramble *puzzle = figure->subject;
    const wg_board *board = is_key ? puzzle->goal : puzzle->start;
    wg_cell cell = board->cells[row * board->size + (puzzle->rtl ? board->size - 1 - col : col)];
    return cell == WG_BLANK ? "" : figure->letters[cell];
}

void wg_scramble_measure(wg_document *document, wg_figure *figure)
{
    const wg_scramble *puzzle = figure->subject;
    const wg_board *goal = puzzle->goal;
    wg_rules rules = {.services = document->options->services, .language = puzzle->language};
    figure->draw = draw;
    figure->cell = cell_at;
    figure->is_lower = true;
    figure->columns = figure->rows = goal->size;
    figure->least_cell = TWO_DIGITS * document->scale.least;
    figure->largest_cell = LARGEST_CELL;
    wg_figure_spell(document, figure, &rules, &goal->alphabet, goal->cells,
                    goal->size * goal->size);
    figure->key = figure_of_steps(document, figure);
}
