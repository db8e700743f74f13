/* One sheet of a workbook, as text. */
#ifndef WG_HOST_OFFICE_SHEET_H
#define WG_HOST_OFFICE_SHEET_H

#include "host/office/workbook.h"

/* What a sheet's text doesn't show. */
typedef struct wg_sheet_losses {
    size_t hidden_cells; /* that are left out, because their row or column is hidden */
    const char *format;  /* the first that wg_show_number didn't follow, or NULL */
} wg_sheet_losses;

/* Appends the cells as they are shown, quoted and between tabs, with row n on line n. */
wg_status wg_sheet_to_text(wg_workbook *workbook, const wg_sheet *sheet, wg_buffer *text,
                           wg_sheet_losses *losses, wg_error *error);

#endif
