/* The parts of a workbook may have any names. They are found by following relationships: from the
 * package to the workbook, and from that to its sheets, its shared strings and its styles. */
#include "host/office/workbook.h"

#include "core/report.h"
#include "host/office/document.h"
#include "host/office/rich_text.h"
#include "util/buffer.h"
#include "util/span.h"

#include <stdlib.h>

typedef struct opener {
    wg_workbook *workbook;
    wg_pool *pool;
    wg_span folder; /* that relationships start from */
    const char *main_part, *strings_part, *styles_part;
    wg_map sheets_by_id, codes_by_id;
    const char **codes;
    bool in_cell_styles;
    wg_rich_text text;
} opener;

static bool is(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static void push(wg_pool *pool, const char ***items, size_t *count, const char *item)
{
    const char **grown = wg_pool_grow(pool, *items, *count, sizeof item);
    if (grown) {
        *items = grown;
        grown[(*count)++] = item;
    }
}

static void remember(opener *self, wg_map *map, const char *id, size_t index)
{
    const char *key = wg_pool_string(self->pool, id);
    if (key && wg_map_get(map, key, strlen(key)) == WG_ABSENT)
        wg_map_add(map, self->pool, key, strlen(key), (uint32_t)index);
}

static wg_span folder_of(wg_span path)
{
    while (path.size && path.text[path.size - 1] != '/')
        path.size--;
    return path;
}

static const char *resolve(opener *self, const char *target)
{
    wg_span rest = wg_span_of(target);
    char *path = WG_NEW(self->pool, char, self->folder.size + rest.size + 2);
    if (!path)
        return "";
    size_t size = wg_span_skip_one_of(&rest, "/\\") ? 0 : self->folder.size;
    memcpy(path, self->folder.text, size);
    for (wg_span step; (step = wg_span_token(&rest, "/\\")).size;) {
        if (wg_span_equals(step, wg_span_of(".."))) {
            size = folder_of((wg_span){path, size - (size > 0)}).size;
        } else if (!wg_span_equals(step, wg_span_of("."))) {
            memcpy(path + size, step.text, step.size);
            size += step.size;
            path[size++] = '/';
        }
    }
    path[size - (size > 0)] = '\0';
    return path;
}

static void open_in_relationships(void *context, const char *element, const char **attributes)
{
    opener *self = context;
    const char *type = strrchr(wg_xml_attribute(attributes, "Type"), '/'),
               *id = wg_xml_attribute(attributes, "Id");
    if (!is(element, "Relationship"))
        return;
    uint32_t sheet = wg_map_get(&self->sheets_by_id, id, strlen(id));
    const char *part = resolve(self, wg_xml_attribute(attributes, "Target"));
    if (sheet != WG_ABSENT)
        self->workbook->sheets[sheet].part = !type || is(type, "/worksheet") ? part : NULL;
    else if (type && is(type, "/officeDocument"))
        self->main_part = part;
    else if (type && is(type, "/sharedStrings"))
        self->strings_part = part;
    else if (type && is(type, "/styles"))
        self->styles_part = part;
}

static void open_in_workbook(void *context, const char *element, const char **attributes)
{
    opener *self = context;
    wg_workbook *workbook = self->workbook;
    if (is(element, "workbookPr"))
        workbook->calendar.is_from_1904 |= wg_xml_is_true(attributes, "date1904");
    wg_sheet *sheets = is(element, "sheet") ? wg_pool_grow(self->pool, workbook->sheets,
                                                           workbook->sheet_count, sizeof *sheets)
                                            : NULL;
    if (!sheets)
        return;
    const char *state = wg_xml_attribute(attributes, "state");
    remember(self, &self->sheets_by_id, wg_xml_attribute(attributes, "id"), workbook->sheet_count);
    workbook->sheets = sheets;
    sheets[workbook->sheet_count] = (wg_sheet){
        .name = wg_pool_string(self->pool, wg_xml_attribute(attributes, "name")),
        .part = workbook->sheet_count ? NULL : "xl/worksheets/sheet1.xml", /* unless we are told */
        .is_hidden = *state && !is(state, "visible")};
    workbook->sheet_count++;
}

static void open_in_styles(void *context, const char *element, const char **attributes)
{
    opener *self = context;
    const char *id = wg_xml_attribute(attributes, "numFmtId");
    uint32_t own = wg_map_get(&self->codes_by_id, id, strlen(id));
    size_t count = self->codes_by_id.count;
    self->in_cell_styles |= is(element, "cellXfs");
    if (is(element, "numFmt") && own == WG_ABSENT) {
        push(self->pool, &self->codes, &count,
             wg_pool_string(self->pool, wg_xml_attribute(attributes, "formatCode")));
        if (!self->pool->failed)
            remember(self, &self->codes_by_id, id, count - 1);
    } else if (is(element, "xf") && self->in_cell_styles) {
        push(self->pool, &self->workbook->formats, &self->workbook->format_count,
             own == WG_ABSENT ? wg_built_in_format(strtoul(id, NULL, 10)) : self->codes[own]);
    }
}

static void close_in_styles(void *context, const char *element)
{
    ((opener *)context)->in_cell_styles &= !is(element, "cellXfs");
}

static void open_in_strings(void *context, const char *element, const char **attributes)
{
    (void)attributes;
    wg_rich_text_open(&((opener *)context)->text, element);
}

static void text_in_strings(void *context, const char *text, size_t size)
{
    wg_rich_text_add(&((opener *)context)->text, text, size);
}

static void close_in_strings(void *context, const char *element)
{
    opener *self = context;
    wg_rich_text_close(&self->text, element);
    if (is(element, "si"))
        push(self->pool, &self->workbook->strings, &self->workbook->string_count,
             wg_pool_string(self->pool, wg_rich_text_take(&self->text)));
}

static wg_status parse_if_there(opener *self, const char *part, wg_xml_handlers handlers,
                                wg_error *error)
{
    wg_archive *archive = &self->workbook->archive;
    if (wg_archive_has(archive, part))
        WG_TRY(wg_archive_parse(archive, part, &handlers, self, error));
    return self->pool->failed || self->text.value.failed ? WG_OUT_OF_MEMORY(error) : WG_OK;
}

static wg_status read_parts(opener *self, wg_error *error)
{
    const wg_xml_handlers relationships = {.open = open_in_relationships};
    WG_TRY(parse_if_there(self, "_rels/.rels", relationships, error));
    WG_TRY(
        parse_if_there(self, self->main_part, (wg_xml_handlers){.open = open_in_workbook}, error));
    if (!self->workbook->sheet_count)
        return wg_read_document(self->workbook, error);
    self->folder = folder_of(wg_span_of(self->main_part));
    wg_long_text own_relationships = wg_phrase("%.*s_rels/%s.rels", (int)self->folder.size,
                                               self->folder.text, wg_span_end(self->folder));
    WG_TRY(parse_if_there(self, own_relationships.text, relationships, error));
    WG_TRY(parse_if_there(self, self->styles_part,
                          (wg_xml_handlers){open_in_styles, close_in_styles, NULL}, error));
    return parse_if_there(self, self->strings_part,
                          (wg_xml_handlers){open_in_strings, close_in_strings, text_in_strings},
                          error);
}

bool wg_is_zip(const wg_buffer *bytes)
{
    return bytes->size >= 4 && memcmp(bytes->data, "PK\3\4", 4) == 0;
}

wg_status wg_workbook_open(wg_workbook *workbook, const char *name, const wg_buffer *bytes,
                           wg_error *error)
{
    *workbook = (wg_workbook){0};
    WG_TRY(wg_archive_open(&workbook->archive, name, bytes, error));
    opener self = {.workbook = workbook,
                   .pool = &workbook->pool,
                   .folder = wg_span_of(""),
                   .main_part = "xl/workbook.xml",
                   .strings_part = "xl/sharedStrings.xml",
                   .styles_part = "xl/styles.xml"};
    wg_status status = read_parts(&self, error);
    wg_buffer_free(&self.text.value);
    return status;
}

void wg_workbook_close(wg_workbook *workbook)
{
    wg_archive_close(&workbook->archive);
    wg_pool_free(&workbook->pool);
}
