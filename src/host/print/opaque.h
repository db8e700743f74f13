/* cairo gives every page of a PDF a transparency group, needed or not, and presses flag it. It has
 * no setting against that. The libraries that edit a PDF, qpdf and podofo, are C++ and would parse
 * and write a whole book again, to remove one entry from each page. */
#ifndef WG_HOST_PRINT_OPAQUE_H
#define WG_HOST_PRINT_OPAQUE_H

#include "util/base.h"

/* Removes those groups in place, so that all the offsets of the file stay right. */
wg_status wg_make_opaque(char *pdf, size_t size, wg_error *error);

#endif
