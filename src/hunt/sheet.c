/* All that a sheet says of a hunt, around its grid and under its key. */
#include "hunt/members.h"
#include "hunt/twists.h"
#include "layout/labels.h"
#include "util/buffer.h"
#include "words/riddle.h"

#define BLANK_EMS 1.7

static void instruct(const wg_flow *flow, const wg_hunt *hunt, wg_listing listing,
                     wg_content *content)
{
    wg_document *document = flow->document;
    const char *own = wg_own_instruction(document);
    const char *first = listing.form == WG_LIST_CLUES      ? "label.solve-clues"
                        : listing.form == WG_LIST_ANAGRAMS ? "label.anagrams"
                        : listing.form == WG_LIST_NONE && listing.has_pictures
                            ? "label.name-pictures"
                            : NULL;
    hunt->lie->instruct(flow, hunt, content);
    if (*own)
        content->instruction = wg_printable(document, own);
    else if (listing.form == WG_LIST_CLUES && wg_is_list_of_sums(hunt->list))
        content->instruction = wg_label(document, flow->language, "label.solve-sums");
    else if (first)
        content->instruction =
            wg_label_before(document, flow->language, first, content->instruction);
    content->is_plain =
        strcmp(content->instruction, wg_label(document, flow->language, "label.find-arrows")) == 0;
}

/* NULL if there is nothing to add. */
static const char *aside_for(const wg_flow *flow, const wg_hunt *hunt, wg_listing listing,
                             const wg_content *content)
{
    wg_document *document = flow->document;
    const wg_list *list = hunt->list;
    bool has_underlines = content->items.count && !wg_listing_hides(listing, true, true) &&
                          wg_list_has_headwords(list);
    const char *labels[] = {listing.support & WG_SUPPORT_EXAMPLE ? "label.example" : NULL,
                            listing.support & WG_SUPPORT_FIRST_LETTERS ? "label.first-letters"
                                                                       : NULL,
                            has_underlines ? "label.underlined" : NULL};
    const char *text = "";
    for (size_t i = 0; i < WG_COUNT(labels); i++)
        text = labels[i] ? wg_label_before(document, flow->language, labels[i], text) : text;
    for (const wg_twist *twist = wg_twists; twist->name; twist++)
        if (hunt->twists & twist->bit)
            text = wg_label_before(document, flow->language, twist->label, text);
    if (listing.form == WG_LIST_NONE && !listing.has_pictures)
        text = wg_joined(document,
                         wg_label_with(document, flow->language, "label.word-count", list->count),
                         text);
    else if (list->unlisted)
        text = wg_joined(
            document, wg_label_with(document, flow->language, "label.bonus", list->unlisted), text);
    wg_span all = wg_span_trim(wg_span_of(text), " ");
    return all.size ? wg_printable(document, wg_keep(document, all)) : NULL;
}

static const char *bank_of(const wg_flow *flow, const wg_list *list)
{
    wg_document *document = flow->document;
    wg_buffer words = {0};
    for (size_t i = 0; i < wg_count_listed(list); i++)
        wg_buffer_format(&words, "%s%s", i ? "\u00A0· " : "",
                         wg_hidden_text(wg_banked_word(list, i)));
    const char *bank =
        wg_label_before(document, flow->language, "label.word-bank", wg_buffer_text(&words));
    document->texts.failed |= words.failed;
    wg_buffer_free(&words);
    return wg_printable(document, bank);
}

/* A place for each of so many letters, with an empty one between the words of the text. */
static const char *blanks_for(wg_document *document, const wg_rules *rules, const char *text,
                              size_t left)
{
    char *blanks = WG_NEW(&document->texts, char, 2 * left + 1);
    wg_folding folding = {.rules = *rules};
    wg_alphabet letters;
    if (!wg_alphabet_init(&letters, &document->texts) || !blanks)
        return "";
    size_t size = 0;
    for (wg_span rest = wg_span_of(text); left > 0 && document->status == WG_OK;) {
        wg_report report = {0};
        wg_span word = wg_span_token(&rest, " ");
        wg_document_fail(document, wg_fold(&folding, word, &letters, &report.error), &report);
        size_t length = word.size ? WG_MIN(folding.count, left) : left;
        if (size && length)
            blanks[size++] = ' ';
        memset(blanks + size, '_', length);
        size += length;
        left -= length;
    }
    wg_folding_free(&folding);
    return blanks;
}

