/* The game in play. It stays here between requests, since its hints build on one another. */
#include "call.h"

#include "scramble/game.h"

static wg_search_game *search;
static wg_scramble_game *scramble;

static bool asks_for(const web_call *call, const char *action)
{
    const char *asked = web_text(call, "action");
    return asked && strcmp(asked, action) == 0;
}

/* The cells of each word that the player may see: all if it is found, or else those of hints. */
static wg_status put_search_state(web_call *call)
{
    const wg_search *puzzle = wg_search_game_puzzle(search);
    const wg_list *words = wg_search_words(puzzle);
    for (size_t word = 0; word < wg_list_count(words); word++) {
        bool found = wg_search_game_found(search, word);
        web_put_flag(call, word ? "]},{\"found\":" : "\"words\":[{\"found\":", found);
        wg_buffer_put(call->reply, ",\"cells\":[");
        size_t seen = found ? wg_list_length(words, word) : wg_search_game_shown(search, word);
        for (size_t i = 0; i < seen; i++) {
            wg_place place = wg_search_place(puzzle, word, i);
            wg_buffer_format(call->reply, "%s{\"row\":%d,\"col\":%d}", i ? "," : "", place.row,
                             place.col);
        }
    }
    web_put_flag(call, "]}],\"won\":", wg_search_game_won(search));
    web_put_flag(call, ",\"helped\":", wg_search_game_helped(search));
    WG_TRY(wg_search_game_save(search, &call->scratch, call->error));
    web_put_scratch(call, ",\"save\":");
    wg_buffer_put(call->reply, "}");
    return WG_OK;
}

wg_status web_search(web_call *call)
{
    static const char *const verdicts[] = {[WG_FOUND] = "found",
                                           [WG_FOUND_BEFORE] = "foundBefore",
                                           [WG_INSIDE_ANOTHER] = "insideAnother",
                                           [WG_NOT_A_WORD] = "notAWord",
                                           [WG_NOT_A_LINE] = "notALine"};
    if (!search)
        return WG_FAIL(call->error, WG_BAD_INPUT, "no word search is open; reload the page");
    size_t word = 0;
    wg_buffer_put(call->reply, "{");
    if (asks_for(call, "pick")) {
        wg_verdict verdict = wg_search_game_pick(
            search, web_number(call, "row", -1), web_number(call, "col", -1),
            web_number(call, "endRow", -1), web_number(call, "endCol", -1), &word);
        wg_buffer_format(call->reply, "\"verdict\":\"%s\",", verdicts[verdict]);
    } else if (asks_for(call, "hint")) {
        wg_search_game_hint(search, &word);
    }
    wg_buffer_format(call->reply, "\"word\":%zu,", word);
    return put_search_state(call);
}

static void put_board(web_call *call, const char *before, const wg_board *board)
{
    wg_buffer_put(call->reply, before);
    for (int row = 0; row < board->size; row++)
        wg_json_cells(call->reply, row ? "," : "[", &board->alphabet,
                      board->cells + row * board->size, (size_t)board->size);
    wg_buffer_put(call->reply, "]");
}

static void put_move(web_call *call, const char *before, wg_move move)
{
    web_put_move(call, before, move);
    wg_buffer_put(call->reply, ",");
}

static wg_status put_scramble_state(web_call *call)
{
    put_board(call, "\"board\":", wg_scramble_game_board(scramble));
    wg_json_number(call->reply, ",\"moves\":", wg_scramble_game_moves(scramble));
    web_put_flag(call, ",\"canRedo\":", wg_scramble_game_undone(scramble) != NULL);
    web_put_flag(call, ",\"won\":", wg_scramble_game_won(scramble));
    web_put_flag(call, ",\"helped\":", wg_scramble_game_helped(scramble));
    WG_TRY(wg_scramble_game_save(scramble, &call->scratch, call->error));
    web_put_scratch(call, ",\"save\":");
    wg_buffer_put(call->reply, "}");
    return WG_OK;
}

static wg_status give_hint(web_call *call)
{
    wg_move move;
    size_t left;
    bool optimal;
    WG_TRY(wg_scramble_game_hint(scramble, &move, &left, &optimal, call->error));
    put_move(call, "\"hint\":", move);
    wg_buffer_format(call->reply, "\"left\":%zu,\"optimal\":%s,", left, optimal ? "true" : "false");
    return WG_OK;
}

wg_status web_scramble(web_call *call)
{
    if (!scramble)
        return WG_FAIL(call->error, WG_BAD_INPUT, "no Unscrambler is open; reload the page");
    const wg_move *last = wg_scramble_game_last(scramble);
    const wg_move *undone = wg_scramble_game_undone(scramble);
    bool won = wg_scramble_game_won(scramble);
    wg_buffer_put(call->reply, "{");
    if (asks_for(call, "move") && !won) {
        wg_value is_column = wg_member(call->request, "isColumn");
        wg_move move = {is_column.reader->is_true(is_column.handle), web_number(call, "line", -1),
                        web_number(call, "distance", 0)};
        WG_TRY(wg_scramble_game_move(scramble, move, call->error));
        put_move(call, "\"made\":", move);
    } else if (asks_for(call, "undo") && last) {
        put_move(call, "\"made\":", wg_move_inverse(*last));
        wg_scramble_game_undo(scramble);
    } else if (asks_for(call, "redo") && undone) {
        put_move(call, "\"made\":", *undone);
        wg_scramble_game_redo(scramble);
    } else if (asks_for(call, "reset")) {
        wg_scramble_game_reset(scramble);
    } else if (asks_for(call, "hint") && !won) {
        WG_TRY(give_hint(call));
    }
    return put_scramble_state(call);
}

static wg_status describe_search(web_call *call, const wg_search *puzzle)
{
    wg_buffer_put(call->reply, "{\"kind\":\"search\",\"puzzle\":");
    WG_TRY(wg_search_write(puzzle, call->options, call->reply, call->error));
    web_put_flag(call, ",\"rtl\":", wg_list_is_rtl(wg_search_words(puzzle)));
    WG_TRY(wg_search_write_code(puzzle, &call->scratch, call->error));
    web_put_scratch(call, ",\"code\":");
    wg_buffer_put(call->reply, ",\"state\":{");
    return put_search_state(call);
}

static wg_status describe_scramble(web_call *call, const wg_scramble *puzzle)
{
    wg_buffer_put(call->reply, "{\"kind\":\"scramble\",\"puzzle\":");
    WG_TRY(wg_scramble_write(puzzle, call->options, call->reply, call->error));
    web_put_flag(call, ",\"rtl\":", wg_scramble_is_rtl(puzzle));
    put_board(call, ",\"goal\":", wg_scramble_goal(puzzle));
    WG_TRY(wg_scramble_write_code(puzzle, &call->scratch, call->error));
    web_put_scratch(call, ",\"code\":");
    wg_buffer_put(call->reply, ",\"state\":{");
    return put_scramble_state(call);
}

wg_status web_open(web_call *call)
{
    const char *code = web_text(call, "code");
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    wg_search_game_free(search);
    wg_scramble_game_free(scramble);
    WG_TRY(wg_game_restore(call->options, code ? code : "", &search, &scramble, call->error));
    WG_TRY(search ? describe_search(call, wg_search_game_puzzle(search))
                  : describe_scramble(call, wg_scramble_game_puzzle(scramble)));
    wg_buffer_put(call->reply, "}");
    return WG_OK;
}
