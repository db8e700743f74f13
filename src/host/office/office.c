#include "host/office/office.h"

#include "core/options.h"
#include "host/office/sheet.h"
#include "util/buffer.h"
#include "util/number.h"
#include "words/list.h"

enum { MOST_SHEETS = 10000 };

typedef struct visit {
    const char *name, *choice;
    const wg_options *options;
    wg_sheet_taker *take;
    void *context;
    wg_workbook workbook;
    wg_buffer text;
    size_t all_text; /* of the sheets so far */
    wg_error *error;
} visit;

static void tell(const visit *self, wg_report report, wg_severity severity)
{
    report.source = self->name;
    wg_report_send(&report, severity, self->options->audience);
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

static wg_status refuse_choice(const visit *self)
{
    wg_sentence names = {""};
    const wg_workbook *workbook = &self->workbook;
    for (const wg_sheet *sheet = workbook->sheets; sheet < workbook->sheets + workbook->sheet_count;
         sheet++)
        if (sheet->part && !sheet->is_hidden)
            wg_say_also(&names, sheet->name);
    return WG_FAIL(self->error, WG_BAD_INPUT, "bad-option.sheet name=%s sheet=%s sheets=%s",
                   self->name, wg_excerpt(self->choice).text, names.text);
}

/* It leaves no text if the sheet is empty. */
static wg_status read_sheet(visit *self, const wg_sheet *sheet)
{
    wg_sheet_losses losses;
    self->text.size = 0;
    WG_TRY(wg_sheet_to_text(&self->workbook, sheet, &self->text, &losses, self->error));
    if ((self->all_text += self->text.size) > WG_MAX_INPUT)
        return WG_FAIL(self->error, WG_BAD_INPUT, "past-limit.document name=%s", self->name);
    if (losses.hidden_cells)
        tell(self,
             wg_remark("hidden-cells.any count=%zu sheet=%s", losses.hidden_cells,
                       wg_excerpt(sheet->name).text),
             WG_NOTE);
    if (losses.format)
        tell(self,
             wg_remark("plain-numbers.any sheet=%s format=%s", wg_excerpt(sheet->name).text,
                       wg_excerpt(losses.format).text),
             WG_NOTE);
    return self->text.size ? self->take(self->context, sheet->name, &self->text, self->error)
                           : WG_OK;
}

static wg_status read_sheets(visit *self)
{
    const wg_workbook *workbook = &self->workbook;
    if (workbook->sheet_count > MOST_SHEETS)
        return WG_FAIL(self->error, WG_BAD_INPUT, "past-limit.lists limit=%d", MOST_SHEETS);
    if (workbook->sheet_count == 1 && !workbook->sheets->name) {
        WG_TRY(read_sheet(self, workbook->sheets));
        return self->text.size
                   ? WG_OK
                   : WG_FAIL(self->error, WG_BAD_INPUT, "no-words.document name=%s", self->name);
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
            tell(self, wg_remark("empty-list.sheet title=%s", wg_excerpt(sheet->name).text),
                 WG_WARNING);
        first = first || !self->text.size ? first : sheet;
    }
    if (hidden)
        tell(self, wg_remark("hidden-sheets.any count=%zu", hidden), WG_NOTE);
    if (!first)
        return WG_FAIL(self->error, WG_BAD_INPUT,
                       chosen ? "no-words.sheet name=%s" : "no-words.workbook name=%s", self->name);
    if (shown > 1 && !self->choice) {
        wg_report note =
            wg_remark("other-sheets.any sheet=%s count=%zu", wg_excerpt(first->name).text, shown);
        wg_report_way(&note, "way.other-sheet");
        tell(self, note, WG_NOTE);
    }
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
