/* The first sheet of an Excel workbook. */
#ifndef WG_HOST_XLSX_H
#define WG_HOST_XLSX_H

#include "core/base.h"

bool wg_is_zip(const wg_buffer *bytes);

/* Appends the sheet as tab-separated text, row n on line n, so that the engine's one reader makes
 * sense of it. */
wg_status wg_xlsx_to_text(const char *name, const wg_buffer *bytes, wg_buffer *text,
                          wg_error *error);

#endif
