/* A number as a spreadsheet shows it, by the format codes of ECMA-376, part 1, 18.8.30 and 31. */
#ifndef WG_HOST_XLSX_CELL_FORMAT_H
#define WG_HOST_XLSX_CELL_FORMAT_H

#include "core/base.h"

/* The code that a workbook means by a number for which it gives none. */
const char *wg_built_in_format(unsigned long id);

/* Appends the number. Dates count days from 1900, or else from 1904. */
void wg_show_number(double value, const char *format, bool is_from_1904, wg_buffer *out);

#endif
