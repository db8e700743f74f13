#include "edition/book/matter.h"

#include "edition/book/cover/design.h"
#include "edition/book/own_pages.h"
#include "edition/book/page.h"
#include "edition/book/pictures.h"
#include "layout/parts.h"
#include "words/data.h"

/* A diamond between two rules. */
static void put_ornament(wg_flow *flow)
{
    enum { DIAMOND = 3 };
    double size = flow->document->scale.heading, middle = flow->width / 2, rule = flow->width / 6;
    wg_need(flow, 2 * size);
    wg_put_rule(flow, middle - size - rule, flow->y + size, rule, WG_BLACK);
    wg_put_rule(flow, middle + size, flow->y + size, rule, WG_BLACK);
    wg_put(flow, (wg_mark){WG_SIGN,
                           middle - size / 3,
                           flow->y + 2 * size / 3,
                           2 * size / 3,
                           2 * size / 3,
                           {.fill = WG_BLACK},
                           .sign = DIAMOND});
    flow->y += 2 * size;
}

/* Large ones for children to colour in, two to a row. */
static void put_pictures(wg_flow *flow, wg_entries entries, size_t rows, double height)
{
    const double share = 0.88;
    wg_artwork *all[4];
    wg_gather_pictures(flow->document, entries, wg_page_count(flow->document), all, 2 * rows);
    for (size_t row = 0; row < rows && height > 0; row++) {
        flow->y += (1 - share) * height / (double)rows;
        wg_put_row_of_art(flow, all + 2 * row, 2, share * height / (double)rows);
    }
}

wg_point wg_logo_size(wg_document *document)
{
    double width = wg_flow_in(document, "en", false).width;
    return wg_fit_image(document->options->logo, (wg_point){width / 4, width / 8});
}

static void put_logo(wg_flow *flow)
{
    const char *logo = flow->document->options->logo.uri;
    if (!logo)
        return;
    wg_point size = wg_logo_size(flow->document);
    double scale = WG_MIN(1, wg_room(flow) / size.y);
    wg_put(flow,
           (wg_mark){WG_IMAGE, (flow->width - scale * size.x) / 2, flow->bottom - scale * size.y,
                     scale * size.x, scale * size.y, .data = logo});
}

static void put_title_page(wg_document *document, wg_entries entries)
{
    const double title_share = 1.0 / 9, author_share = 1.2;
    wg_flow flow = wg_flow_for(document, entries.at);
    double size = document->scale.heading;
    wg_new_page(&flow);
    flow.y += wg_room(&flow) / 5;
    wg_put_title(&flow, wg_book_title(document, entries.at),
                 WG_MAX(title_share * flow.width, size));
    flow.y += document->options->subtitle ? size / 2 : 0;
    wg_put_balanced(&flow, wg_own_text(document, document->options->subtitle),
                    wg_black(author_share * size));
    put_ornament(&flow);
    wg_put_paragraph(&flow, wg_count_in_words(document, entries), WG_CENTRE, wg_quiet(&flow, size));
    double height = wg_room(&flow) / 2, end = flow.y + height;
    if (document->style->is_for_children)
        put_pictures(&flow, entries, 1, height - size);
    flow.y = end;

    wg_put_paragraph(&flow, wg_own_text(document, document->options->author), WG_CENTRE,
                     wg_black(author_share * size));
    put_logo(&flow);
}

/* Their licence asks for all of this, in its own words. */
static void put_pictures_notice(wg_flow *flow)
{
    wg_document *document = flow->document;
    wg_type type = wg_black(document->scale.least);
    wg_span rest = wg_span_of(wg_data("notices/", "fluent-emoji"));
    flow->rtl = false;
    flow->y += document->scale.small;
    wg_put_paragraph(flow, "Pictures from Fluent Emoji.", WG_LEFT, type);
    for (const char *end; rest.size;
         rest = wg_span_trim_start(wg_span_between(end, wg_span_end(rest)), "\n")) {
        end = wg_span_find(rest, wg_span_of("\n\n"));
        end = end ? end : wg_span_end(rest);
        wg_put_paragraph(flow,
                         wg_own_text(document, wg_keep(document, wg_span_between(rest.text, end))),
                         WG_LEFT, type);
    }
}

static bool has_built_in_pictures(wg_document *document, wg_entries entries)
{
    bool has_some =
        document->style->is_for_children || wg_design_of(document->options)->has_pictures;
    for (size_t i = 0; i < entries.count; i++)
        has_some |= entries.at[i].content.items.has_pictures;
    return has_some;
}

