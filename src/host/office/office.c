#include "host/office/office.h"

#include "core/options.h"
#include "host/office/sheet.h"
#include "util/buffer.h"
#include "util/number.h"
#include "words/list.h"

typedef struct visit {
    const char *name, *choice;
    const wg_options *options;
    wg_sheet_taker *take;
    void *context;
    wg_workbook workbook;
    wg_buffer text, names;
    wg_error *error;
} visit;

static void note(const visit *self, const char *id, wg_long_text cause, const char *flagged_way)
{
    wg_report report = {.source = self->name};
    WG_REMARK(&report, id, "%s", cause.text);
    if (flagged_way)
        wg_report_way(&report, (wg_way){.flagged = flagged_way});
    wg_report_send(&report, WG_NOTE, self->options->audience);
}

static void warn_of_empty(const visit *self, const wg_sheet *sheet)
{
    wg_report warning = {.source = self->name};
    WG_REMARK(&warning, "empty-list", "left out the list \"%s\", whose sheet is empty",
              wg_excerpt(sheet->name).text);
    wg_report_send(&warning, WG_WARNING, self->options->audience);
}

/* By its name first, since a sheet may be called "2" or "All". */
static const wg_sheet *sheet_called(const wg_workbook *workbook, const char *choice)
{
    uint64_t number = 0;
    for (size_t i = 0; i < workbook->sheet_count; i++)
        if (wg_equals_ignoring_case(workbook->sheets[i].name, choice) && strcmp(choice, "all") != 0)
            return &workbook->sheets[i];
    wg_parse_number(choice, &number);
    for (size_t i = 0; i < workbook->sheet_count; i++)
        if (!workbook->sheets[i].is_hidden && --number == 0)
            return &workbook->sheets[i];
    return NULL;
}

static wg_status refuse_choice(visit *self)
{
    const wg_workbook *workbook = &self->workbook;
    for (const wg_sheet *sheet = workbook->sheets; sheet < workbook->sheets + workbook->sheet_count;
         sheet++)
        if (sheet->part && !sheet->is_hidden)
            wg_buffer_format(&self->names, "\"%s\", ", wg_excerpt(sheet->name).text);
    return WG_FAIL(self->error, WG_BAD_INPUT, "%s has no sheet of cells \"%s\"; give one of %sall",
                   self->name, wg_excerpt(self->choice).text, wg_buffer_text(&self->names));
}

/* It leaves no text if the sheet is empty. */
static wg_status read_sheet(visit *self, const wg_sheet *sheet)
{
    wg_sheet_losses losses;
    self->text.size = 0;
    WG_TRY(wg_sheet_to_text(&self->workbook, sheet, &self->text, &losses, self->error));
    if (losses.hidden_cells)
        note(self, "hidden-cells",
             wg_phrase("left out %zu cell%s in the hidden rows and columns of \"%s\"",
                       losses.hidden_cells, wg_plural(losses.hidden_cells),
                       wg_excerpt(sheet->name).text),
             NULL);
    if (losses.format)
        note(self, "plain-numbers",
             wg_phrase("took the cells of \"%s\" that have the format %s as plain numbers",
                       wg_excerpt(sheet->name).text, wg_excerpt(losses.format).text),
             NULL);
    return self->text.size ? self->take(self->context, sheet->name, &self->text, self->error)
                           : WG_OK;
}

