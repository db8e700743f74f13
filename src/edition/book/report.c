#include "edition/book/report.h"

#include "edition/book/kdp.h"
#include "edition/book/matter.h"
#include "edition/book/tally.h"
#include "layout/prose.h"

#include <stdio.h>

/* "3, 8–11". A list that would not fit a notice ends in dots. */
static wg_sentence numbers_of(const wg_tallied *own)
{
    enum { LONGEST = 700 };
    wg_sentence all = {""};
    size_t size = 0, first = 0;
    for (size_t last = 0; first < own->count && size < LONGEST; first = ++last) {
        while (last + 1 < own->count && own->puzzles[last + 1] == own->puzzles[last] + 1)
            last++;
        last = last > first + 1 ? last : first;
        size += (size_t)snprintf(all.text + size, sizeof all.text - size,
                                 last > first ? "%s%u–%u" : "%s%u", first ? ", " : "",
                                 (unsigned)own->puzzles[first], (unsigned)own->puzzles[last]);
    }
    snprintf(all.text + size, sizeof all.text - size, "%s", first < own->count ? "…" : "");
    return all;
}

/* A notice of how many there are, and then one of each. It frees the tally. */
static void tell_of_repeats(wg_document *document, wg_tally *tally, const char *message,
                            const wg_report *ways)
{
    wg_audience audience = document->options->audience;
    const wg_tallied *end = tally->all ? tally->all + tally->index.count : NULL;
    size_t count = 0;
    for (const wg_tallied *own = tally->all; own != end; own++)
        count += own->count > 1;
    wg_report note = wg_remark(message, count);
    wg_report_put_first(&note, ways);
    if (count)
        wg_report_send(&note, WG_NOTE, audience);
    for (const wg_tallied *own = tally->all; own != end; own++)
        if (own->count > 1) {
            note = wg_remark("repeat.any text=%s numbers=%s", wg_excerpt(own->text).text,
                             numbers_of(own).text);
            wg_report_send(&note, WG_NOTE, audience);
        }
    document->texts.failed |= tally->pool.failed;
    wg_tally_free(tally);
}

static void tell_of_all_repeats(wg_document *document, wg_entries entries)
{
    wg_tally titles = {0}, words = {0};
    wg_report ways = {0};
    bool has_spare_words = document->options->picks.count;
    for (const wg_entry *entry = entries.at; entry < entries.at + entries.count; entry++) {
        if (entry->facts.title)
            wg_tally_add(&titles, entry->facts.title, (uint32_t)entry->place);
        for (size_t i = 0; entry->facts.words && i < entry->facts.words->count; i++)
            wg_tally_add(&words, entry->facts.words->words[i].text, (uint32_t)entry->place);
        has_spare_words |= wg_look_value(entry->puzzle.looks, "topic") != NULL;
    }
    tell_of_repeats(document, &titles, "repeated-titles.any count=%zu", &ways);
    if (has_spare_words && !document->options->avoid_repeats)
        wg_report_fix(&ways, "avoid-repeats", "yes", "way.avoid-repeats");
    else if (document->options->avoid_repeats)
        wg_report_way(&ways, "way.pick");
    tell_of_repeats(document, &words, "repeated-words.any count=%zu", &ways);
}

/* With a point, whatever the C library's locale. */
static wg_short_text in_inches(double points)
{
    int thousandths = ((int)(10000 * points / WG_INCH) + 5) / 10;
    wg_long_text text = wg_phrase("%d.%03d", thousandths / 1000, thousandths % 1000);
    wg_span digits = wg_span_trim_end(wg_span_trim_end(wg_span_of(text.text), "0"), ".");
    return wg_excerpt_bytes(digits.text, digits.size);
}

static void tell_of_models(const wg_document *document, wg_entries entries, wg_audience audience)
{
    bool has_topics = false, has_labels = false;
    for (const wg_entry *entry = entries.at; entry < entries.at + entries.count; entry++) {

        has_topics |= wg_look_value(entry->puzzle.looks, "topic") != NULL;
        has_labels |= wg_has_translated_labels(document, entry->facts.language);
    }
    wg_report note = {0};
    WG_REMARK(&note, !has_labels  ? "model-written.topics"
                     : has_topics ? "model-written.both"
                                  : "model-written.labels");
    if (has_topics || has_labels)
        wg_report_send(&note, WG_NOTE, audience);
}

static void warn_of_missing_pictures(wg_document *document, const wg_entry *first,
                                     const char *markdown)
{
    wg_flow flow = wg_flow_for(document, first);
    wg_prose prose = wg_read_prose(&document->texts, markdown);
    for (size_t i = 0; i < prose.count; i++)
        if (prose.at[i].type == WG_PICTURE_BLOCK && !wg_art_of_block(&flow, &prose.at[i])) {
            wg_report warning =
                wg_remark("no-image.any name=%s", wg_excerpt(prose.at[i].name).text);
            wg_report_send(&warning, WG_WARNING, document->options->audience);
        }
}

static void warn_of_pictures(wg_document *document, const wg_entry *first)
{
    const wg_options *options = document->options;
    wg_sentence unused = {""};
    wg_warn_if_coarse(options, "logo", NULL, options->logo, wg_logo_size(document));
    warn_of_missing_pictures(document, first, options->front);
    warn_of_missing_pictures(document, first, options->back);
    for (const wg_artwork *art = wg_gallery_of(document); art; art = art->next) {
        wg_short_text name = wg_excerpt_bytes(art->name.text, art->name.size);
        if (art->largest.x > 0)
            wg_warn_if_coarse(options, "art", name.text, art->image, art->largest);
        else
            wg_say_also(&unused, name.text);
    }
    wg_report note = wg_remark("unused-art.any names=%s", unused.text);
    if (*unused.text)
        wg_report_send(&note, WG_NOTE, options->audience);
}

/* The long list of repeats comes first, so that a terminal ends on the rest. */
void wg_report_on_book(wg_document *document, wg_entries entries, wg_outcome outcome)
{
    const wg_options *options = document->options;
    size_t pages = wg_page_count(document);
    tell_of_all_repeats(document, entries);
    warn_of_pictures(document, entries.at);
    wg_warn_if_unprinted(options, entries.at->facts.language, entries.at->facts.rtl);
    tell_of_models(document, entries, options->audience);
    wg_report note =
        wg_remark("book-report.any puzzles=%zu pages=%zu width=%s height=%s spine=%s points=%d",
                  entries.count, pages, in_inches(document->paper.x).text,
                  in_inches(document->paper.y).text, in_inches(wg_spine_width(options, pages)).text,
                  (int)(document->least_type + WG_NEGLIGIBLE));
    wg_report_send(&note, WG_NOTE, options->audience);
    if (outcome.four_keys.saved_pages > 1) {
        note = wg_remark("four-keys.any pages=%zu points=%d", outcome.four_keys.saved_pages,
                         outcome.four_keys.points);
        wg_report_fix(&note, "keys-per-page", "4", "way.four-keys");
        wg_report_send(&note, WG_NOTE, options->audience);
    }
    wg_point front = wg_front_size(options);
    note = wg_remark("cover-size.any width=%d height=%d whole=%d", wg_pixels_for(front.x),
                     wg_pixels_for(front.y), wg_pixels_for(wg_wrap_size(options, pages).x));
    wg_report_send(&note, WG_NOTE, options->audience);
}
