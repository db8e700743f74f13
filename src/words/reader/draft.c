#include "words/reader/draft.h"

#include "util/buffer.h"

#include <stdlib.h>

enum { MOST_EXPLAINED = 5 * WG_MAX_WORDS };

void wg_draft_init(wg_draft *draft, const wg_options *options, wg_report *report)
{
    *draft = (wg_draft){.options = options, .audience = options->audience, .report = report};
}

void wg_draft_free(wg_draft *draft)
{
    wg_buffer_free(&draft->text);
    wg_buffer_free(&draft->lists);
    wg_buffer_free(&draft->entries);
    wg_buffer_free(&draft->fields);
    wg_pool_free(&draft->pool);
}

static wg_status refuse_count(wg_draft *draft, size_t line, const char *things)
{
    wg_report_way(draft->report, (wg_way){.words = "split the file"});
    return WG_DRAFT_REFUSE(draft, "past-limit", line, "more than the limit of 200,000 %s", things);
}

wg_status wg_draft_add_list(wg_draft *draft, const wg_draft_list *model, size_t *index)
{
    wg_draft_list list = *model;
    list.count = 0;
    *index = wg_draft_list_count(draft);
    if (*index == WG_MAX_WORDS)
        return refuse_count(draft, model->title.line, "lists");
    wg_buffer_append(&draft->lists, &list, sizeof list);
    return wg_buffer_finish(&draft->lists, &draft->report->error);
}

wg_status wg_draft_add_entry(wg_draft *draft, size_t list, wg_quote word, wg_quote clue)
{
    size_t index = draft->entries.size / sizeof(wg_draft_entry);
    if (index == WG_MAX_WORDS)
        return refuse_count(draft, word.line, "words");
    wg_buffer_append(&draft->entries, &(wg_draft_entry){word, clue, 0}, sizeof(wg_draft_entry));
    WG_TRY(wg_buffer_finish(&draft->entries, &draft->report->error));
    wg_draft_list *owner = wg_draft_list_at(draft, list);
    wg_draft_entry *entries = (void *)draft->entries.data;
    *(owner->count++ ? &entries[owner->last].next : &owner->first) = index;
    owner->last = index;
    return WG_OK;
}

void wg_draft_leave_out(wg_draft *draft, wg_quote quote)
{
    wg_quote *first = draft->first_left_out;
    size_t at = WG_MIN(draft->left_out, WG_NAMED_LEFT_OUT);
    for (; at > 0 && quote.line < first[at - 1].line; at--)
        if (at < WG_NAMED_LEFT_OUT)
            first[at] = first[at - 1];
    if (at < WG_NAMED_LEFT_OUT)
        first[at] = quote;
    draft->left_out++;
}

void wg_draft_add_field(wg_draft *draft, wg_quote quote, size_t column, wg_role role)
{
    if (!quote.text.size)
        return;
    if (role == WG_ROLE_LEFT_OUT)
        wg_draft_leave_out(draft, quote);
    if ((draft->options->explain || draft->options->roles) &&
        draft->fields.size < MOST_EXPLAINED * sizeof(wg_draft_field))
        wg_buffer_append(&draft->fields, &(wg_draft_field){quote, column, draft->fields.size, role},
                         sizeof(wg_draft_field));
}

static int compare_places(const void *left, const void *right)
{
    const wg_draft_field *a = left, *b = right;
    if (a->quote.line != b->quote.line)
        return a->quote.line < b->quote.line ? -1 : 1;
    if (a->column != b->column)
        return a->column < b->column ? -1 : 1;
    return a->order < b->order ? -1 : a->order > b->order;
}

wg_draft_field *wg_draft_sort_fields(wg_draft *draft, wg_draft_field **first)
{
    size_t count = draft->fields.size / sizeof **first;
    *first = (void *)draft->fields.data;
    if (count == 0)
        return *first;
    qsort(*first, count, sizeof **first, compare_places);
    return *first + count;
}

/* Removes a tag, a sound or an entity of a flash card, and returns what stands for it; or NULL. */
static const char *skip_markup(wg_span *text)
{
    static const char *const entities[][2] = {{"&nbsp;", " "}, {"&amp;", "&"},   {"&lt;", "<"},
                                              {"&gt;", ">"},   {"&quot;", "\""}, {"&#x27;", "'"},
                                              {"&#39;", "'"}};
    enum { LONGEST_TAG = 400 };
    for (size_t i = 0; i < WG_COUNT(entities); i++)
        if (wg_span_skip(text, entities[i][0]))
            return entities[i][1];
    wg_span rest = *text;
    int closer = wg_span_skip(&rest, "[sound:") ? ']' : wg_span_skip(&rest, "<") ? '>' : '\0';
    const char *end = closer ? memchr(rest.text, closer, WG_MIN(rest.size, LONGEST_TAG)) : NULL;
    if (!end)
        return NULL;
    *text = wg_span_between(end + 1, wg_span_end(*text));
    wg_span_skip(&rest, "/");
    return wg_span_skip(&rest, "br") || wg_span_skip(&rest, "div") || wg_span_skip(&rest, "li")
               ? " "
               : "";
}

void wg_draft_write(const wg_draft *draft, wg_quote quote, wg_buffer *out)
{
    char *to = wg_buffer_reserve(out, quote.text.size);
    size_t size = 0;
    for (wg_span rest = quote.text; to && rest.size;) {
        const char *markup = draft->is_html ? skip_markup(&rest) : NULL;
        char byte = *(markup ? markup : rest.text);
        if (!markup)
            rest = wg_span_after(
                rest,
                byte == '"' && quote.is_quoted && rest.size > 1 && rest.text[1] == '"' ? 2 : 1);
        if (byte == '\t' || byte == '\n')
            byte = ' ';
        if (byte && (byte != ' ' || (size && to[size - 1] != ' ')))
            to[size++] = byte;
    }
    out->size += size - (size && to[size - 1] == ' ');
}

void wg_draft_write_title(const wg_draft *draft, const wg_draft_list *list, wg_buffer *out)
{
    if (list->title_label.size)
        wg_buffer_format(out, "%.*s ", (int)list->title_label.size, list->title_label.text);
    wg_draft_write(draft, list->title, out);
}

wg_quote *wg_draft_detail(wg_draft_list *list, const char *name)
{
    for (size_t i = 0; i < WG_LIST_SETTINGS; i++)
        if (strcmp(name, wg_setting_names[i]) == 0)
            return &list->settings[i];
    return strcmp(name, "chapter") == 0   ? &list->chapter
           : strcmp(name, "passage") == 0 ? &list->passage
                                          : NULL;
}

void wg_draft_set(wg_draft *draft, wg_draft_list *list, int setting, wg_quote value)
{
    wg_quote *own = &list->settings[setting];
    if (setting != WG_LIST_NOTE || !own->text.size) {
        *own = value;
        return;
    }
    wg_buffer notes = {0};
    wg_draft_write(draft, *own, &notes);
    size_t first = notes.size;
    wg_buffer_put(&notes, " ");
    wg_draft_write(draft, value, &notes);
    const char *both = notes.failed ? NULL : wg_pool_string(&draft->pool, wg_buffer_text(&notes));
    draft->pool.failed |= notes.failed;
    if (both && !wg_span_find((wg_span){both, first}, wg_span_of(both + first + 1)))
        *own = (wg_quote){wg_span_of(both), own->line, false};
    wg_buffer_free(&notes);
}
