#include "layout/body.h"

#include "core/grid.h"

#include "layout/parts.h"
#include "layout/turns.h"

/* In points of type: what an arrangement loses for having the list beside the figure on a tall
 * sheet, its lines close, an entry broken or large print's letters small, and what it gains for
 * each point of either size. */
#define COST_BESIDE 0.9
#define COST_CLOSE 0.7
#define COST_BROKEN 1.5
#define COST_SMALL 4.0
#define GAIN_PER_POINT 0.06

#define LETTER_TO_CLUE 1.15 /* at most, since clues are read and written among */
#define SIZE_STEP 0.92
#define MOST_FOR_LIST 0.48 /* of the width, beside a figure */

static double gap_of(const wg_flow *flow)
{
    const double share = 0.025;
    return flow->document->options->large_print
               ? WG_LARGE_PRINT / 2
               : share * WG_MIN(flow->width, flow->bottom - flow->top);
}

static void put_above(wg_flow *flow, const wg_content *content)
{
    double size = content->instruction
                      ? wg_put_instruction(flow, content->instruction, content->arrows)
                      : flow->document->scale.body;
    wg_put_paragraph(flow, content->aside, WG_CENTRE, wg_quiet(flow, size));
    if (content->shows_turn)
        wg_put_turning_row(flow);
    flow->y += gap_of(flow);
}

static void put_note(wg_flow *flow, const wg_content *content)
{
    const double picture_share = 0.115;
    wg_type type = wg_black(flow->document->scale.body);
    double side = content->picture_count ? picture_share * flow->document->paper.y : 0;
    flow->y += content->note || content->picture_count ? gap_of(flow) : 0;
    if (!content->note) { /* They grow into any room that is left. */
        side = flow->is_trial ? side : WG_MAX(side, WG_MIN(wg_room(flow), 2 * side));
        wg_put_row_of_art(flow, content->pictures, content->picture_count, side);
        return;
    }
    double indent = side > 0 ? side + gap_of(flow) : 0;
    wg_flow box = wg_strip_of(flow, indent, flow->width - indent), trial = wg_trial_of(&box);
    wg_put_boxed(&trial, content->note, type);
    double height = trial.y - box.y;
    wg_need(flow, WG_MAX(side, height));
    if (content->picture_count)
        wg_put_art(flow, content->pictures[0], (wg_point){0, flow->y}, (wg_point){side, side});
    box = wg_strip_of(flow, indent, flow->width - indent);
    box.y += WG_MAX(side - height, 0) / 2;
    wg_put_boxed(&box, content->note, type);
    flow->y = box.y + WG_MAX(side - height, 0) / 2;
}

static void put_below(wg_flow *flow, const wg_content *content)
{
    if (content->bank) {
        flow->y += gap_of(flow);
        wg_put_boxed(flow, content->bank, wg_black(flow->document->scale.heading));
    }
    if (content->passage) {
        flow->y += gap_of(flow);
        wg_put_passage(flow, content->passage, content->marked, flow->document->scale.body);
    }
    if (content->blanks) {
        flow->y += gap_of(flow);
        if (content->workings)
            wg_put_workings(flow, content->blanks_label, content->workings, content->figure,
                            content->items.count > 0);
        else
            wg_put_blanks(flow, content->blanks_label, content->blanks, content->blank_ems);
    }
    put_note(flow, content);
}

/* Those of what stands above and below. */
static wg_bands outer_bands(const wg_flow *flow, const wg_content *content)
{
    wg_flow trial = wg_trial_of(flow);
    put_above(&trial, content);
    double top = trial.y;
    put_below(&trial, content);
    return (wg_bands){.top = top, .below = trial.y - top};
}

/* The height that is left for the figure and the list. */
static double middle_height(const wg_flow *flow, wg_bands bands)
{
    return flow->bottom - bands.top - bands.below;
}

/* In columns. The tall pages of a book all have the list below. */
static int most_beside(const wg_document *document, const wg_content *content)
{
    const double tall = 1.15;
    bool is_tall_book = document->options->book && document->paper.y > tall * document->paper.x;
    return content->items.count && !is_tall_book ? 2 : 0;
}

/* One way of setting the list: below the figure, or beside it in so many columns. */
typedef struct way {
    double size;
    bool is_close;
    int beside;
} way;

/* Plans the list, and returns the box that it leaves for the figure. */
static wg_point arrange(const wg_flow *flow, const wg_content *content, double height, way how,
                        wg_fit *fit)
{
    double gap = content->items.count ? gap_of(flow) : 0;
    double natural = how.beside * (wg_natural_width(&content->items, how.size) + how.size);
    fit->bands.list_width = WG_MIN(natural, MOST_FOR_LIST * flow->width);
    wg_flow strip = wg_strip_of(flow, 0, how.beside ? fit->bands.list_width : flow->width);
    fit->columns = wg_plan_columns(&strip, &content->items, how.size, how.is_close);
    if (!how.beside)
        return (wg_point){flow->width, height - gap - fit->columns.height};
    const wg_items *items = &content->items;
    bool is_cramped =
        fit->columns.width <
        how.size * WG_MAX(items->widest_word, items->are_phrases ? 0 : items->widest / 2);
    return (wg_point){flow->width - gap - fit->bands.list_width,
                      fit->columns.height <= height && !is_cramped ? height : 0};
}