static void put_notices(wg_flow *flow, wg_entries entries)
{
    const wg_entry *first = entries.at;
    wg_document *document = flow->document;
    const wg_options *options = document->options;
    const char *notice = wg_own_text(document, options->copyright),
               *author = wg_own_text(document, options->author);
    if (!notice && author)
        notice = wg_format(document, "© %s. %s", author,
                           wg_label(document, flow->language, "label.rights"));
    const char *lines[] = {wg_book_title(document, first), notice,
                           options->isbn ? wg_format(document, "ISBN %s", options->isbn) : NULL};
    for (size_t i = 0; i < WG_COUNT(lines); i++) {
        flow->y += lines[i] ? document->scale.small / 2 : 0;
        wg_put_paragraph(flow, lines[i], WG_LEFT, wg_black(document->scale.small));
    }
    if (has_built_in_pictures(document, entries))
        put_pictures_notice(flow);
}

/* Its text stands at its foot. */
static void put_copyright_page(wg_document *document, wg_entries entries)
{
    wg_flow flow = wg_flow_for(document, entries.at), trial = wg_trial_of(&flow);
    put_notices(&trial, entries);
    wg_new_page(&flow);
    flow.y += WG_MAX(wg_room(&trial), 0);
    put_notices(&flow, entries);
}

static void put_prose(wg_flow *flow, const char *text)
{
    wg_type type = wg_reading_type(flow->document);
    wg_put_paragraph(flow, text, WG_LEFT, type);
    flow->y += text ? 2 * type.size / 3 : 0;
}

/* Its solved grid, above a row of its words. */
static void put_example(wg_flow *flow, const wg_entry *example)
{
    wg_document *document = flow->document;
    wg_items all = wg_items_of(flow, example->facts.words, example->listing), one = all;
    one.count = 1;
    one.has_boxes = false;
    double gap = document->scale.small, size = document->scale.heading,
           width = flow->width / (double)(all.count + 1);
    wg_flow strip = wg_strip_of(flow, 0, width);
    size = WG_MAX(WG_MIN(size, width / wg_natural_width(&one, 1)), document->scale.least);
    wg_point box = {2 * flow->width / 3,
                    wg_room(flow) - wg_plan_columns(&strip, &one, size, false).height - 2 * gap};
    wg_showing showing =
        wg_showing_within(document, &example->figure, box, document->scale.letters);
    if (!wg_is_legible(showing, document->scale.letters.good))
        return;
    showing.is_key = true;
    flow->y += gap;
    wg_put_figure(flow, showing);
    flow->y += gap;
    for (size_t i = 0; i < all.count; i++, one.at++) {
        strip = wg_strip_of(flow, ((double)i + 0.5) * width, width);
        wg_columns columns = wg_plan_columns(&strip, &one, size, false);
        wg_put_columns(&strip, &columns);
    }
}

/* For children, a few words and the example take the place of the rules of a word search. */
static void put_how_to_play(wg_document *document, wg_entries entries, const wg_entry *example)
{
    enum { MOST_PARAGRAPHS = 12 };
    const char *labels[MOST_PARAGRAPHS], *language = entries.at->facts.language;
    size_t count = 0;
    bool has_clues = false, has_anagrams = false,
         is_young =
             example && wg_puzzle_search(&example->puzzle) && document->style->is_for_children;

    for (const char *const *label = is_young ? example->facts.how_to : NULL; label && *label;
         label++)
        labels[count++] = *label;
    size_t skipped = count;
    for (const wg_entry *entry = entries.at; entry < entries.at + entries.count; entry++) {
        has_anagrams |= entry->listing.form == WG_LIST_ANAGRAMS;
        has_clues |= entry->listing.form == WG_LIST_CLUES && entry->facts.words;
        for (const char *const *label = entry->facts.how_to; *label; label++) {
            size_t known = 0;
            while (known < count && strcmp(labels[known], *label) != 0)
                known++;
            if (known == count && count < MOST_PARAGRAPHS)
                labels[count++] = *label;
        }
    }
    wg_flow flow =
        wg_start_section(document, entries.at, wg_label(document, language, "label.how-to-play"));
    wg_put_frieze(&flow, entries);
    put_prose(&flow, has_clues ? wg_label(document, language, "label.how-to-clues") : NULL);
    if (is_young)
        wg_put_balanced(&flow, wg_label(document, language, "label.how-to-young"),
                        wg_black(document->scale.heading));
    for (size_t i = skipped; i < count; i++)
        put_prose(&flow, wg_label(document, language, labels[i]));
    put_prose(&flow, has_anagrams ? wg_label(document, language, "label.how-to-anagrams") : NULL);
    if (document->options->key == WG_KEY_PAGE && !is_young)
        put_prose(&flow, wg_label(document, language, "label.how-to-solutions"));
    if (example)
        put_example(&flow, example);
}

