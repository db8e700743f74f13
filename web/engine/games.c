/* The game in play. It stays here between requests, since its hints build on one another. */
#include "call.h"

static wg_game *game;

static bool asks_for(const web_call *call, const char *action)
{
    return strcmp(web_text(call->request, "action", ""), action) == 0;
}

static wg_status put_text(web_call *call, const char *key, wg_game_text text)
{
    WG_TRY(wg_game_write(game, text, &call->scratch, call->error));
    wg_json_take(call->reply, key, &call->scratch);
    return WG_OK;
}

static wg_status put_progress(web_call *call)
{
    wg_json *json = call->reply;
    const wg_game_entry *entry;
    wg_json_array(json, "entries");
    for (size_t i = 0; (entry = wg_game_entry_at(game, i)); i++) {
        wg_json_object(json, NULL);
        web_put_text(json, "text", entry->text);
        web_put_text(json, "clue", entry->clue);
        web_put_text(json, "picture", entry->picture);
        web_put_text(json, "lengths", entry->lengths);
        wg_json_array(json, "parts");
        for (const char *const *part = entry->parts; part && *part; part++)
            wg_json_string(json, NULL, *part);
        wg_json_end(json);
        wg_json_end(json);
    }
    wg_json_end(json);
    wg_json_flag(json, "begun", wg_game_is(game, WG_GAME_BEGUN));
    wg_json_flag(json, "won", wg_game_is(game, WG_GAME_WON));
    wg_json_flag(json, "helped", wg_game_is(game, WG_GAME_HELPED));
    wg_json_flag(json, "revealed", wg_game_is(game, WG_GAME_REVEALED));
    WG_TRY(put_text(call, "standing", WG_GAME_STANDING));
    WG_TRY(put_text(call, "remark", WG_GAME_REMARK));
    WG_TRY(wg_game_save(game, &call->scratch, call->error));
    wg_json_take(json, "save", &call->scratch);
    return WG_OK;
}

static const char *hunt_cell(const void *hunt, int row, int col)
{
    const wg_hunt *puzzle = wg_hunt_game_puzzle(hunt);
    const char *letter = wg_game_letter(game, wg_hunt_game_cell(hunt, row, col));
    return letter                                                        ? letter
           : row < wg_hunt_height(puzzle) && col < wg_hunt_width(puzzle) ? ""
                                                                         : NULL;
}

static void put_word(wg_json *json, const wg_hunt_game *hunt, size_t word)
{
    bool is_in_order;
    wg_track seen = wg_hunt_game_seen(hunt, word, &is_in_order);
    wg_json_object(json, NULL);
    wg_json_flag(json, "found", wg_hunt_game_found(hunt, word));
    wg_json_flag(json, "isInOrder", is_in_order);
    wg_json_array(json, "cells");
    for (const wg_position *at = seen.at; at < seen.at + seen.count; at++) {
        wg_json_object(json, NULL);
        wg_json_number(json, "row", (uint64_t)at->row);
        wg_json_number(json, "col", (uint64_t)at->col);
        wg_json_string(json, "letter", hunt_cell(hunt, at->row, at->col));
        wg_json_end(json);
    }
    wg_json_end(json);
    wg_json_end(json);
}

static wg_status put_hunt_state(web_call *call, const wg_hunt_game *hunt)
{
    wg_json_array(call->reply, "words");
    for (size_t word = 0; wg_game_entry_at(game, word); word++)
        put_word(call->reply, hunt, word);
    wg_json_end(call->reply);
    return put_progress(call);
}

static wg_track track_of(wg_value cells)
{
    wg_track track = {.count = WG_MIN(wg_item_count(cells), WG_MAX_WORD_CELLS)};
    for (size_t i = 0; i < track.count; i++)
        track.at[i] = (wg_position){web_number(wg_item(cells, i), "row", -1),
                                    web_number(wg_item(cells, i), "col", -1)};
    return track;
}

wg_status web_hunt(web_call *call)
{
    static const char *const verdicts[] = {[WG_FOUND] = "found",
                                           [WG_FOUND_BEFORE] = "foundBefore",
                                           [WG_INSIDE_ANOTHER] = "insideAnother",
                                           [WG_NOT_A_WORD] = "notAWord",
                                           [WG_NOT_A_LINE] = "notALine"};
    wg_hunt_game *hunt = game ? wg_game_hunt(game) : NULL;
    if (!hunt)
        return WG_FAIL(call->error, WG_BAD_INPUT, "bad-input.request");
    size_t word = 0;
    if (asks_for(call, "trace")) {
        wg_track track = track_of(wg_member(call->request, "cells"));
        wg_json_string(call->reply, "verdict", verdicts[wg_hunt_game_trace(hunt, &track, &word)]);
    } else if (asks_for(call, "hint")) {
        wg_hunt_game_hint(hunt, &word);
    }
    wg_json_number(call->reply, "word", word);
    return put_hunt_state(call, hunt);
}

static const char *board_cell(const void *board, int row, int col)
{
    return wg_game_letter(game, wg_board_cell(board, row, col));
}

