/* A word search as a share code, and its game as a longer one. */
#ifndef WG_SEARCH_FORMS_CODE_H
#define WG_SEARCH_FORMS_CODE_H

#include "kind/code.h"

#include <wordgrid/search.h>

enum { WG_SEARCH_CODE = 'S', WG_SEARCH_GAME_CODE = 'T' };

/* As the row of a kind has them. */
wg_status wg_search_encode(const void *puzzle, const char *extras, wg_buffer *out, wg_error *error);
wg_status wg_search_game_encode(const void *played, const char *extras, wg_buffer *out,
                                wg_error *error);

wg_status wg_search_from_code(wg_code_reader *code, wg_search **puzzle, wg_error *error);

/* A game's code goes on where its puzzle's would end. */
wg_status wg_search_progress_from_code(wg_code_reader *code, wg_search_game *game, wg_error *error);

#endif