static bool opens_chapter(wg_entries entries, size_t index)
{
    const char *own = wg_look_value(entries.at[index].puzzle.looks, "chapter");
    const char *before =
        index ? wg_look_value(entries.at[index - 1].puzzle.looks, "chapter") : NULL;
    return own && !(before && strcmp(own, before) == 0);
}

const char *wg_chapter_opened(wg_document *document, wg_entries entries, size_t index)
{
    return opens_chapter(entries, index) ? wg_entry_text(document, &entries.at[index], "chapter")
                                         : NULL;
}

static void put_chapter_number(wg_flow *flow, size_t number)
{
    wg_type type = {2 * flow->document->scale.heading, WG_WHITE, true, WG_TEXT_FACE};
    double side = 2 * type.size;
    wg_put(flow, (wg_mark){WG_BOX,
                           (flow->width - side) / 2,
                           flow->y,
                           side,
                           side,
                           {.fill = WG_BLACK},
                           .radius = side / 2});
    wg_put_words(flow, wg_format(flow->document, "%zu", number), flow->width / 2,
                 flow->y + side / 2, WG_CENTRE, type);
    flow->y += side + type.size / 2;
}

void wg_put_chapter_page(wg_document *document, wg_entries entries, size_t index)
{
    const double title_share = 1.0 / 11;
    const char *chapter = wg_chapter_opened(document, entries, index);
    size_t number = 0, end = index + 1;
    for (size_t i = 0; i <= index; i++)
        number += opens_chapter(entries, i);
    while (end < entries.count && !opens_chapter(entries, end))
        end++;
    wg_artwork *art = wg_art_named(document, chapter);
    bool has_pictures = art || document->style->is_for_children;
    wg_flow flow = wg_flow_for(document, &entries.at[index]);
    wg_turn_to_side(&flow, true);
    wg_new_page(&flow);
    flow.y += wg_room(&flow) / (has_pictures ? 16 : 4);
    put_chapter_number(&flow, number);
    wg_put_title(&flow, chapter, WG_MAX(title_share * flow.width, document->scale.heading));
    put_ornament(&flow);
    if (art)
        wg_put_art(&flow, art, (wg_point){flow.width / 6, flow.y},
                   (wg_point){2 * flow.width / 3, 3 * wg_room(&flow) / 4});
    else if (has_pictures)
        put_pictures(&flow, (wg_entries){entries.at + index, end - index}, 2, wg_room(&flow));
}

static void put_contents(wg_document *document, wg_entries entries)
{
    const char *language = entries.at->facts.language;
    wg_items items = wg_new_items(document, 2 * entries.count + 1);
    size_t count = 0;
    for (size_t i = 0; i < entries.count && items.at; i++) {
        const wg_entry *entry = &entries.at[i];
        const char *chapter = wg_chapter_opened(document, entries, i);
        if (chapter)
            items.at[count++] = (wg_list_item){.text = chapter,
                                               .trail = wg_format(document, "%zu", entry->page - 1),
                                               .is_heading = true};
        items.at[count++] = (wg_list_item){.lead = wg_format(document, "%zu.", i + 1),
                                           .text = wg_title_for(document, entry),
                                           .trail = wg_format(document, "%zu", entry->page)};
    }
    if (document->options->key == WG_KEY_PAGE && items.at)
        items.at[count++] =
            (wg_list_item){.text = wg_label(document, language, "label.solutions"),
                           .trail = wg_format(document, "%zu", entries.at->key_page),
                           .is_heading = true};
    items.count = count;
    wg_measure_items(document, &items);
    wg_flow flow =
        wg_start_section(document, entries.at, wg_label(document, language, "label.contents"));
    wg_put_frieze(&flow, (wg_entries){0});
    wg_columns columns;
    do { /* as few columns as one page allows */
        items.most_columns++;
        columns = wg_plan_columns(&flow, &items, wg_reading_type(document).size, false);
    } while (columns.height > wg_room(&flow) && items.most_columns < 3);
    wg_put_columns(&flow, &columns);
}

void wg_put_front_matter(wg_document *document, wg_entries entries, const wg_entry *example)
{
    put_title_page(document, entries);
    put_copyright_page(document, entries);
    wg_put_own_pages(document, entries.at, document->options->front);
    put_how_to_play(document, entries, example);
    put_contents(document, entries);
}
