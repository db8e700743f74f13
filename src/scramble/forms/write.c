/* An Unscrambler as text or JSON, which both carry its share code. */
#include "core/options.h"
#include "scramble/forms/code.h"
#include "scramble/puzzle.h"
#include "util/buffer.h"
#include "util/json.h"

static wg_long_text date_of(const wg_scramble *puzzle)
{
    return wg_phrase("%04d-%02d-%02d", puzzle->daily / 10000, puzzle->daily / 100 % 100,
                     puzzle->daily % 100);
}

void wg_scramble_write_json(const void *scramble, const char *extras, wg_json *json)
{
    const wg_scramble *puzzle = scramble;
    wg_buffer code = {0};
    wg_saved_begin(json, "scramble", puzzle->title, puzzle->language->tag, puzzle->seed,
                   puzzle->number);
    if (puzzle->daily)
        wg_json_string(json, "daily", date_of(puzzle).text);
    if (puzzle->is_mystery)
        wg_json_flag(json, "mystery", true);
    wg_json_number(json, "size", (uint64_t)puzzle->goal->size);
    wg_board_write_json(puzzle->goal, json, "goal");
    wg_board_write_json(puzzle->start, json, "board");
    wg_json_number(json, "par", wg_route_length(&puzzle->route));
    wg_json_flag(json, "par_proven", puzzle->route.optimal);
    wg_moves_write_json(wg_route_moves(&puzzle->route), wg_route_length(&puzzle->route), json);
    wg_scramble_encode(puzzle, extras, &code, NULL);
    wg_json_take(json, "code", &code);
}

static void write_lengths(const wg_board *goal, wg_buffer *out)
{
    wg_buffer_put(out, "Lengths:");
    for (wg_run word = {0}; wg_next_run(goal, &word);)
        wg_buffer_format(out, "%s %d", word.start ? "," : "", word.length);
    wg_buffer_put(out, "\n");
}

void wg_scramble_write_text(const void *scramble, const wg_options *options, const char *extras,
                            wg_buffer *out)
{
    const wg_scramble *puzzle = scramble;
    wg_buffer_put(out, puzzle->title ? puzzle->title : "Unscrambler");
    if (puzzle->daily)
        wg_buffer_format(out, " of %s", date_of(puzzle).text);
    if (options->numbered)
        wg_buffer_format(out, " #%s", wg_number_text(puzzle->number).text);
    wg_buffer_put(out, "\n\n");
    if (options->key != WG_KEY_ONLY) {
        wg_board_draw(puzzle->start, out, NULL);
        wg_buffer_put(out, "Board: ");
        wg_board_write(puzzle->start, out, NULL);
        wg_buffer_put(out, "\n");
    }
    bool lists_words = options->list != WG_LIST_NONE && !puzzle->is_mystery;
    if (puzzle->is_mystery)
        write_lengths(puzzle->goal, out);
    if (lists_words) {
        wg_buffer_put(out, "Words: ");
        wg_board_write(puzzle->goal, out, NULL);
        wg_buffer_put(out, "\n");
    }
    wg_buffer_format(out, "Par:   %zu%s\nCode:  ", wg_route_length(&puzzle->route),
                     puzzle->route.optimal ? ", the fewest moves possible"
                                           : ", not proved the fewest");
    wg_scramble_encode(puzzle, extras, out, NULL);
    if (options->key != WG_KEY_NONE) {
        wg_buffer_put(out, "\nKey:   ");
        wg_moves_write(wg_route_moves(&puzzle->route), wg_route_length(&puzzle->route), out);
    }
    if (options->key != WG_KEY_NONE && !lists_words) {
        wg_buffer_put(out, "\nWords: ");
        wg_board_write(puzzle->goal, out, NULL);
    }
    wg_buffer_put(out, "\n\n");
}
