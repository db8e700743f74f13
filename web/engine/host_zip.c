/* The archive of host/office/xml_zip.h, over the page's own unzipping and XML parser. One is open
 * at a time. A part arrives as a run of strings: for each event a letter, and then its name, its
 * attributes or its text. */
#include "host.h"

enum { MOST_ATTRIBUTES = 64 };

WEB_IMPORT("openArchive") bool js_open_archive(const char *bytes, size_t size);
WEB_IMPORT("partSize") double js_part_size(const char *part); /* or -1 */
WEB_IMPORT("parsePart") bool js_parse_part(const char *part, int deepest, wg_buffer *events);

wg_status wg_archive_open(wg_archive *archive, const char *name, const wg_buffer *bytes,
                          wg_error *error)
{
    *archive = (wg_archive){.name = name};
    return js_open_archive(bytes->data, bytes->size) ? WG_OK : wg_archive_damaged(archive, error);
}

void wg_archive_close(wg_archive *archive)
{
    (void)archive;
    js_open_archive(NULL, 0);
}

bool wg_archive_has(const wg_archive *archive, const char *part)
{
    (void)archive;
    return js_part_size(part) >= 0;
}

static const char *next_string(const char **at)
{
    const char *string = *at;
    *at += strlen(string) + 1;
    return string;
}

static void replay(const wg_buffer *events, const wg_xml_handlers *handlers, void *context)
{
    for (const char *at = events->data; at < events->data + events->size;) {
        char event = *at++;
        const char *text = next_string(&at), *attributes[2 * MOST_ATTRIBUTES + 1];
        size_t count = 0;
        for (const char *name; event == '<' && *(name = next_string(&at));) {
            const char *value = next_string(&at);
            if (count + 1 < WG_COUNT(attributes)) {
                attributes[count++] = name;
                attributes[count++] = value;
            }
        }
        attributes[count] = NULL;
        if (event == '<' && handlers->open)
            handlers->open(context, wg_xml_local_name(text), attributes);
        else if (event == '>' && handlers->close)
            handlers->close(context, wg_xml_local_name(text));
        else if (event == '"' && handlers->text)
            handlers->text(context, text, strlen(text));
    }
}

wg_status wg_archive_parse(wg_archive *archive, const char *part, const wg_xml_handlers *handlers,
                           void *context, wg_error *error)
{
    double size = js_part_size(part);
    if (size < 0)
        return wg_archive_damaged(archive, error);
    if (size > (double)(WG_MOST_UNPACKED - archive->unpacked))
        return wg_archive_too_large(archive, error);
    archive->unpacked += (size_t)size;
    wg_buffer events = {0};
    wg_status status = js_parse_part(part, WG_DEEPEST_XML, &events)
                           ? wg_buffer_finish(&events, error)
                           : wg_archive_damaged(archive, error);
    if (status == WG_OK)
        replay(&events, handlers, context);
    wg_buffer_free(&events);
    return status;
}
