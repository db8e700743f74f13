#include "edition/book/page.h"

#include "edition/book/kdp.h"
#include "edition/book/pictures.h"
#include "layout/parts.h"
#include "words/text/tidy.h"

#include <math.h>

/* Beyond KDP's least, so that a pen can reach the grid. */
#define OUTSIDE_MARGIN (0.4 * WG_INCH)
#define GUTTER_COMFORT (0.2 * WG_INCH)

void wg_use_trim(wg_document *document, size_t pages)
{
    document->paper = wg_trim_of(document->options);
    document->outside = OUTSIDE_MARGIN;
    document->inside = wg_least_gutter(pages) + GUTTER_COMFORT;
}

/* It shrinks, and then wraps. Returns its height. */
static double put_running_head(wg_flow flow, const char *text, wg_anchor anchor)
{
    const wg_scale *scale = &flow.document->scale;
    wg_type usual = wg_quiet(&flow, scale->small);
    double top = flow.y;
    flow.bottom = INFINITY;
    wg_put_paragraph(&flow, text, anchor,
                     wg_shrink_to_fit(flow.document, text ? text : "", usual,
                                      WG_MIN(scale->small, scale->least), flow.width, 1));
    return WG_MAX(flow.y - top, wg_leading(&flow, usual));
}

/* Both sides leave room for the taller head, since a puzzle is fitted before its side is known. */
static void put_running_heads(wg_flow *flow, const char *title, const char *section, bool is_recto)
{
    double height = WG_MAX(put_running_head(wg_trial_of(flow), title, WG_LEFT),
                           put_running_head(wg_trial_of(flow), section, WG_LEFT));
    if (height > (flow->bottom - flow->top) / 4) {
        wg_report report = {0};
        wg_document_fail(flow->document, WG_REFUSE(&report, WG_BAD_INPUT, "too-long.head"),
                         &report);
        return;
    }
    put_running_head(*flow, is_recto && section ? section : title, is_recto ? WG_RIGHT : WG_LEFT);
    flow->y = flow->top += height + WG_LEAST_TYPE;
}

/* Its context is the section. */
static void go_on(wg_flow *flow)
{
    wg_start_book_page(flow, flow->context, NULL);
}

void wg_start_book_page(wg_flow *flow, const char *section, const char *reference)
{
    wg_document *document = flow->document;
    bool is_trial = flow->is_trial;
    *flow = wg_flow_in(document, flow->language, flow->rtl);
    flow->is_trial = is_trial;
    flow->go_on = go_on;
    flow->context = section;
    wg_new_page(flow);
    size_t number = is_trial ? WG_USUAL_BOOK : wg_page_count(document);
    const char *footer =
        wg_printable(document, wg_tidy_line(&document->texts, document->options->footer));
    const char *title =
        wg_printable(document, wg_tidy_line(&document->texts, document->options->book_title));
    wg_put_foot(flow, footer ? footer : "", wg_format(document, "%zu", number),
                reference ? reference : "", WG_NO_SIGN);
    if (!document->options->large_print)
        put_running_heads(flow, title, section, number % 2);
}

static double title_size(const wg_flow *flow)
{
    const double share_of_width = 1.0 / 18;
    const wg_scale *scale = &flow->document->scale;
    return WG_MAX(scale->heading, WG_MIN(scale->title, share_of_width * flow->width));
}

/* A rule runs out to the margin on each side of it. */
static void put_heading(wg_flow *flow, const char *text)
{
    const double weight = 0.06;
    double size = title_size(flow), top = flow->y,
           rule = (flow->width - wg_put_title(flow, text, size)) / 2 - size / 2;
    flow->y = WG_MAX(flow->y, top + (*text != '\0') * wg_leading(flow, wg_bold(size)));
    for (int side = 0; side < 2 && *text && rule > size; side++)
        wg_put(flow,
               (wg_mark){WG_RULE, side ? flow->width - rule : 1, (top + flow->y) / 2, rule - 1,
                         .pen = {WG_MAX(weight * size, WG_HAIRLINE), WG_BLACK, WG_NO_FILL, false}});
}

wg_flow wg_start_section(wg_document *document, const wg_entry *first, const char *title)
{
    wg_flow flow = wg_flow_for(document, first);
    wg_start_book_page(&flow, NULL, NULL);
    put_heading(&flow, title);
    flow.y += document->style->scale.small;
    return flow;
}

