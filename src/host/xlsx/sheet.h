/* One sheet of a workbook, as text. */
#ifndef WG_HOST_XLSX_SHEET_H
#define WG_HOST_XLSX_SHEET_H

#include "host/xlsx/workbook.h"

/* Appends the cells as they are shown, quoted and between tabs, with row n on line n. It counts in
 * *hidden those that it leaves out because their row or column is hidden. */
wg_status wg_sheet_to_text(wg_workbook *workbook, const wg_sheet *sheet, wg_buffer *text,
                           size_t *hidden, wg_error *error);

#endif
