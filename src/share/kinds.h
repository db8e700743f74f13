/* The kinds of share code, by their first letter. */
#ifndef WG_SHARE_KINDS_H
#define WG_SHARE_KINDS_H

#include "share/code.h"

#include <wordgrid/saved.h>

enum {
    WG_SEARCH_CODE = 'S',
    WG_SEARCH_GAME_CODE = 'T',
    WG_SCRAMBLE_CODE = 'U',
    WG_SCRAMBLE_GAME_CODE = 'V'
};

wg_status wg_scramble_from_code(wg_code_reader *code, wg_scramble **puzzle, wg_error *error);
wg_status wg_search_from_code(wg_code_reader *code, wg_search **puzzle, wg_error *error);

/* A game's code goes on where its puzzle's would end. */
wg_status wg_scramble_progress_from_code(wg_code_reader *code, wg_scramble_game *game,
                                         wg_error *error);
wg_status wg_search_progress_from_code(wg_code_reader *code, wg_search_game *game, wg_error *error);

#endif
