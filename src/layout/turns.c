#include "layout/turns.h"

enum { SIGNS = 4, EAST = 2, WEST = 6 };

static void put_signs(wg_flow *flow, double x, double middle, double tile, int turned)
{
    const double sign = 0.55 * tile;
    for (int i = 0; i < SIGNS; i++) {
        int shown = (i + SIGNS - turned) % SIGNS;
        double left = x + i * tile;
        wg_put(flow, (wg_mark){WG_BOX, left, middle - tile / 2, tile, tile, wg_hairline(WG_GREY),
                               .radius = 0});
        wg_put(flow,
               (wg_mark){WG_SIGN,
                         left + (tile - sign) / 2,
                         middle - sign / 2,
                         sign,
                         sign,
                         {WG_HAIRLINE, WG_BLACK, shown == SIGNS - 1 ? WG_BLACK : WG_NO_FILL, false},
                         .sign = shown});
    }
}

void wg_put_turning_row(wg_flow *flow)
{
    enum { MOVE_EMS = 6, MARGIN_EMS = 2 };
    const double tile_ems = 1.9;
    wg_type type = wg_bold(flow->document->scale.small);
    double em = type.size, words = (MARGIN_EMS + MOVE_EMS) * em;
    double tile = WG_MIN(tile_ems * WG_MIN(em, flow->document->style->scale.body),
                         (flow->width - words) / (2 * SIGNS));
    double height = WG_LEADING * WG_MAX(tile, em),
           before = (flow->width - 2 * SIGNS * tile - words) / 2 + MARGIN_EMS * em,
           move = before + SIGNS * tile + MOVE_EMS * em / 2;
    wg_need(flow, height);
    double middle = flow->y + height / 2;
    wg_put_words(flow, "2", before - em, middle, WG_CENTRE, wg_quiet(flow, em));
    put_signs(flow, before, middle, tile, 0);
    wg_put_words(flow, "2", move - em, middle, WG_RIGHT, type);
    wg_put(flow, (wg_mark){WG_ARROW, move - em / 2, middle - em / 2, em, em, wg_hairline(WG_BLACK),
                           .direction = flow->rtl ? WEST : EAST});
    wg_put_words(flow, "×1", move + em, middle, WG_LEFT, type);
    put_signs(flow, move + MOVE_EMS * em / 2, middle, tile, 1);
    flow->y += height;
}

static void put_empty_grid(wg_flow *flow, const wg_figure *figure, double x, double cell,
                           bool is_shaded)
{
    for (int row = 0; row < figure->rows; row++)
        for (int col = 0; col < figure->columns; col++) {
            bool is_blank =
                is_shaded &&
                !*figure->cell(figure, true, row, flow->rtl ? figure->columns - 1 - col : col);
            wg_put(flow, (wg_mark){WG_BOX,
                                   x + col * cell,
                                   flow->y + row * cell,
                                   cell,
                                   cell,
                                   {WG_HAIRLINE, WG_GREY, is_blank ? WG_SHADE : WG_NO_FILL, false},
                                   .radius = 0});
        }
}

/* A pencil needs a cell of at least LEAST_CELL. They take more rows only if the sheet is tall. */
void wg_put_workings(wg_flow *flow, const char *label, int count, const wg_figure *figure,
                     bool shades_last)
{
    enum { LEAST_CELL = 17, CELLS_TO_A_SHEET = 18 };
    int side = figure->rows;
    double most =
        WG_MAX(LEAST_CELL,
               WG_MIN((flow->bottom - flow->top) / CELLS_TO_A_SHEET * 4 / side, 2 * LEAST_CELL));
    int rows = (count - 1) / WG_MAX((int)((flow->width / LEAST_CELL + 1) / (side + 1)), 1) + 1,
        across = (count + rows - 1) / rows;
    double cell = WG_MIN(flow->width / (across * (side + 1) - 1), rows > 1 ? LEAST_CELL : most),
           line = WG_MAX(cell, 2 * flow->document->scale.least);
    wg_put_paragraph(flow, label, WG_CENTRE, wg_quiet(flow, flow->document->scale.small));
    for (; count > 0; count -= across) {
        int here = WG_MIN(count, across);
        double first = (flow->width - (here * (side + 1) - 1) * cell) / 2;
        wg_need(flow, line + side * cell);
        flow->y += line;
        for (int grid = 0; grid < here; grid++) {
            double x = first + grid * (side + 1) * cell;
            wg_put_rule(flow, x + cell / 2, flow->y - line / 4, (side - 1) * cell, WG_BLACK);
            put_empty_grid(flow, figure, x, cell, shades_last && grid + 1 == count);
        }
        flow->y += side * cell;
    }
}
