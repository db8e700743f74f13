/* An Unscrambler as a share code, and its game as a longer one. */
#ifndef WG_SCRAMBLE_FORMS_CODE_H
#define WG_SCRAMBLE_FORMS_CODE_H

#include "kind/code.h"

#include <wordgrid/scramble.h>

enum { WG_SCRAMBLE_CODE = 'U', WG_SCRAMBLE_GAME_CODE = 'V' };

/* As the row of a kind has them. */
wg_status wg_scramble_encode(const void *puzzle, const char *extras, wg_buffer *out,
                             wg_error *error);
wg_status wg_scramble_game_encode(const void *played, const char *extras, wg_buffer *out,
                                  wg_error *error);

wg_status wg_scramble_from_code(wg_code_reader *code, wg_scramble **puzzle, wg_error *error);

/* A game's code goes on where its puzzle's would end. */
wg_status wg_scramble_progress_from_code(wg_code_reader *code, wg_scramble_game *game,
                                         wg_error *error);

#endif