static double letter_to_list(const wg_flow *flow, const wg_content *content)
{
    const double least_in_book = 1.3;
    double ratio = WG_MAX(flow->document->style->letter_to_list,
                          flow->document->options->book * least_in_book);
    return content->items.are_phrases ? WG_MIN(ratio, LETTER_TO_CLUE) : ratio;
}

static void try_way(const wg_flow *flow, const wg_content *content, double height, way how,
                    wg_limits limits, wg_fit *best, double *most_merit)
{
    const wg_document *document = flow->document;
    wg_fit fit = {.fits = true};
    wg_point box = arrange(flow, content, height, how, &fit);
    double ratio = letter_to_list(flow, content);
    wg_letters letters = document->scale.letters;
    letters.most =
        ratio > 1 || !content->items.has_text ? limits.letter : WG_MIN(limits.letter, how.size);
    fit.showing = wg_showing_within(document, content->figure, box, letters);
    bool is_small = document->options->large_print && fit.showing.letter < letters.good;
    double cost = (how.beside && height > flow->width) * COST_BESIDE + how.is_close * COST_CLOSE +
                  fit.columns.breaks_words * COST_BROKEN + is_small * COST_SMALL;
    double merit = WG_MIN(fit.showing.letter / ratio, how.size) +
                   GAIN_PER_POINT * (fit.showing.cell + how.size) - cost;
    if (wg_is_legible(fit.showing, letters.least) && merit > *most_merit) {
        *most_merit = merit;
        *best = fit;
    }
}

static double stepped_down(const wg_scale *scale, double size, int steps)
{
    while (steps-- > 0)
        size = WG_MAX(size * SIZE_STEP, scale->least_list);
    return size;
}

wg_fit wg_fit_body(const wg_flow *flow, const wg_content *content, wg_limits limits)
{
    const wg_scale *scale = &flow->document->scale;
    wg_bands bands = outer_bands(flow, content);
    double height = middle_height(flow, bands), merit = 0;
    wg_fit best = {0};
    for (int step = 0;; step++) {
        double size = stepped_down(scale, limits.list, step);
        for (int beside = 0; beside <= most_beside(flow->document, content); beside++) {
            try_way(flow, content, height, (way){size, false, beside}, limits, &best, &merit);
            try_way(flow, content, height, (way){size, true, beside}, limits, &best, &merit);
        }
        bool can_gain = size + GAIN_PER_POINT * (content->figure->largest_cell + size) > merit;
        bool is_balanced = best.fits && !best.columns.breaks_words &&
                           best.showing.letter >= size * letter_to_list(flow, content);
        if (size <= scale->least_list || !can_gain || is_balanced)
            break;
    }
    if (!best.fits) {
        wg_letters letters = {scale->letters.least, scale->letters.good, limits.letter};
        best.showing =
            wg_showing_within(flow->document, content->figure,
                              (wg_point){flow->width, flow->bottom - bands.top}, letters);
        best.columns =
            wg_plan_columns(flow, &content->items, WG_MIN(scale->body, limits.list), false);
    }
    best.bands = (wg_bands){bands.top, wg_showing_size(best.showing).y, best.columns.height,
                            bands.below, best.bands.list_width};
    return best;
}

static double height_for_figure(const wg_flow *flow, wg_bands bands)
{
    bool has_list_below = bands.list > 0 && bands.list_width == 0;
    return middle_height(flow, bands) - has_list_below * (bands.list + gap_of(flow));
}

void wg_share_bands(const wg_flow *flow, wg_fit *const *fits, size_t count)
{
    const double least_share = 0.8;
    wg_letters letters = flow->document->scale.letters;
    wg_bands all = {.top = fits[0]->bands.top};
    for (size_t i = 0; i < count; i++)
        all.figure = WG_MAX(all.figure, fits[i]->bands.figure);
    const wg_figure *figure = fits[0]->showing.figure;
    double good = wg_figure_extent(figure).y * wg_cell_for(figure, letters.good),
           legible = wg_figure_extent(figure).y * wg_cell_for(figure, letters.least),
           least = WG_MAX(least_share * all.figure, good <= all.figure ? good : legible);
    for (size_t i = 0; i < count; i++) {
        wg_bands own = fits[i]->bands;
        if (height_for_figure(flow, own) >= least)
            all = (wg_bands){all.top, WG_MIN(all.figure, height_for_figure(flow, own)),
                             WG_MAX(all.list, own.list), WG_MAX(all.below, own.below),
                             WG_MAX(all.list_width, own.list_width)};
    }
    for (wg_fit *const *each = fits; each < fits + count; each++) {
        wg_fit *fit = *each;
        wg_point box = {flow->width - (all.list_width > 0) * (all.list_width + gap_of(flow)),
                        all.figure};
        letters.most = fit->showing.letter;
        wg_showing showing = wg_showing_within(flow->document, fit->showing.figure, box, letters);
        if (height_for_figure(flow, fit->bands) >= least && wg_is_legible(showing, letters.least)) {
            fit->showing = showing;
            fit->bands = all;
        }
    }
}

