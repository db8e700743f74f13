/* The archive of xml_zip.h, over libzip and expat. */
#include "host/office/xml_zip.h"

#include "core/report.h"

#include <expat.h>
#include <string.h>
#include <zip.h>

wg_status wg_archive_open(wg_archive *archive, const char *name, const wg_buffer *bytes,
                          wg_error *error)
{
    *archive = (wg_archive){.name = name};
    zip_source_t *source = zip_source_buffer_create(bytes->data, bytes->size, 0, NULL);
    if (!source)
        return WG_OUT_OF_MEMORY(error);
    archive->zip = zip_open_from_source(source, ZIP_RDONLY, NULL);
    if (archive->zip)
        return WG_OK;
    zip_source_free(source);
    return wg_archive_damaged(archive, error);
}

void wg_archive_close(wg_archive *archive)
{
    if (archive->zip)
        zip_discard(archive->zip);
}

/* The index of a part, or -1. Some programs on Windows write backslashes in its name. */
static zip_int64_t locate(const wg_archive *archive, const char *part)
{
    zip_int64_t index = zip_name_locate(archive->zip, part, ZIP_FL_NOCASE);
    wg_long_text other = wg_phrase("%s", part);
    for (char *slash = other.text; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return index >= 0 ? index : zip_name_locate(archive->zip, other.text, ZIP_FL_NOCASE);
}

bool wg_archive_has(const wg_archive *archive, const char *part)
{
    return locate(archive, part) >= 0;
}

typedef struct relay {
    const wg_xml_handlers *handlers;
    void *context;
    XML_Parser parser;
    int depth;
} relay;

static void on_open(void *data, const char *element, const char **attributes)
{
    relay *self = data;
    if (++self->depth > WG_DEEPEST_XML)
        XML_StopParser(self->parser, XML_FALSE);
    if (self->handlers->open)
        self->handlers->open(self->context, wg_xml_local_name(element), attributes);
}

static void on_close(void *data, const char *element)
{
    relay *self = data;
    self->depth--;
    if (self->handlers->close)
        self->handlers->close(self->context, wg_xml_local_name(element));
}

static void on_text(void *data, const char *text, int size)
{
    const relay *self = data;
    if (self->handlers->text)
        self->handlers->text(self->context, text, (size_t)size);
}

/* No workbook has one, and its entities could expand without bound. */
static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int has_subset)
{
    (void)name, (void)system, (void)public, (void)has_subset;
    XML_StopParser(((relay *)data)->parser, XML_FALSE);
}

static wg_status feed(wg_archive *archive, zip_file_t *file, XML_Parser parser, wg_error *error)
{
    char chunk[64 * 1024];
    for (zip_int64_t got = 1; got > 0;) {
        got = zip_fread(file, chunk, sizeof chunk);
        if (got < 0)
            return wg_archive_damaged(archive, error);
        archive->unpacked += (size_t)got;
        if (archive->unpacked > WG_MOST_UNPACKED)
            return wg_archive_too_large(archive, error);
        if (XML_Parse(parser, chunk, (int)got, got == 0) != XML_STATUS_OK)
            return wg_archive_damaged(archive, error);
    }
    return WG_OK;
}

wg_status wg_archive_parse(wg_archive *archive, const char *part, const wg_xml_handlers *handlers,
                           void *context, wg_error *error)
{
    zip_stat_t claimed;
    zip_uint64_t index = (zip_uint64_t)locate(archive, part);
    if (zip_stat_index(archive->zip, index, 0, &claimed) == 0 &&
        claimed.size > WG_MOST_UNPACKED - archive->unpacked)
        return wg_archive_too_large(archive, error);
    zip_file_t *file = zip_fopen_index(archive->zip, index, 0);
    if (!file)
        return wg_archive_damaged(archive, error);
    relay self = {handlers, context, .parser = XML_ParserCreate(NULL)};
    wg_status status = WG_OK;
    if (self.parser) {
        XML_SetUserData(self.parser, &self);
        XML_SetElementHandler(self.parser, on_open, on_close);
        XML_SetCharacterDataHandler(self.parser, on_text);
        XML_SetStartDoctypeDeclHandler(self.parser, on_doctype);
        status = feed(archive, file, self.parser, error);
        XML_ParserFree(self.parser);
    } else {
        status = WG_OUT_OF_MEMORY(error);
    }
    zip_fclose(file);
    return status;
}
