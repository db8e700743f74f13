#include "page/document.h"

#include "core/buffer.h"
#include "core/error.h"
#include "page/labels.h"
#include "words/tidy.h"

#include <stdarg.h>

/* 7 points is the least that Amazon KDP prints; large print is 18 throughout. */
static const wg_scale scales[] = {{7, 9, 11, 12, 13, 24, 7, 11}, {18, 18, 18, 18, 20, 28, 18, 18}};

static const struct {
    double width, height;
} papers[] = {[WG_PAPER_A4] = {595.276, 841.89}, [WG_PAPER_LETTER] = {612, 792}};

static wg_status set_up(wg_pages *pages, const wg_options *options, wg_error *error)
{
    pages->options = wg_options_copy(options);
    if (!pages->options)
        return WG_OUT_OF_MEMORY(error);
    pages->scale = &scales[options->large_print];
    pages->paper_width = papers[options->paper].width;
    pages->paper_height = papers[options->paper].height;
    pages->widest_inside = pages->inside = pages->outside = options->large_print ? 36 : 46;
    WG_TRY(wg_check_labels(options->labels, error));
    return options->book ? wg_choose_trim(pages, error) : WG_OK;
}

wg_status wg_pages_new(const wg_options *options, wg_measure *measure, void *context,
                       wg_pages **pages, wg_error *error)
{
    *pages = wg_pool_new_owner(sizeof **pages);
    if (!*pages)
        return WG_OUT_OF_MEMORY(error);
    (*pages)->measure = measure;
    (*pages)->context = context;
    wg_status status = set_up(*pages, options, error);
    if (status != WG_OK) {
        wg_pages_free(*pages);
        *pages = NULL;
    }
    return status;
}

void wg_pages_clear(wg_pages *pages)
{
    pages->notes = NULL;
    wg_pool_free(&pages->texts);
    wg_buffer_free(&pages->marks);
    wg_buffer_free(&pages->page_starts);
}

void wg_pages_free(wg_pages *pages)
{
    if (!pages)
        return;
    for (size_t i = 0; i < pages->entry_count; i++) {
        wg_search_free(pages->entries[i].search);
        wg_scramble_free(pages->entries[i].scramble);
    }
    wg_pages_clear(pages);
    wg_options_free(pages->options);
    wg_pool_free(&pages->pool);
}

void wg_pages_fail(wg_pages *pages, wg_status status, const wg_error *error)
{
    if (pages->status == WG_OK && status != WG_OK) {
        pages->status = status;
        pages->error = *error;
    }
}

static double estimate(wg_span text)
{
    double width = 0;
    while (text.size) {
        uint32_t c = wg_span_next(&text);
        width += wg_utf8_contains(" ijl.,'I", c)              ? 0.36
                 : c >= 0x1100 || wg_utf8_contains("mwMW", c) ? 1
                                                              : 0.72;
    }
    return width;
}

double wg_width(wg_pages *pages, const char *text, wg_type type)
{
    double width = pages->measure ? 0 : estimate(wg_span_of(text));
    wg_error error;
    if (pages->measure && pages->status == WG_OK && *text)
        wg_pages_fail(pages,
                      pages->measure(pages->context, pages->fonts, type.bold, text, &width, &error),
                      &error);
    return width * type.size;
}

const char *wg_format(wg_pages *pages, const char *format, ...)
{
    wg_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    wg_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    const char *kept = wg_pool_string(&pages->texts, wg_buffer_text(&text));
    pages->texts.failed |= text.failed;
    wg_buffer_free(&text);
    return kept ? kept : "";
}

/* The user's font first, then Noto for every script. Which Han glyphs are right depends on the
 * language. */
static const char *font_list(wg_pages *pages, const char *language)
{
    const char *own = wg_tidy_line(&pages->pool, pages->options->font);
    const char *region = strcmp(language, "ja") == 0   ? "JP"
                         : strcmp(language, "ko") == 0 ? "KR"
                                                       : "SC";
    wg_buffer list = {0};
    wg_buffer_format(
        &list,
        "%s%sNoto Sans,Noto Sans Arabic,Noto Sans Hebrew,Noto Sans Devanagari,Noto Sans "
        "Bengali,Noto Sans Tamil,Noto Sans Thai,Noto Sans CJK %s,sans-serif",
        own ? own : "", own ? "," : "", region);
    const char *fonts = wg_pool_string(&pages->pool, wg_buffer_text(&list));
    pages->pool.failed |= list.failed;
    wg_buffer_free(&list);
    return fonts;
}

