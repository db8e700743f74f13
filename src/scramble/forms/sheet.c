/* What stands around an Unscrambler on its sheet, and under its key. */
#include "layout/labels.h"
#include "scramble/forms/figure.h"
#include "util/buffer.h"
#include "words/pictures.h"

#include <stdlib.h>

#define MOVE_BLANK 5.0 /* ems */

enum { SPARE_MOVES = 2, MOST_MOVE_BLANKS = 24, MOST_WORKINGS = 6, LARGEST_WORKING = 8 };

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
    for (size_t i = 0; !wg_shows_steps(figure) && i < wg_route_length(&puzzle->route); i++)
        wg_buffer_format(text, "%s%s%s\u00A0%s\u00A0×%d%s", i ? ", " : "",
                         puzzle->rtl ? "\u202A" : "",
                         wg_name_of_line(moves[i].is_column, moves[i].line).text,
                         arrows[wg_direction_of_move(puzzle, moves[i])], abs(moves[i].distance),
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
