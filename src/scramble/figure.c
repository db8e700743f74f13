#include "scramble/figure.h"

#include "core/buffer.h"
#include "layout/draw.h"
#include "layout/labels.h"
#include "scramble/puzzle.h"

#define LARGEST_CELL 72.0

/* Right to left, the board is mirrored, so that its words can be read. */
static void draw(const wg_document *document, wg_showing showing, wg_point corner,
                 const wg_device *device)
{
    const wg_scramble *puzzle = showing.figure->subject;
    const wg_board *board = showing.is_key ? puzzle->goal : puzzle->start;
    double cell = showing.cell, tile = 0.92 * cell, across = puzzle->rtl ? -cell : cell;
    wg_point first = {corner.x + cell * (puzzle->rtl ? board->size - 0.5 : WG_NUMBER_MARGIN + 0.5),
                      corner.y + cell * (WG_NUMBER_MARGIN + 0.5)};
    wg_type letter = {wg_letter_size(document, showing.figure, cell), WG_BLACK, true};
    wg_type number = {WG_MAX(document->scale->least, 0.28 * cell), WG_GREY, false};
    double margin = 0.5 + 0.75 * number.size / cell;
    for (int i = 0; i < board->size; i++) {
        const char *text = (char[]){(char)('0' + i / 10), (char)('0' + i % 10), '\0'} + (i < 10);
        wg_write_cell(device, text, (wg_point){first.x + i * across, first.y - margin * cell},
                      number, false);
        wg_write_cell(device, text, (wg_point){first.x - margin * across, first.y + i * cell},
                      number, false);
    }
    for (int row = 0; row < board->size; row++)
        for (int col = 0; col < board->size; col++) {
            wg_cell content = board->cells[row * board->size + col];
            wg_point centre = {first.x + col * across, first.y + row * cell};
            wg_draw_rounded(
                device, wg_along(centre, (wg_point){1, 1}, -tile / 2), WG_EASTWARD,
                (wg_point){tile, tile}, 0.14 * cell,
                (wg_pen){WG_HAIRLINE, WG_GREY, content == WG_BLANK ? 0.88 : WG_NO_FILL});
            if (content != WG_BLANK)
                wg_write_cell(device, showing.figure->letters[content], centre, letter,
                              document->options->letter_case != WG_CASE_UPPER);
        }
}

void wg_scramble_measure(wg_document *document, wg_figure *figure)
{
    const wg_scramble *puzzle = figure->subject;
    const wg_board *goal = puzzle->goal;
    wg_rules rules = {.services = document->options->services, .language = puzzle->language};
    figure->draw = draw;
    figure->columns = figure->rows = goal->size;
    figure->least_cell = 1.5 * document->scale->least; /* for a number of two digits */
    figure->largest_cell = LARGEST_CELL;
    wg_figure_spell(document, figure, &rules, &goal->alphabet, goal->cells,
                    goal->size * goal->size);
}

/* The marks around a move keep it in order among text that runs from right to left. */
static void write_moves(const wg_scramble *puzzle, wg_buffer *text)
{
    const wg_move *moves = wg_route_moves(&puzzle->route);
    for (size_t i = 0; i < wg_route_length(&puzzle->route); i++)
        wg_buffer_format(text, "%s%s%c\u00A0%d\u00A0%d%s", i ? ", " : "",
                         puzzle->rtl ? "\u202A" : "", moves[i].is_column ? 'C' : 'R', moves[i].line,
                         moves[i].distance, puzzle->rtl ? "\u202C" : "");
}

/* A puzzle has its par and its words, and a key its moves. */
wg_legend wg_scramble_legend(wg_flow *flow, const wg_figure *figure, bool is_key, wg_buffer *text)
{
    wg_document *document = flow->document;
    const wg_scramble *puzzle = figure->subject;
    const wg_board *goal = puzzle->goal;
    if (is_key) {
        write_moves(puzzle, text);
        return (wg_legend){"", document->scale->list};
    }
    for (int i = 0; document->options->list != WG_LIST_NONE && i < goal->size * goal->size; i++)
        wg_buffer_put(text, figure->letters[goal->cells[i]]);
    return (wg_legend){
        wg_label_with(document, flow->language, "par", wg_scramble_par(puzzle, NULL)),
        document->scale->list};
}
