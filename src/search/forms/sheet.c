#include "search/forms/sheet.h"

#include "layout/labels.h"
#include "search/make/maker.h"
#include "search/puzzle.h"
#include "util/buffer.h"
#include "words/riddle.h"

#define BLANK_EMS 1.7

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

static const char *instruction_for(const wg_flow *flow, const wg_search *puzzle, wg_listing listing)
{
    wg_document *document = flow->document;
    const char *own = wg_own_instruction(document);
    const char *first = listing.form == WG_LIST_CLUES ? "label.solve-clues"
                        : listing.form == WG_LIST_NONE && listing.has_pictures
                            ? "label.name-pictures"
                            : NULL;
    if (*own)
        return wg_printable(document, own);
    if (listing.form == WG_LIST_CLUES && wg_is_list_of_sums(puzzle->list))
        return wg_label(document, flow->language, "label.solve-sums");
    /* The arrows are enough for young readers, where room is short, and in a book, which explains
     * them once. */
    const char *find =
        document->style->arrow_size > 1 || document->options->large_print || document->options->book
            ? wg_label(document, flow->language, "label.find-arrows")
            : directions_in_words(flow, puzzle->directions);
    return first ? wg_label_before(document, flow->language, first, find) : find;
}

/* NULL if there is nothing to add. */
static const char *aside_for(const wg_flow *flow, const wg_list *list, wg_listing listing,
                             const wg_content *content)
{
    wg_document *document = flow->document;
    bool has_underlines = content->items.count && !wg_listing_hides(listing, true, true) &&
                          wg_list_has_headwords(list);
    const char *labels[] = {listing.support & WG_SUPPORT_EXAMPLE ? "label.example" : NULL,
                            listing.support & WG_SUPPORT_FIRST_LETTERS ? "label.first-letters"
                                                                       : NULL,
                            has_underlines ? "label.underlined" : NULL};
    const char *text = "";
    for (size_t i = 0; i < WG_COUNT(labels); i++)
        text = labels[i] ? wg_label_before(document, flow->language, labels[i], text) : text;
    if (listing.form == WG_LIST_NONE && !listing.has_pictures)
        text = wg_joined(document,
                         wg_label_with(document, flow->language, "label.word-count", list->count),
                         text);
    wg_span all = wg_span_trim(wg_span_of(text), " ");
    return all.size ? wg_printable(document, wg_keep(document, all)) : NULL;
}

static const char *bank_of(const wg_flow *flow, const wg_list *list)
{
    wg_document *document = flow->document;
    wg_buffer words = {0};
    for (size_t i = 0; i < list->count; i++)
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
static void fill(wg_flow *flow, const wg_search *puzzle, wg_listing listing, wg_content *content)
{
    content->instruction = instruction_for(flow, puzzle, listing);
    content->arrows = puzzle->directions;
    content->is_plain = strcmp(content->instruction,
                               wg_label(flow->document, flow->language, "label.find-arrows")) == 0;
    content->marked = puzzle->list;
    if (!content->passage || listing.form != WG_LIST_WORDS ||
        listing.has_pictures) /* or that is its list */
        content->items = wg_items_of(flow, puzzle->list, listing);
    content->aside = aside_for(flow, puzzle->list, listing, content);
    if (wg_listing_has_bank(listing))
        content->bank = bank_of(flow, puzzle->list);
    if (!puzzle->message_text)
        return;
    content->blanks_label =
        wg_label(flow->document, flow->language,
                 puzzle->message_is_first ? "label.message-first" : "label.message");
    content->blanks = blanks_for(flow->document, &puzzle->list->rules, puzzle->message_text,
                                 (size_t)puzzle->message_length);
    content->blank_ems = BLANK_EMS;
}

void wg_search_fill(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_content *content)
{
    fill(flow, figure->subject, listing, content);
}

void wg_search_expect(wg_flow *flow, const wg_list *list, const wg_options *options,
                      wg_content *content)
{
    wg_span message = wg_span_of(options->message ? options->message : "");
    size_t letters =
        wg_span_count_characters(message) - WG_MAX(wg_span_count_tokens(message, " "), 1) + 1;
    wg_search draft = {.list = (wg_list *)list,
                       .directions = wg_directions_for(options, list->rtl),
                       .message_text = options->message,
                       .message_length = (int)letters,
                       .message_is_first = options->message_fit == WG_MESSAGE_FIRST};
    fill(flow, &draft, wg_listing_of(options), content);
}
