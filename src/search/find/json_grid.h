/* The grid in another program's JSON. */
#ifndef WG_SEARCH_FIND_JSON_GRID_H
#define WG_SEARCH_FIND_JSON_GRID_H

#include "core/report.h"
#include "util/span.h"

/* Appends the first array of rows of letters as lines of text, and gives the line where it starts.
 */
wg_status wg_json_grid_to_text(wg_span json, wg_buffer *text, size_t *line, wg_report *report);

#endif
