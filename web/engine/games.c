/* The game in play. It stays here between requests, since its hints build on one another. */
#include "call.h"

static wg_game *game;

static bool asks_for(const web_call *call, const char *action)
{
    const char *asked = web_text(call, "action");
    return asked && strcmp(asked, action) == 0;
}

static wg_status put_text(web_call *call, const char *before, wg_game_text text)
{
    WG_TRY(wg_game_write(game, text, &call->scratch, call->error));
    web_put_scratch(call, before);
    return WG_OK;
}

/* Ends the object of a game's state. */
static wg_status put_progress(web_call *call)
{
    const wg_game_entry *entry;
    wg_buffer_put(call->reply, ",\"entries\":[");
    for (size_t i = 0; (entry = wg_game_entry_at(game, i)); i++) {
        wg_json_string(call->reply,
                       i ? ",{\"text\":" : "{\"text\":", entry->text ? entry->text : "");
        wg_json_string(call->reply, ",\"clue\":", entry->clue ? entry->clue : "");
        wg_json_string(call->reply, ",\"picture\":", entry->picture ? entry->picture : "");
        wg_json_string(call->reply, ",\"lengths\":", entry->lengths);
        wg_buffer_put(call->reply, "}");
    }
    web_put_flag(call, "],\"begun\":", wg_game_is(game, WG_GAME_BEGUN));
    web_put_flag(call, ",\"won\":", wg_game_is(game, WG_GAME_WON));
    web_put_flag(call, ",\"helped\":", wg_game_is(game, WG_GAME_HELPED));
    web_put_flag(call, ",\"revealed\":", wg_game_is(game, WG_GAME_REVEALED));
    WG_TRY(put_text(call, ",\"standing\":", WG_GAME_STANDING));
    WG_TRY(put_text(call, ",\"remark\":", WG_GAME_REMARK));
    WG_TRY(wg_game_save(game, &call->scratch, call->error));
    web_put_scratch(call, ",\"save\":");
    wg_buffer_put(call->reply, "}");
    return WG_OK;
}

/* The cells of each word that the player may see: all if it is found, or else those of hints. */
static wg_status put_search_state(web_call *call, const wg_search_game *search)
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
    wg_buffer_put(call->reply, "]}]");
    return put_progress(call);
}

wg_status web_search(web_call *call)
{
    static const char *const verdicts[] = {[WG_FOUND] = "found",
                                           [WG_FOUND_BEFORE] = "foundBefore",
                                           [WG_INSIDE_ANOTHER] = "insideAnother",
                                           [WG_NOT_A_WORD] = "notAWord",
                                           [WG_NOT_A_LINE] = "notALine"};
    wg_search_game *search = game ? wg_game_search(game) : NULL;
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
    return put_search_state(call, search);
}

static const char *board_cell(const void *board, int row, int col)
{
    return wg_game_letter(game, wg_board_cell(board, row, col));
}

static const char *search_cell(const void *puzzle, int row, int col)
{
    const char *letter = wg_game_letter(game, wg_search_cell(puzzle, row, col));
    return letter                                                            ? letter
           : row < wg_search_height(puzzle) && col < wg_search_width(puzzle) ? ""
                                                                             : NULL;
}

static const char *const actions[] = {
    [WG_MOVE] = "move",   [WG_UNDO] = "undo", [WG_REDO] = "redo",
    [WG_RESET] = "reset", [WG_HELP] = "help", [WG_WATCH] = "watch"};

static wg_status put_scramble_state(web_call *call, const wg_scramble_game *scramble)
{
    wg_move hint;
    size_t left, step;
    bool optimal;
    web_put_grid(call, "\"board\":", board_cell, wg_scramble_game_board(scramble));
    wg_json_number(call->reply, ",\"moves\":", wg_scramble_game_moves(scramble));
    for (wg_action action = 0; action < WG_COUNT(actions); action++) {
        wg_json_string(call->reply, action ? "," : ",\"allows\":{", actions[action]);
        web_put_flag(call, ":", wg_scramble_game_allows(scramble, action));
    }
    wg_buffer_put(call->reply, "}");
    if (wg_scramble_game_watched(scramble, &step))
        wg_json_number(call->reply, ",\"step\":", step);
    if (wg_scramble_game_shown(scramble, &hint, &left, &optimal)) {
        web_put_move(call, ",\"hint\":", hint);
        wg_json_number(call->reply, ",\"left\":", left);
        web_put_flag(call, ",\"optimal\":", optimal);
    }
    return put_progress(call);
}

