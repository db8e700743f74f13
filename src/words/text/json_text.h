/* From the text of a file to the JSON values in it, by way of the host's parser. */
#ifndef WG_WORDS_TEXT_JSON_TEXT_H
#define WG_WORDS_TEXT_JSON_TEXT_H

#include "core/report.h"
#include "util/json_value.h"

/* Parses the value at the start of `rest`, and removes it with the space after it. A failure's line
 * counts from that start. */
wg_status wg_parse_next_json(wg_span *rest, wg_pool *pool, wg_value *value, wg_report *report);

/* The JSON in tidy text, without what stands around it in a program or a chat: a fence, comments,
 * "const words =". It is empty unless the text opens as JSON does, and not as "[x] cat" does. */
wg_span wg_json_within(wg_span text);

/* Parses that, for reading as a list. Strings are tidied, and values know their lines. Several
 * values in a row are given as an array. */
wg_status wg_parse_json_list(wg_span text, wg_pool *pool, wg_value *root, wg_report *report);

/* Removes any comma after a last item, which people leave as a program may. */
void wg_blank_last_commas(char *text);

/* Whether an array is the rows of a grid of letters. */
bool wg_is_json_grid(const wg_value *node);

#endif