/* The puzzle needs no grid. */
static void fill(wg_flow *flow, const wg_hunt *hunt, wg_listing listing, wg_content *content)
{
    instruct(flow, hunt, listing, content);
    content->marked = hunt->list;
    if (!content->passage || listing.form != WG_LIST_WORDS ||
        listing.has_pictures) /* or that is its list */
        content->items = wg_items_of(flow, hunt->list, listing);
    content->aside = aside_for(flow, hunt, listing, content);
    if (wg_listing_has_bank(listing))
        content->bank = bank_of(flow, hunt->list);
    if (!hunt->message_text)
        return;
    content->blanks_label =
        wg_label(flow->document, flow->language,
                 hunt->message_is_first ? "label.message-first" : "label.message");
    content->blanks = blanks_for(flow->document, &hunt->list->rules, hunt->message_text,
                                 (size_t)hunt->message_length);
    content->blank_ems = BLANK_EMS;
}

void wg_hunt_fill(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_content *content)
{
    fill(flow, figure->subject, listing, content);
}

void wg_hunt_expect(wg_flow *flow, wg_hunt draft, const wg_options *options, wg_content *content)
{
    draft.twists |= wg_twists_for(options);
    fill(flow, &draft, wg_listing_of(options), content);
}

static void write_solved_sum(const wg_list *list, const wg_word *word, wg_buffer *text)
{
    wg_buffer sum = {0};
    wg_write_riddle(&list->rules, word, &sum);
    for (wg_span rest = wg_span_of(wg_buffer_text(&sum)), part;
         (part = wg_span_token(&rest, " ")).size;)
        wg_buffer_format(text, "%.*s\u00A0", (int)part.size, part.text);
    bool is_open = wg_span_last(wg_span_of(wg_buffer_text(&sum))) == '=';
    wg_buffer_format(text, is_open ? "%s\u00A0\u00A0 " : "(%s)\u00A0\u00A0 ", word->text);
    text->failed |= sum.failed;
    wg_buffer_free(&sum);
}

/* By row and column, from 1. */
static void write_routes(const wg_hunt *hunt, wg_buffer *text)
{
    for (size_t word = 0; word < hunt->list->count; word++) {
        wg_track track = wg_hunt_track(hunt, word);
        wg_buffer_format(text, "%s%s:", word ? "; " : "", hunt->list->words[word].text);
        for (const wg_position *at = track.at; at < track.at + track.count; at++)
            wg_buffer_format(text, " (%d,\u00A0%d)", at->row + 1, at->col + 1);
    }
}

/* The answers that the sheet didn't show. */
void wg_hunt_legend(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_buffer *text)
{
    const wg_hunt *hunt = figure->subject;
    const wg_list *list = hunt->list;
    if (hunt->lie->winds && listing.is_undrawn) {
        write_routes(hunt, text);
        return;
    }
    bool has_sums = listing.form == WG_LIST_CLUES && wg_is_list_of_sums(list);
    for (size_t i = 0; i < wg_count_listed(list); i++)
        if (has_sums)
            write_solved_sum(list, &list->words[i], text);
        else if (listing.form == WG_LIST_CLUES)
            wg_buffer_format(text, "%zu.\u00A0%s\u00A0 ", i + 1, list->words[i].text);
        else if (listing.form == WG_LIST_NONE || listing.form == WG_LIST_ANAGRAMS)
            wg_buffer_format(text, "%s\u00A0 ", list->words[i].text);
    if (list->unlisted && listing.form != WG_LIST_NONE)
        wg_buffer_format(text, "%s ", wg_label(flow->document, flow->language, "label.bonus-key"));
    for (size_t i = wg_count_listed(list); i < list->count; i++)
        wg_buffer_format(text, "%s\u00A0 ", list->words[i].text);
    if (hunt->message)
        wg_buffer_put(text, wg_label_before(flow->document, flow->language, "label.message-key",
                                            hunt->message_text));
}