static const char *lit_cell(const void *scramble, int row, int col)
{
    if (!wg_board_cell(wg_scramble_game_board(scramble), row, col))
        return NULL;
    return wg_scramble_game_is_lit(scramble, row, col) ? "1" : "";
}

static const char *const actions[] = {
    [WG_MOVE] = "move",   [WG_UNDO] = "undo", [WG_REDO] = "redo",
    [WG_RESET] = "reset", [WG_HELP] = "help", [WG_WATCH] = "watch"};

static wg_status put_scramble_state(web_call *call, const wg_scramble_game *scramble)
{
    wg_move hint;
    size_t left, step;
    bool optimal;
    web_put_grid(call->reply, "board", board_cell, wg_scramble_game_board(scramble));
    web_put_grid(call->reply, "lit", lit_cell, scramble);
    wg_json_number(call->reply, "moves", wg_scramble_game_moves(scramble));
    wg_json_object(call->reply, "allows");
    for (wg_action action = 0; action < WG_COUNT(actions); action++)
        wg_json_flag(call->reply, actions[action], wg_scramble_game_allows(scramble, action));
    wg_json_end(call->reply);
    if (wg_scramble_game_watched(scramble, &step))
        wg_json_number(call->reply, "step", step);
    if (wg_scramble_game_shown(scramble, &hint, &left, &optimal)) {
        web_put_move(call->reply, "hint", hint);
        wg_json_number(call->reply, "left", left);
        wg_json_flag(call->reply, "optimal", optimal);
    }
    return put_progress(call);
}

wg_status web_scramble(web_call *call)
{
    wg_scramble_game *scramble = game ? wg_game_scramble(game) : NULL;
    if (!scramble)
        return WG_FAIL(call->error, WG_BAD_INPUT, "bad-input.request");
    wg_move move = {web_flag(call->request, "isColumn"), web_number(call->request, "line", -1),
                    web_number(call->request, "distance", 0)};
    for (wg_action action = 0; action < WG_COUNT(actions); action++)
        if (asks_for(call, actions[action]))
            WG_TRY(wg_scramble_game_act(scramble, action, &move, call->error));
    if (move.distance)
        web_put_move(call->reply, "made", move);
    return put_scramble_state(call, scramble);
}

/* These two leave the object "state" open. */
static wg_status describe_hunt(web_call *call, const wg_hunt_game *hunt)
{
    const wg_hunt *puzzle = wg_hunt_game_puzzle(hunt);
    web_put_text(call->reply, "message", wg_hunt_message(puzzle));
    web_put_grid(call->reply, "grid", hunt_cell, hunt);
    wg_json_object(call->reply, "state");
    return put_hunt_state(call, hunt);
}

static wg_status describe_scramble(web_call *call, const wg_scramble_game *scramble)
{
    const wg_scramble *puzzle = wg_scramble_game_puzzle(scramble);
    bool is_proved;
    wg_json_number(call->reply, "par", wg_scramble_par(puzzle, &is_proved));
    wg_json_flag(call->reply, "isProved", is_proved);
    web_put_grid(call->reply, "start", board_cell, wg_scramble_start(puzzle));
    web_put_grid(call->reply, "goal", board_cell, wg_scramble_goal(puzzle));
    wg_json_object(call->reply, "state");
    return put_scramble_state(call, scramble);
}

wg_status web_open(web_call *call)
{
    wg_game_free(game);
    WG_TRY(wg_game_open(call->options, web_text(call->request, "code", ""), &game, call->error));
    const wg_puzzle *puzzle = wg_game_puzzle(game);
    wg_json_string(call->reply, "kind", wg_puzzle_kind(puzzle));
    wg_json_number(call->reply, "longestTick", WG_LONGEST_TICK_MS);
    WG_TRY(wg_puzzle_write_code(puzzle, &call->scratch, call->error));
    wg_json_take(call->reply, "code", &call->scratch);
    wg_json_flag(call->reply, "rtl", wg_puzzle_is_rtl(puzzle));
    WG_TRY(wg_puzzle_write(puzzle, call->options, wg_json_raw(call->reply, "puzzle"), call->error));
    WG_TRY(put_text(call, "rules", WG_GAME_RULES));
    WG_TRY(put_text(call, "summary", WG_GAME_SUMMARY));
    WG_TRY(put_text(call, "category", WG_GAME_CATEGORY));
    const char *today = web_text(call->request, "today", NULL);
    bool is_daily = false;
    if (today)
        WG_TRY(wg_game_is_daily(game, call->options, today, &is_daily, call->error));
    wg_json_flag(call->reply, "isDaily", is_daily);
    wg_json_flag(call->reply, "givesHints", wg_game_is(game, WG_GAME_GIVES_HINTS));
    wg_json_flag(call->reply, "givesWords", wg_game_is(game, WG_GAME_GIVES_WORDS));
    WG_TRY(wg_game_hunt(game) ? describe_hunt(call, wg_game_hunt(game))
                              : describe_scramble(call, wg_game_scramble(game)));
    wg_json_end(call->reply);
    return WG_OK;
}