wg_status web_scramble(web_call *call)
{
    wg_scramble_game *scramble = game ? wg_game_scramble(game) : NULL;
    if (!scramble)
        return WG_FAIL(call->error, WG_BAD_INPUT, "no Unscrambler is open; reload the page");
    wg_move move = {web_flag(call, "isColumn"), web_number(call, "line", -1),
                    web_number(call, "distance", 0)};
    for (wg_action action = 0; action < WG_COUNT(actions); action++)
        if (asks_for(call, actions[action]))
            WG_TRY(wg_scramble_game_act(scramble, action, &move, call->error));
    wg_buffer_put(call->reply, "{");
    if (move.distance) {
        web_put_move(call, "\"made\":", move);
        wg_buffer_put(call->reply, ",");
    }
    return put_scramble_state(call, scramble);
}

static wg_status describe_search(web_call *call, const wg_search_game *search)
{
    const wg_search *puzzle = wg_search_game_puzzle(search);
    const char *message = wg_search_message(puzzle);
    web_put_flag(call, ",\"rtl\":", wg_list_is_rtl(wg_search_words(puzzle)));
    wg_json_string(call->reply, ",\"message\":", message ? message : "");
    web_put_grid(call, ",\"grid\":", search_cell, puzzle);
    wg_buffer_put(call->reply, ",\"state\":{");
    return put_search_state(call, search);
}

static wg_status describe_scramble(web_call *call, const wg_scramble_game *scramble)
{
    const wg_scramble *puzzle = wg_scramble_game_puzzle(scramble);
    bool is_proved;
    wg_json_number(call->reply, ",\"par\":", wg_scramble_par(puzzle, &is_proved));
    web_put_flag(call, ",\"isProved\":", is_proved);
    web_put_flag(call, ",\"rtl\":", wg_scramble_is_rtl(puzzle));
    web_put_grid(call, ",\"start\":", board_cell, wg_scramble_start(puzzle));
    web_put_grid(call, ",\"goal\":", board_cell, wg_scramble_goal(puzzle));
    wg_buffer_put(call->reply, ",\"state\":{");
    return put_scramble_state(call, scramble);
}

wg_status web_open(web_call *call)
{
    const char *code = web_text(call, "code");
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    wg_game_free(game);
    WG_TRY(wg_game_open(call->options, code ? code : "", &game, call->error));
    const wg_puzzle *puzzle = wg_game_puzzle(game);
    wg_json_string(call->reply, "{\"kind\":", wg_puzzle_kind(puzzle));
    wg_json_number(call->reply, ",\"longestTick\":", WG_LONGEST_TICK_MS);
    WG_TRY(wg_puzzle_write_code(puzzle, &call->scratch, call->error));
    web_put_scratch(call, ",\"code\":");
    wg_buffer_put(call->reply, ",\"puzzle\":");
    WG_TRY(wg_puzzle_write(puzzle, call->options, call->reply, call->error));
    WG_TRY(put_text(call, ",\"rules\":", WG_GAME_RULES));
    WG_TRY(put_text(call, ",\"summary\":", WG_GAME_SUMMARY));
    WG_TRY(put_text(call, ",\"category\":", WG_GAME_CATEGORY));
    const char *today = web_text(call, "today");
    bool is_daily = false;
    if (today)
        WG_TRY(wg_game_is_daily(game, call->options, today, &is_daily, call->error));
    web_put_flag(call, ",\"isDaily\":", is_daily);
    web_put_flag(call, ",\"givesHints\":", wg_game_is(game, WG_GAME_GIVES_HINTS));
    web_put_flag(call, ",\"givesWords\":", wg_game_is(game, WG_GAME_GIVES_WORDS));
    WG_TRY(wg_game_search(game) ? describe_search(call, wg_game_search(game))
                                : describe_scramble(call, wg_game_scramble(game)));
    wg_buffer_put(call->reply, "}");
    return WG_OK;
}