/* In large print, the keys need the room of a heading. */
void wg_start_solutions_page(const void *context, wg_flow *flow)
{
    (void)context;
    wg_document *document = flow->document;
    const char *title = wg_label(document, flow->language, "label.solutions");
    bool is_large = document->options->large_print;
    wg_start_book_page(flow, NULL, is_large ? title : NULL);
    if (is_large)
        return;
    put_heading(flow, title);
    flow->y += document->scale.small / 2;
    wg_put_frieze(flow, (wg_entries){0});
}

void wg_turn_to_side(wg_flow *flow, bool is_recto)
{
    if (wg_page_count(flow->document) % 2 == is_recto)
        wg_new_page(flow);
}

wg_type wg_reading_type(const wg_document *document)
{
    return wg_black(WG_MAX(document->style->scale.body + 1, document->scale.least));
}

const char *wg_own_text(wg_document *document, const char *text)
{
    return wg_printable(document, wg_tidy_optional(&document->texts, text));
}

const char *wg_count_in_words(wg_document *document, wg_entries entries)
{
    bool are_all_searches = true;
    for (size_t i = 0; i < entries.count; i++)
        are_all_searches &= wg_puzzle_search(&entries.at[i].puzzle) != NULL;
    return wg_label_with(document, entries.at->facts.language,
                         are_all_searches ? "label.subtitle" : "label.puzzles", entries.count);
}

const char *wg_book_title(wg_document *document, const wg_entry *first)
{
    const char *title = wg_tidy_optional(&document->texts, document->options->book_title);
    return wg_printable(
        document,
        title ? title : wg_label(document, first->facts.language, first->puzzle.kind->title_label));
}

/* Where an instruction only introduces its arrows, large print gives its line to the grid, and has
 * them at the foot. */
void wg_adapt_to_book(wg_document *document, wg_entry *entry)
{
    static const char *const levels[] = {"label.easy", "label.medium", "label.hard",
                                         "label.expert"};
    const double wide_enough = 7.5 * WG_INCH;
    wg_content *content = &entry->content;
    int sign = wg_sign_of(entry);
    const char *level =
        sign == WG_NO_SIGN ? NULL : wg_label(document, entry->facts.language, levels[sign]);
    entry->signpost = NULL;
    if (document->options->large_print && content->is_plain && !document->options->footer &&
        document->paper.x >= wide_enough) {
        entry->signpost = level ? level : "";
        content->instruction = NULL;
    } else if (level) {
        content->instruction = wg_format(document, "%s · %s", level, content->instruction);
    }
    wg_choose_pictures(document, entry);
}

static void put_signpost(const wg_flow *page, const wg_entry *entry)
{
    const double share = 0.45;
    wg_flow foot = wg_flow_for(page->document, entry);
    foot = wg_strip_of(&foot, 0, share * foot.width);
    foot.is_trial = page->is_trial;
    wg_put_signpost(&foot, entry->signpost, entry->content.arrows);
}

void wg_head_puzzle(wg_flow *flow, const wg_entry *entry)
{
    wg_document *document = flow->document;
    size_t key_page = flow->is_trial ? WG_USUAL_BOOK : entry->key_page;
    wg_start_book_page(flow, entry->place ? wg_entry_text(document, entry, "chapter") : NULL,
                       document->options->key == WG_KEY_PAGE
                           ? wg_label_with(document, flow->language, "label.solution-on", key_page)
                           : NULL);
    if (entry->signpost)
        put_signpost(flow, entry);
    put_heading(flow, wg_format(document, "%zu. %s", entry->place,
                                entry->place ? wg_title_for(document, entry) : ""));
    flow->y = WG_MAX(flow->y, entry->body_top);
}

wg_flow wg_expect_book_page(wg_document *document, const wg_entry *entry)
{
    wg_flow flow = wg_flow_for(document, entry);
    flow.is_trial = true;
    wg_head_puzzle(&flow, entry);
    return flow;
}

wg_content wg_grid_side_of(const wg_content *content)
{
    wg_content side = *content;
    side.items = (wg_items){0};
    side.bank = side.passage = side.note = NULL;
    side.picture_count = content->note ? 0 : content->picture_count;
    return side;
}
