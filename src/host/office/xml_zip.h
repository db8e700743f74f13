/* Streaming the XML parts of a zip archive. Each host has its own way to open and parse one. */
#ifndef WG_HOST_OFFICE_XML_ZIP_H
#define WG_HOST_OFFICE_XML_ZIP_H

#include "util/base.h"

enum { WG_MOST_UNPACKED = 64 * 1024 * 1024 };

/* A part whose elements are nested deeper counts as damaged. */
enum { WG_DEEPEST_XML = 500 };

/* Names come without their namespace prefix. Any handler may be NULL. */
typedef struct wg_xml_handlers {
    void (*open)(void *context, const char *element, const char **attributes);
    void (*close)(void *context, const char *element);
    void (*text)(void *context, const char *text, size_t size);
} wg_xml_handlers;

typedef struct wg_archive {
    const char *name; /* for messages */
    struct zip *zip;
    size_t unpacked;
} wg_archive;

/* The bytes must outlive the archive. */
wg_status wg_archive_open(wg_archive *archive, const char *name, const wg_buffer *bytes,
                          wg_error *error);
void wg_archive_close(wg_archive *archive);
bool wg_archive_has(const wg_archive *archive, const char *part);

/* Refuses once the parts read from this archive pass the limit of 64 MiB. */
wg_status wg_archive_parse(wg_archive *archive, const char *part, const wg_xml_handlers *handlers,
                           void *context, wg_error *error);

/* What those fail with. */
wg_status wg_archive_damaged(const wg_archive *archive, wg_error *error);
wg_status wg_archive_too_large(const wg_archive *archive, wg_error *error);

const char *wg_xml_local_name(const char *name);

/* The value of an attribute, whatever its prefix, or "". */
const char *wg_xml_attribute(const char **attributes, const char *name);
bool wg_xml_is_true(const char **attributes, const char *name);

#endif
