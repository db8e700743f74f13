/* An Excel workbook, as ECMA-376 describes it. Its sheets come out as tab-separated text, so that
 * the engine's one reader makes sense of them. */
#ifndef WG_HOST_OFFICE_WORKBOOK_H
#define WG_HOST_OFFICE_WORKBOOK_H

#include "host/office/cell_format.h"
#include "host/office/xml_zip.h"
#include "util/map.h"

typedef struct wg_sheet {
    const char *name, *part; /* NULL for a document; and for a chart or the like */
    bool is_hidden;
    const char *text;    /* if it has been read already, or else NULL */
    size_t hidden_cells; /* that such a text leaves out */
} wg_sheet;

typedef struct wg_workbook {
    wg_pool pool;
    wg_archive archive;
    wg_sheet *sheets;
    size_t sheet_count;
    wg_calendar calendar;
    const char **strings, **formats; /* that cells refer to by index */
    size_t string_count, format_count;
} wg_workbook;

bool wg_is_zip(const wg_buffer *bytes);

/* The bytes must outlive the workbook, which the caller closes whatever the outcome. */
wg_status wg_workbook_open(wg_workbook *workbook, const char *name, const wg_buffer *bytes,
                           wg_error *error);
void wg_workbook_close(wg_workbook *workbook);

#endif
