#include "search/forms/show.h"

#include "hunt/figure.h"
#include "hunt/write_grid.h"
#include "layout/labels.h"
#include "search/puzzle.h"

/* In cells. The radii are such that parallel rings don't touch. */
#define DIAGONAL_RING 0.335
#define STRAIGHT_RING 0.42
#define RING_WEIGHT 0.035

static const char *directions_in_words(const wg_flow *flow, unsigned directions)
{
    static const struct {
        unsigned directions;
        const char *label;
    } ways[] = {{1U << WG_E, "label.right"},
                {1U << WG_W, "label.left"},
                {1U << WG_S, "label.down"},
                {1U << WG_N, "label.up"},
                {1U << WG_NE | 1U << WG_SE | 1U << WG_SW | 1U << WG_NW, "label.diagonal"}};
    wg_document *document = flow->document;
    if (directions == WG_ALL_DIRECTIONS)
        return wg_label(document, flow->language, "label.find-all");
    const char *list = NULL;
    for (size_t i = 0; i < WG_COUNT(ways); i++)
        if (directions & ways[i].directions) {
            const char *way = wg_label(document, flow->language, ways[i].label);
            list = list ? wg_format(document, "%s%s", list,
                                    wg_label_before(document, flow->language, "label.comma", way))
                        : way;
        }
    return wg_label_before(document, flow->language, "label.find", list ? list : "");
}

/* The arrows are enough for young readers, where room is short, and in a book, which explains them
 * once. */
void wg_instruct_search(const wg_flow *flow, const wg_hunt *hunt, wg_content *content)
{
    wg_document *document = flow->document;
    content->arrows = hunt->rule;
    content->instruction =
        document->style->arrow_size > 1 || document->options->large_print || document->options->book
            ? wg_label(document, flow->language, "label.find-arrows")
            : directions_in_words(flow, hunt->rule);
}

wg_sentence wg_explain_search(const wg_hunt *hunt, const char *language)
{
    static const struct {
        wg_direction direction;
        const char *name;
    } ways[] = {{WG_E, "game.east"},        {WG_W, "game.west"},        {WG_S, "game.south"},
                {WG_N, "game.north"},       {WG_SE, "game.south-east"}, {WG_SW, "game.south-west"},
                {WG_NE, "game.north-east"}, {WG_NW, "game.north-west"}};
    wg_sentence names = {""};
    unsigned left = hunt->rule;
    for (size_t i = 0; i < WG_COUNT(ways); i++)
        if (left >> ways[i].direction & 1) {
            wg_sentence name = wg_say_id(ways[i].name);
            left &= ~(1U << ways[i].direction);
            names = *names.text
                        ? wg_say(left ? "list.next first=%s next=%s" : "list.last first=%s next=%s",
                                 names.text, name.text)
                        : name;
        }
    return hunt->rule == WG_ALL_DIRECTIONS ? wg_say_in(language, "game.all-ways")
                                           : wg_say_in(language, "game.ways ways=%s", names.text);
}

void wg_tell_spot(const wg_hunt *hunt, size_t word, wg_buffer *out)
{
    wg_spot spot = *wg_spot_of(hunt, word);
    wg_write_text_spot(&hunt->grid, spot.start, spot.direction, out);
}

/* Outlines stay apart in greyscale where words cross; fills would smear together. */
void wg_draw_ring(const wg_placed_grid *on, const wg_hunt *hunt, size_t word, wg_colour fill)
{
    wg_spot spot = *wg_spot_of(hunt, word);
    int length = hunt->list->words[word].length;
    bool is_diagonal = spot.direction % 2;
    double radius = (is_diagonal ? DIAGONAL_RING : STRAIGHT_RING) * on->cell;
    double span = (length - 1) * on->cell / (is_diagonal ? WG_HALF_ROOT_TWO : 1);
    wg_point way = wg_unit_of(spot.direction);
    wg_point corner = wg_along(wg_along(wg_centre_of(on, spot.start), way, -radius),
                               wg_turned_right(way), -radius);
    wg_draw_rounded(on->device, corner, way, (wg_point){span + 2 * radius, 2 * radius}, radius,
                    (wg_pen){WG_MAX(WG_HAIRLINE, RING_WEIGHT * on->cell), WG_GREY, fill, false});
}
