/* Reading the sheets of a workbook that the user chooses. */
#ifndef WG_HOST_OFFICE_OFFICE_H
#define WG_HOST_OFFICE_OFFICE_H

#include "host/office/workbook.h"

#include <wordgrid/words.h>

/* `choice` is a sheet's name, its number from 1, "all", or NULL for the first that has cells. */

/* Hands over each of those sheets that has cells, as tab-separated text. A document is one sheet,
 * whose name is NULL. */
typedef wg_status wg_sheet_taker(void *context, const char *sheet, const wg_buffer *text,
                                 wg_error *error);

wg_status wg_office_read(const char *name, const wg_buffer *bytes, const char *choice,
                         const wg_options *options, wg_sheet_taker *take, void *context,
                         wg_error *error);

/* Reads the lists of those sheets. */
wg_status wg_office_read_lists(const char *name, const wg_buffer *bytes, const char *choice,
                               const wg_options *options, wg_list **first, wg_error *error);

/* Appends them as tab-separated text. */
wg_status wg_office_to_text(const char *name, const wg_buffer *bytes, const char *choice,
                            const wg_options *options, wg_buffer *text, wg_error *error);

#endif
