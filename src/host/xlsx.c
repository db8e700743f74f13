/* A workbook lists its sheets, a file of relationships says where each is, and a sheet's cells
 * hold either their own text or an index into a table of shared strings. */
#include "host/xlsx.h"

#include "core/span.h"
#include "host/host.h"
#include "host/xml_zip.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_ROWS = 1 << 20, MOST_COLUMNS = 1 << 14 }; /* Excel's own */

typedef struct workbook {
    char sheet_id[64], sheet_part[256], strings_part[256];
    wg_short_text sheet_name;
    size_t sheets;
    wg_buffer strings, string_starts; /* each string ends in a NUL */
    wg_buffer value;                  /* of the string or the cell being read */
    bool in_text, in_phonetics;

    wg_buffer *out;
    unsigned long row, lines, column, tabs; /* where the cell is, and how far the output has come */
    char type[16];
    bool has_formula;
    const char *fault;
} workbook;

static bool is(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static void open_in_workbook(void *context, const char *element, const char **attributes)
{
    workbook *self = context;
    const char *state = wg_xml_attribute(attributes, "state");
    if (!is(element, "sheet") || (*state && !is(state, "visible")) || self->sheets++ > 0)
        return;
    snprintf(self->sheet_id, sizeof self->sheet_id, "%s", wg_xml_attribute(attributes, "id"));
    self->sheet_name = wg_excerpt(wg_xml_attribute(attributes, "name"));
}

static void open_in_relationships(void *context, const char *element, const char **attributes)
{
    (void)element;
    workbook *self = context;
    const char *target = wg_xml_attribute(attributes, "Target");
    char *part = is(wg_xml_attribute(attributes, "Id"), self->sheet_id) ? self->sheet_part
                 : strstr(wg_xml_attribute(attributes, "Type"), "/sharedStrings")
                     ? self->strings_part
                     : NULL;
    if (part && *target)
        snprintf(part, sizeof self->sheet_part, "%s%s", *target == '/' ? "" : "xl/",
                 target + (*target == '/'));
}

static void start_cell(workbook *self, const char **attributes)
{
    unsigned long column = 0;
    for (const char *at = wg_xml_attribute(attributes, "r");
         wg_is_ascii_letter(*at) && column <= MOST_COLUMNS; at++)
        column = column * 26 + (unsigned long)(wg_ascii_upper(*at) - 'A' + 1);
    self->column = WG_MAX(column, self->column + 1);
    self->has_formula = false;
    snprintf(self->type, sizeof self->type, "%s", wg_xml_attribute(attributes, "t"));
}

static void open_in_data(void *context, const char *element, const char **attributes)
{
    workbook *self = context;
    if (is(element, "row")) {
        unsigned long row = strtoul(wg_xml_attribute(attributes, "r"), NULL, 10);
        self->row = WG_MAX(WG_MIN(row, MOST_ROWS), self->row + 1);
        self->column = self->tabs = 0;
    }
    if (is(element, "c"))
        start_cell(self, attributes);
    if (is(element, "c") || is(element, "si"))
        self->value.size = 0;
    self->has_formula |= is(element, "f");
    self->in_phonetics |= is(element, "rPh"); /* the reading of Japanese text, not more of it */
    self->in_text = !self->in_phonetics && (is(element, "t") || is(element, "v"));
}

static void text_in_data(void *context, const char *text, size_t size)
{
    workbook *self = context;
    if (self->in_text)
        wg_buffer_append(&self->value, text, size);
}

/* Excel writes some characters as _x000D_. */
static uint32_t next_character(wg_span *text)
{
    if (text->size >= 7 && strncmp(text->text, "_x", 2) == 0 && text->text[6] == '_' &&
        strspn(text->text + 2, "0123456789ABCDEFabcdef") == 4) {
        uint32_t c = (uint32_t)strtoul(text->text + 2, NULL, 16);
        *text = wg_span_after(*text, 7);
        return c >> 11 == 0xD800 >> 11 ? 0xFFFD : c;
    }
    return wg_span_next(text);
}

static void write_cell(workbook *self, const char *value)
{
    wg_span text = wg_span_of(value);
    for (; self->lines + 1 < self->row; self->lines++)
        wg_buffer_put(self->out, "\n");
    for (; self->tabs + 1 < self->column; self->tabs++)
        wg_buffer_put(self->out, "\t");
    wg_buffer_put(self->out, "\"");
    while (text.size) {
        uint32_t c = next_character(&text);
        wg_buffer_put_code_point(self->out, c < ' ' ? ' ' : c);
        if (c == '"')
            wg_buffer_put(self->out, "\"");
    }
    wg_buffer_put(self->out, "\"");
}

static void finish_cell(workbook *self)
{
    const char *value = wg_buffer_text(&self->value);
    if (is(self->type, "s") && *value) {
        unsigned long index = strtoul(value, NULL, 10);
        const size_t *starts = (const void *)self->string_starts.data;
        if (index < self->string_starts.size / sizeof *starts && !self->strings.failed)
            value = self->strings.data + starts[index];
        else
            self->fault = "a cell's text is missing from the file; save it again";
    } else if (is(self->type, "b") && *value) {
        value = is(value, "0") ? "FALSE" : "TRUE";
    } else if (is(self->type, "e")) {
        self->fault = "a cell shows an error in place of a word; correct it";
    } else if (self->has_formula && !*value && !is(self->type, "str")) {
        self->fault = "a formula has no saved result; open the file in a spreadsheet and save it";
    }
    if (self->out->size > WG_MAX_INPUT)
        self->fault = "the sheet's text passes the limit of 16 MiB; split it";
    if (*value && !self->fault)
        write_cell(self, value);
}

static void close_in_data(void *context, const char *element)
{
    workbook *self = context;
    self->in_text = false;
    self->in_phonetics &= !is(element, "rPh");
    if (is(element, "si")) {
        wg_buffer_append(&self->string_starts, &self->strings.size, sizeof(size_t));
        wg_buffer_put(&self->strings, wg_buffer_text(&self->value));
        wg_buffer_append(&self->strings, "", 1);
    } else if (is(element, "c") && !self->fault) {
        finish_cell(self);
        if (self->fault)
            self->lines = self->row;
    }
}

static wg_status read_workbook(workbook *self, wg_archive *archive, wg_error *error)
{
    static const wg_xml_handlers sheets = {.open = open_in_workbook};
    static const wg_xml_handlers relationships = {.open = open_in_relationships};
    static const wg_xml_handlers data = {open_in_data, close_in_data, text_in_data};
    if (!wg_archive_has(archive, "xl/workbook.xml"))
        return WG_FAIL(error, WG_BAD_INPUT,
                       "%s is %s; save it as plain text, CSV or .xlsx, or paste the words into a "
                       "text file",
                       archive->name,
                       wg_archive_has(archive, "word/document.xml") ? "a Word document (.docx)"
                       : wg_archive_has(archive, "content.xml")
                           ? "an OpenDocument file (.odt, .ods)"
                           : "a zip archive, not a word list");
    WG_TRY(wg_archive_parse(archive, "xl/workbook.xml", &sheets, self, error));
    if (wg_archive_has(archive, "xl/_rels/workbook.xml.rels"))
        WG_TRY(
            wg_archive_parse(archive, "xl/_rels/workbook.xml.rels", &relationships, self, error));
    if (wg_archive_has(archive, self->strings_part))
        WG_TRY(wg_archive_parse(archive, self->strings_part, &data, self, error));
    WG_TRY(wg_archive_parse(archive, self->sheet_part, &data, self, error));
    if (self->strings.failed || self->string_starts.failed || self->value.failed)
        return WG_OUT_OF_MEMORY(error);
    if (self->fault)
        return WG_FAIL(error, WG_BAD_INPUT, "%s, line %lu: %s", archive->name, self->lines,
                       self->fault);
    if (self->sheets > 1)
        wg_note("%s: read the first of %zu sheets, \"%s\"; to use another, move it to the front",
                archive->name, self->sheets, self->sheet_name.text);
    return wg_buffer_finish(self->out, error);
}

bool wg_is_zip(const wg_buffer *bytes)
{
    return bytes->size >= 4 && memcmp(bytes->data, "PK\3\4", 4) == 0;
}

wg_status wg_xlsx_to_text(const char *name, const wg_buffer *bytes, wg_buffer *text,
                          wg_error *error)
{
    workbook self = {.sheet_part = "xl/worksheets/sheet1.xml",
                     .strings_part = "xl/sharedStrings.xml",
                     .out = text};
    wg_archive archive;
    wg_status status = wg_archive_open(&archive, name, bytes, error);
    if (status == WG_OK)
        status = read_workbook(&self, &archive, error);
    wg_archive_close(&archive);
    wg_buffer_free(&self.strings);
    wg_buffer_free(&self.string_starts);
    wg_buffer_free(&self.value);
    return status;
}
