/* Lists in JSON, as other programs write them. */
#ifndef WG_WORDS_READER_JSON_H
#define WG_WORDS_READER_JSON_H

#include "words/reader/section.h"
#include "words/text/json_text.h"

/* `common` holds what is known of every section. */
wg_status wg_read_json(wg_section common, const wg_value *root);

/* Whether an array is the rows of a grid of letters. */
bool wg_is_json_grid(const wg_value *node);

#endif
