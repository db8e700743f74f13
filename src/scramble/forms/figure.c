#include "scramble/forms/figure.h"

#include "layout/draw/draw.h"
#include "layout/labels.h"
#include "scramble/puzzle.h"
#include "util/buffer.h"
#include "words/pictures.h"

#include <stdio.h>
#include <stdlib.h>
#include <wordgrid/search.h>

#define LARGEST_CELL 72.0

/* In cells. */
#define TILE 0.92
#define TILE_RADIUS 0.14
#define NUMBER_SIZE 0.28
#define HEAVY_EDGE 0.06

/* In ems. */
#define NUMBER_OFFSET 0.75
#define TWO_DIGITS 1.5
#define MOVE_BLANK 5.0
#define MOVE_REACH 1.4

enum {

    SPARE_MOVES = 2,
    MOST_MOVE_BLANKS = 24,
    MOST_STEPS = 12,
    MOST_WORKINGS = 6,
    LARGEST_WORKING = 8
};

/* Rows count from 1, and columns from A. After Z come AA and AB. */
static wg_short_text name_of_line(bool is_column, int line)
{
    enum { LETTERS = 26 };
    wg_short_text name = wg_number_text((uint64_t)line + 1);
    if (is_column)
        snprintf(name.text, sizeof name.text, "%.*s%c", line >= LETTERS,
                 (char[]){(char)('A' + line / LETTERS - 1)}, 'A' + line % LETTERS);
    return name;
}

/* As a point of the compass. */
static int direction_of(const wg_scramble *puzzle, wg_move move)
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
        wg_write_cell(device, name_of_line(true, i).text,
                      (wg_point){first.x + i * across, first.y - margin * cell}, number, false);
        wg_write_cell(device, name_of_line(false, i).text,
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
        wg_write_cell(device, name_of_line(move.is_column, move.line).text,
                      (wg_point){arrow.x - reach, arrow.y}, wg_bold(em), false);
        wg_draw_arrow(device, wg_along(arrow, (wg_point){1, 1}, -em / 2), em,
                      direction_of(puzzle, move), wg_hairline(WG_BLACK));
        wg_write_cell(device, wg_phrase("×%d", abs(move.distance)).text,
                      (wg_point){arrow.x + reach, arrow.y}, wg_bold(em), false);
        wg_rotate(cells, size, move);
        draw_tiles(showing, cells, &move, at, device);
    }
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

static const char *goal_text(wg_document *document, const wg_figure *figure)
{
    const wg_board *goal = ((const wg_scramble *)figure->subject)->goal;
    wg_buffer text = {0};
    for (int i = 0; i < goal->size * goal->size; i++)
        wg_buffer_put(&text, figure->letters[goal->cells[i]]);
    const char *kept = wg_keep(document, wg_span_trim(wg_span_of(wg_buffer_text(&text)), " "));
    document->texts.failed |= text.failed;
    wg_buffer_free(&text);
    return kept;
}

/* The marks around a move keep it in order among text that runs from right to left. */
void wg_scramble_legend(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_buffer *text)
{

    static const char *const arrows[] = {[WG_N] = "↑", [WG_E] = "→", [WG_S] = "↓", [WG_W] = "←"};
    const wg_scramble *puzzle = figure->subject;
    const wg_move *moves = wg_route_moves(&puzzle->route);
    if (puzzle->is_mystery || listing.form == WG_LIST_NONE)
        wg_buffer_format(text, "%s\u00A0 ", goal_text(flow->document, figure));
    for (size_t i = 0; figure->draw != draw_steps && i < wg_route_length(&puzzle->route); i++)
        wg_buffer_format(text, "%s%s%s\u00A0%s\u00A0×%d%s", i ? ", " : "",
                         puzzle->rtl ? "\u202A" : "",
                         name_of_line(moves[i].is_column, moves[i].line).text,
                         arrows[direction_of(puzzle, moves[i])], abs(moves[i].distance),
                         puzzle->rtl ? "\u202C" : "");
}

/* The words are one item, as they are one line of the goal, unless each has a picture or is a
 * mystery. */
static wg_items items_of(wg_flow *flow, const wg_figure *figure, wg_listing listing)
{
    wg_document *document = flow->document;
    const wg_scramble *puzzle = figure->subject;
    bool are_apart = listing.has_pictures || puzzle->is_mystery;
    wg_span rest = wg_span_of(goal_text(document, figure));
    wg_items items = wg_new_items(document, are_apart ? wg_count_runs(puzzle->goal)
                                                      : listing.form != WG_LIST_NONE);
    wg_run run = {0};
    for (wg_list_item *item = items.at; item < items.at + items.count; item++) {
        const char *word = wg_keep(document, are_apart ? wg_span_token(&rest, " ") : rest);
        wg_next_run(puzzle->goal, &run);
        item->picture =
            listing.has_pictures ? wg_picture_of(flow->language, &(wg_word){.text = word}) : NULL;
        item->lead = are_apart ? wg_format(document, "%zu.", (size_t)(item - items.at) + 1) : NULL;
        item->blank =
            puzzle->is_mystery || wg_listing_hides(listing, false, item->picture) ? run.length : 0;
        item->text = puzzle->is_mystery ? wg_format(document, "(%d)", run.length)
                     : item->blank      ? NULL
                                        : word;
    }
    items.are_phrases = !are_apart;
    wg_measure_items(document, &items);
    return items;
}

void wg_scramble_fill(wg_flow *flow, const wg_figure *figure, wg_listing listing,
                      wg_content *content)
{
    wg_document *document = flow->document;
    const wg_scramble *puzzle = figure->subject;
    size_t par = wg_scramble_par(puzzle, NULL), count = WG_MIN(par + SPARE_MOVES, MOST_MOVE_BLANKS);
    const char *own = wg_own_instruction(document);
    content->instruction =
        *own ? wg_printable(document, own) : wg_label(document, flow->language, "label.rotate");
    content->aside = *own || document->options->book
                         ? NULL
                         : wg_label(document, flow->language, "label.how-to-unscramble");
    if (puzzle->is_mystery && puzzle->title)
        content->aside = wg_label_before(document, flow->language, "label.mystery",
                                         content->aside ? content->aside : "");
    content->shows_turn = true;
    content->workings = par <= MOST_WORKINGS && figure->rows <= LARGEST_WORKING ? (int)par : 0;
    content->items = items_of(flow, figure, listing);
    content->blanks_label =
        wg_format(document, "%s: %s", wg_label_with(document, flow->language, "label.par", par),
                  wg_label(document, flow->language, "label.par-means"));
    content->blanks = wg_format(document, "%.*s", (int)count, "________________________");
    content->blank_ems = MOVE_BLANK;
}