/* Spells and measures the letters that the cells use. */
static void prepare_letters(wg_pages *pages, wg_entry *entry, const wg_rules *rules,
                            const wg_alphabet *alphabet, const wg_cell *cells, int count)
{
    entry->letters = WG_NEW(&pages->pool, const char *, alphabet->count);
    wg_buffer text = {0};
    for (int i = 0; i < count && !pages->pool.failed; i++) {
        const wg_letter *letter = &alphabet->letters[cells[i]];
        if (cells[i] < WG_FIRST_LETTER || entry->letters[cells[i]])
            continue;
        text.size = 0;
        if (pages->options->letter_case == WG_CASE_LOWER)
            wg_lower_cell(rules, letter, &text);
        else if (pages->options->letter_case == WG_CASE_UPPER && entry->scramble)
            rules->services->change_case(true, letter->text, letter->size, &text);
        else
            wg_buffer_put(&text, letter->text);
        entry->letters[cells[i]] = wg_pool_string(&pages->pool, wg_buffer_text(&text));
        double width = wg_width(pages, wg_buffer_text(&text), (wg_type){.size = 1, .bold = true});
        entry->widest_letter = WG_MAX(entry->widest_letter, width);
        pages->pool.failed |= text.failed;
    }
    wg_buffer_free(&text);
}

static wg_status report(wg_pages *pages, wg_error *error)
{
    if (pages->pool.failed || pages->texts.failed || pages->marks.failed ||
        pages->page_starts.failed)
        return WG_OUT_OF_MEMORY(error);
    if (pages->status != WG_OK && error)
        *error = pages->error;
    return pages->status;
}

static wg_status new_entry(wg_pages *pages, const char *language, wg_entry **entry, wg_error *error)
{
    if (pages->entry_count == WG_MAX_PRINTED)
        return WG_FAIL(
            error, WG_BAD_INPUT,
            "more than the limit of 10,000 puzzles in one document; split it with --first");
    wg_pages_clear(pages); /* its marks point into the entries */
    wg_entry *entries =
        wg_pool_grow(&pages->pool, pages->entries, pages->entry_count, sizeof **entry);
    if (!pages->fonts)
        pages->fonts = font_list(pages, language);
    WG_TRY(report(pages, error));
    pages->entries = entries;
    *entry = &entries[pages->entry_count++];
    (*entry)->language = language;
    return WG_OK;
}

wg_status wg_pages_add_search(wg_pages *pages, const wg_search *puzzle, wg_error *error)
{
    const wg_list *list = puzzle->list;
    wg_entry *entry;
    WG_TRY(new_entry(pages, list->language->tag, &entry, error));
    entry->search = wg_search_copy(puzzle);
    pages->pool.failed |= !entry->search;
    entry->title = list->title;
    entry->rtl = list->rtl;
    entry->number = puzzle->number;
    prepare_letters(pages, entry, &list->rules, &list->alphabet, puzzle->grid.cells,
                    puzzle->grid.size);
    return report(pages, error);
}

wg_status wg_pages_add_scramble(wg_pages *pages, const wg_scramble *puzzle, wg_error *error)
{
    const wg_board *goal = puzzle->goal;
    wg_entry *entry;
    if (pages->options->book)
        return WG_FAIL(error, WG_BAD_INPUT, "a book takes word searches only");
    WG_TRY(new_entry(pages, puzzle->language->tag, &entry, error));
    pages->pool.failed |= wg_scramble_copy(puzzle, &entry->scramble, NULL) != WG_OK;
    entry->title = wg_pool_string(&pages->pool, puzzle->title);
    entry->rtl = wg_scramble_is_rtl(puzzle);
    entry->number = puzzle->number;
    wg_rules rules = {.services = pages->options->services, .language = puzzle->language};
    prepare_letters(pages, entry, &rules, &goal->alphabet, goal->cells, goal->size * goal->size);
    return report(pages, error);
}

wg_status wg_pages_lay_out(wg_pages *pages, wg_error *error)
{
    if (pages->entry_count == 0)
        return WG_FAIL(error, WG_BAD_INPUT, "there is no puzzle to print");
    WG_TRY(report(pages, error));
    wg_pages_clear(pages);
    (pages->options->book ? wg_lay_out_book : wg_lay_out_sheets)(pages);
    wg_take_notes(pages);
    wg_status status = report(pages, error);
    if (status != WG_OK)
        wg_pages_clear(pages);
    return status;
}

size_t wg_pages_count(const wg_pages *pages)
{
    return pages->page_starts.size / sizeof(size_t);
}

wg_document_facts wg_pages_facts(const wg_pages *pages)
{
    const wg_entry *first = pages->entries;
    return (wg_document_facts){pages->paper_width, pages->paper_height, pages->fonts,
                               first->language,
                               pages->options->book ? pages->options->book_title : first->title};
}