static wg_status read_sheets(visit *self)
{
    const wg_workbook *workbook = &self->workbook;
    if (workbook->sheet_count == 1 && !workbook->sheets->name) {
        WG_TRY(read_sheet(self, workbook->sheets));
        return self->text.size ? WG_OK
                               : WG_FAIL(self->error, WG_BAD_INPUT, "%s has no text", self->name);
    }
    const wg_sheet *chosen = self->choice ? sheet_called(workbook, self->choice) : NULL,
                   *first = NULL;
    if (self->choice && (chosen ? !chosen->part : !wg_equals_ignoring_case(self->choice, "all")))
        return refuse_choice(self);
    size_t shown = 0, hidden = 0;
    for (const wg_sheet *sheet = workbook->sheets; sheet < workbook->sheets + workbook->sheet_count;
         sheet++) {
        if (!sheet->part || (chosen && sheet != chosen))
            continue;
        bool is_left_out = sheet->is_hidden && !chosen;
        hidden += is_left_out;
        shown += !is_left_out;
        if (is_left_out || (first && !self->choice))
            continue;
        WG_TRY(read_sheet(self, sheet));
        if (!self->text.size && self->choice && !chosen)
            warn_of_empty(self, sheet);
        first = first || !self->text.size ? first : sheet;
    }
    if (hidden)
        note(self, "hidden-sheets",
             wg_phrase("left out %zu hidden sheet%s", hidden, wg_plural(hidden)), NULL);
    if (!first)
        return WG_FAIL(self->error, WG_BAD_INPUT, "%s has no words in %s", self->name,
                       chosen ? "that sheet" : "any sheet");
    if (shown > 1 && !self->choice)
        note(self, "other-sheets",
             wg_phrase("read \"%s\", one of %zu sheets", wg_excerpt(first->name).text, shown),
             "use --sheet NAME for another, or --sheet all");
    return WG_OK;
}

wg_status wg_office_read(const char *name, const wg_buffer *bytes, const char *choice,
                         const wg_options *options, wg_sheet_taker *take, void *context,
                         wg_error *error)
{
    visit self = {name, choice, options, take, context, .error = error};
    wg_status status = wg_workbook_open(&self.workbook, name, bytes, error);
    self.workbook.calendar.language = options->language ? options->language : "en";
    if (status == WG_OK)
        status = read_sheets(&self);
    wg_workbook_close(&self.workbook);
    wg_buffer_free(&self.text);
    wg_buffer_free(&self.names);
    return status;
}

typedef struct chain {
    const char *name;
    bool names_sheets;
    const wg_options *options;
    wg_list **end;
    wg_buffer source;
} chain;

static wg_status read_lists(void *context, const char *sheet, const wg_buffer *text,
                            wg_error *error)
{
    chain *self = context;
    wg_options own = *self->options; /* whose texts are borrowed */
    bool is_named = sheet && self->names_sheets;
    own.separator = sheet ? "\t" : NULL;
    own.fallback_title = is_named ? sheet : own.fallback_title;
    self->source.size = 0;
    wg_buffer_put(&self->source, self->name);
    if (is_named)
        wg_buffer_format(&self->source, ", sheet \"%s\"", wg_excerpt(sheet).text);
    WG_TRY(wg_buffer_finish(&self->source, error));
    WG_TRY(wg_list_read(&own, self->source.data, text->data, text->size, self->end, error));
    while (*self->end)
        self->end = &(*self->end)->next;
    return WG_OK;
}

wg_status wg_office_read_lists(const char *name, const wg_buffer *bytes, const char *choice,
                               const wg_options *options, wg_list **first, wg_error *error)
{
    chain lists = {name, choice != NULL, options, .end = first};
    *first = NULL;
    wg_status status = wg_office_read(name, bytes, choice, options, read_lists, &lists, error);
    wg_buffer_free(&lists.source);
    if (status != WG_OK) {
        wg_list_free(*first);
        *first = NULL;
    }
    return status;
}

static wg_status append_text(void *all, const char *sheet, const wg_buffer *text, wg_error *error)
{
    (void)sheet;
    wg_buffer_format(all, "%s\n\n", text->data);
    return wg_buffer_finish(all, error);
}

wg_status wg_office_to_text(const char *name, const wg_buffer *bytes, const char *choice,
                            const wg_options *options, wg_buffer *text, wg_error *error)
{
    return wg_office_read(name, bytes, choice, options, append_text, text, error);
}
