/* Word processors heed little but attributes and inline styles, so all the looks are those. */
#include "edition/sheets/html.h"

#include "edition/sheets/link.h"
#include "layout/draw/markup.h"
#include "layout/draw/picture.h"
#include "util/buffer.h"
#include "words/headword.h"
#include "words/pictures.h"
#include "words/text/tidy.h"

enum {
    TABLE_PIXELS = 600,
    LARGEST_CELL = 40,
    SMALLEST_CELL = 16,
    LIST_COLUMNS = 3,
    PICTURE_PIXELS = 48
};

/* `open` is the element's name with its attributes. */
static void put_element(wg_buffer *out, const char *open, const char *text)
{
    if (!text || !*text)
        return;
    wg_buffer_format(out, "<%s>", open);
    wg_put_escaped(out, wg_span_of(text));
    wg_buffer_format(out, "</%.*s>\n", (int)strcspn(open, " "), open);
}

static void put_table(const wg_figure *figure, bool is_key, wg_buffer *out)
{
    int side = WG_MAX(SMALLEST_CELL, WG_MIN(TABLE_PIXELS / figure->columns, LARGEST_CELL));
    wg_buffer_format(
        out,
        "<table dir=\"ltr\" align=\"center\" width=\"%d\" cellspacing=\"0\" cellpadding=\"0\" "
        "style=\"border-collapse:collapse;table-layout:fixed\">\n",
        side * figure->columns);
    for (int row = 0; row < figure->rows; row++) {
        wg_buffer_put(out, "<tr>");
        for (int col = 0; col < figure->columns; col++) {
            const char *letter = figure->cell(figure, is_key, row, col);
            bool is_shaded = !is_key && figure->is_given && figure->is_given(figure, row, col);
            wg_buffer_format(out,
                             "<td width=\"%d\" height=\"%d\" align=\"center\" valign=\"middle\" "
                             "style=\"font-size:%dpt;%s%s\">",
                             side, side, side * 2 / 5,
                             letter ? "border:1px solid #999" : "border:none",
                             is_shaded ? ";background:#ccc" : "");
            wg_put_escaped(out, wg_span_of(letter && *letter ? letter : "\u00A0"));
            wg_buffer_put(out, "</td>");
        }
        wg_buffer_put(out, "</tr>\n");
    }
    wg_buffer_put(out, "</table>\n<p></p>\n");
}

static void put_picture(const char *picture, wg_buffer *out)
{
    wg_buffer svg = {0};
    bool is_own = wg_is_image_uri(picture);
    wg_write_picture(is_own ? NULL : picture, &svg);
    wg_buffer_format(out, "<img alt=\"\" width=\"%d\" height=\"%d\" src=\"%s", PICTURE_PIXELS,
                     PICTURE_PIXELS, is_own ? picture : "data:image/svg+xml,");
    for (const char *at = wg_buffer_text(&svg); *at; at++)
        wg_buffer_format(out, strchr("\"#%&<> \n", *at) ? "%%%02X" : "%c", *at);
    wg_buffer_put(out, "\"> ");
    out->failed |= svg.failed;
    wg_buffer_free(&svg);
}

/* `underlined` is empty, or lies within the text. */
static void put_marked(const char *text, wg_span underlined, wg_buffer *out)
{
    for (wg_span run; (run = wg_next_hidden_run(&underlined)).size; text = wg_span_end(run)) {
        wg_put_escaped(out, wg_span_between(text, run.text));
        wg_buffer_put(out, "<u>");
        wg_put_escaped(out, run);
        wg_buffer_put(out, "</u>");
    }
    wg_put_escaped(out, wg_span_of(text));
}

static void put_list(const wg_entry *entry, wg_buffer *out)
{
    const wg_items *items = &entry->content.items;
    bool is_numbered = items->are_numbered;
    if (!items->count)
        return;
    wg_buffer_format(out, "<%s style=\"columns:%d\">\n", is_numbered ? "ol" : "ul",
                     items->are_phrases ? 1 : LIST_COLUMNS);
    for (const wg_list_item *item = items->at; item < items->at + items->count; item++) {
        const char *lead = item->lead && !is_numbered ? item->lead : "";
        wg_buffer_put(out, "<li>");
        if (item->picture)
            put_picture(item->picture, out);
        put_marked(lead, *lead ? item->underlined : wg_span_of(""), out);
        wg_buffer_put(out, *lead && item->text ? ": " : "");
        put_marked(item->text ? item->text : "", *lead ? wg_span_of("") : item->underlined, out);
        wg_buffer_put(out, item->blank ? " __________</li>\n" : "</li>\n");
    }
    wg_buffer_format(out, "</%s>\n", is_numbered ? "ol" : "ul");
}