static void put_side_by_side(wg_flow *flow, const wg_fit *fit)
{
    wg_point size = wg_showing_size(fit->showing);
    double gap = gap_of(flow), width = fit->bands.list_width,
           height = WG_MAX(fit->bands.figure, fit->bands.list),
           spare = (flow->width - size.x - gap - width) / 3;
    wg_flow first = wg_strip_of(flow, spare, size.x),
            second = wg_strip_of(flow, 2 * spare + size.x + gap, width);
    first.y += (height - size.y) / 2;
    second.y += (height - fit->bands.list) / 2;
    wg_put_figure(&first, fit->showing);
    wg_put_columns(&second, &fit->columns);
    flow->y = WG_MAX(first.y, second.y);
}

void wg_put_body(wg_flow *flow, const wg_content *content, const wg_fit *fit)
{
    const double slack_share = 0.2;
    wg_bands bands = fit->bands, own = outer_bands(flow, content);
    bands.top = own.top; /* as a sheet may be lower on its page than where it was fitted */
    double gap = bands.list > 0 ? gap_of(flow) : 0;
    double used =
        bands.list_width > 0 ? WG_MAX(bands.figure, bands.list) : bands.figure + gap + bands.list;
    double air = fit->fits ? slack_share * WG_MAX(middle_height(flow, bands) - used, 0) : 0;
    air = bands.list > 0 ? WG_MIN(air, 2 * gap) : air;
    put_above(flow, content);
    flow->y += air;
    double end = flow->y + used + air / 2;
    if (bands.list_width > 0) {
        put_side_by_side(flow, fit);
    } else {
        double spare = (bands.figure - wg_showing_size(fit->showing).y) / 2;
        flow->y += spare;
        wg_put_figure(flow, fit->showing);
        flow->y += spare + (bands.list > 0) * (gap + air);
        end += (bands.list > 0) * air;
        wg_put_columns(flow, &fit->columns);
    }
    if (fit->fits)
        flow->y = WG_MAX(flow->y, WG_MIN(end, flow->bottom - own.below));
    put_below(flow, content);
}

void wg_put_list_side(wg_flow *flow, const wg_content *content, const wg_columns *columns)
{
    flow->y += gap_of(flow);
    wg_put_columns(flow, columns);
    put_below(flow, &(wg_content){.bank = content->bank,
                                  .passage = content->passage,
                                  .marked = content->marked,
                                  .note = content->note,
                                  .pictures = {content->pictures[0]},
                                  .picture_count = content->note && content->picture_count});
}

wg_columns wg_fit_list(const wg_flow *flow, const wg_content *content, double most_size)
{
    double least = flow->document->scale.least_list;
    for (int step = 0;; step++)
        for (int is_close = 0; is_close < 2; is_close++) {
            double size = stepped_down(&flow->document->scale, most_size, step);
            wg_flow trial = wg_trial_of(flow);
            wg_columns columns = wg_plan_columns(flow, &content->items, size, is_close);
            wg_put_list_side(&trial, content, &columns);
            bool is_whole = !columns.breaks_words || size <= least;
            if ((wg_room(&trial) >= 0 && is_whole) || (size <= least && is_close))
                return columns;
        }
}

/* A side that takes the longest word counts for more than any area. */
static bool is_roomier(wg_size room, wg_size other, int longest)
{
    bool is_long = WG_MAX(room.width, room.height) >= longest;
    if (is_long != (WG_MAX(other.width, other.height) >= longest))
        return is_long;
    return room.width * room.height > other.width * other.height;
}

wg_size wg_room_for_figure(const wg_flow *flow, const wg_content *content, double letter,
                           bool is_good, int longest)
{
    const wg_scale *scale = &flow->document->scale;
    const wg_figure *figure = content->figure;
    double height = middle_height(flow, outer_bands(flow, content)),
           cell = wg_cell_for(figure, letter);
    wg_size best = {0};
    for (int beside = 0; beside <= most_beside(flow->document, content); beside++) {
        wg_fit fit;
        wg_point box = arrange(flow, content, height,
                               (way){is_good ? scale->body : scale->least_list,
                                     !is_good || flow->document->options->large_print, beside},
                               &fit);
        wg_size room = {(int)WG_MAX(0, box.x / cell - figure->border),
                        (int)WG_MAX(0, box.y / cell - figure->border), false};
        room = (wg_size){WG_MIN(room.width, wg_most_length(room.height, longest)),
                         WG_MIN(room.height, wg_most_length(room.width, longest)), false};
        best = is_roomier(room, best, longest) ? room : best;
    }
    return best;
}
