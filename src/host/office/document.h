/* The files of Word and LibreOffice: .docx, .odt and .ods. */
#ifndef WG_HOST_OFFICE_DOCUMENT_H
#define WG_HOST_OFFICE_DOCUMENT_H

#include "host/office/workbook.h"

/* Gives an open archive its sheets, each with its text, if it is one of those. A document is one
 * sheet with no name. Its headings have #, its items a bullet, and its tables tabs. */
wg_status wg_read_document(wg_workbook *workbook, wg_error *error);

#endif