static const char *field(wg_document *document, const wg_entry *entry, const char *name)
{
    const char *label = wg_label(document, entry->facts.language, name);
    return *label ? wg_format(document, "%s ____________________", label) : "";
}

/* It stands for the QR code. */
static void put_link(wg_document *document, const wg_entry *entry, wg_buffer *out)
{
    wg_span link = wg_span_of(wg_link_to(document, entry));
    wg_buffer_put(out, "<p><a href=\"");
    wg_put_escaped(out, link);
    wg_buffer_put(out, "\">");
    wg_put_escaped(out, wg_span_cut(&link, "#"));
    wg_buffer_put(out, "</a></p>\n");
}

static void put_puzzle(wg_document *document, wg_entry *entry, wg_buffer *out)
{
    static const char boxed[] = "p align=\"center\" style=\"border:1px solid #999;padding:6pt\"";
    const wg_content *content = &entry->content;
    wg_fill_content(document, entry);
    put_element(out, "p align=\"center\"",
                wg_format(document, "%s %s", field(document, entry, "label.name"),
                          field(document, entry, "label.date")));

    put_element(out, "p align=\"center\"", content->instruction);
    put_element(out, "p align=\"center\"", content->aside);
    put_table(&entry->figure, false, out);
    put_list(entry, out);
    put_element(out, boxed, content->bank);
    put_element(out, "p", content->passage);
    put_element(out, "p", content->blanks ? content->blanks_label : NULL);
    put_element(out, "p style=\"letter-spacing:0.4em\"", content->blanks);
    put_element(out, boxed, content->note);
    if (document->options->qr)
        put_link(document, entry, out);
    put_element(out, "p", wg_tidy_optional(&document->texts, document->options->footer));
}

static void put_key(wg_document *document, const wg_entry *entry, wg_buffer *out)
{
    wg_flow flow = wg_flow_for(document, entry);
    wg_buffer legend = {0};
    wg_listing listing = entry->listing;
    listing.is_undrawn = true;
    entry->puzzle.kind->legend(&flow, &entry->figure, listing, &legend);
    put_table(&entry->figure, true, out);
    put_element(out, "p", wg_buffer_text(&legend));
    out->failed |= legend.failed;
    wg_buffer_free(&legend);
}

void wg_write_html(wg_document *document, wg_entries entries, wg_buffer *out)
{
    int key = document->options->key;
    size_t first = key == WG_KEY_ONLY ? entries.count : 0,
           end = (key == WG_KEY_NONE ? 1 : 2) * entries.count;
    if (!entries.count)
        return;
    wg_buffer_format(
        out, "<!DOCTYPE html>\n<html lang=\"%s\" dir=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n",
        document->language, document->rtl ? "rtl" : "ltr");
    put_element(out, "title", wg_title_for(document, entries.at));
    wg_buffer_put(out, "</head>\n<body style=\"font-family:");
    wg_put_fonts(out, document->fonts[WG_TEXT_FACE]);
    wg_buffer_put(out, "\">\n");
    for (size_t i = first; i < end; i++) {
        wg_entry *entry = &entries.at[i % entries.count];
        const char *title = wg_title_for(document, entry);
        if (entries.count > 1)
            title = wg_format(document, "%s · %s", title,
                              wg_label_with(document, entry->facts.language, "label.number",
                                            entry->facts.number));
        if (i >= entries.count)
            title = wg_format(document, "%s · %s",
                              wg_label(document, entry->facts.language, "label.key"), title);
        put_element(out,
                    i == first ? "h1 align=\"center\""
                               : "h1 align=\"center\" style=\"page-break-before:always\"",
                    title);
        if (i < entries.count)
            put_puzzle(document, entry, out);
        else
            put_key(document, entry, out);
    }
    wg_buffer_put(out, "</body>\n</html>\n");
}
