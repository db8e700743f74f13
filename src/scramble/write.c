/* An Unscrambler as text or JSON, which both carry its share code. */
#include "core/buffer.h"
#include "core/json.h"
#include "core/options.h"
#include "scramble/code.h"
#include "scramble/puzzle.h"

#include <wordgrid/saved.h>

static void write_date(const wg_scramble *puzzle, wg_buffer *out)
{
    wg_buffer_format(out, "%04d-%02d-%02d", puzzle->daily / 10000, puzzle->daily / 100 % 100,
                     puzzle->daily % 100);
}

static void write_code(const wg_scramble *puzzle, const wg_options *options, wg_buffer *out)
{
    wg_scramble_encode(puzzle, options->extras ? options->extras : "", out, NULL);
}

static void write_json(const wg_scramble *puzzle, const wg_options *options, wg_buffer *out)
{
    wg_json_open_puzzle(out, "scramble", puzzle->title, puzzle->language->tag, puzzle->seed,
                        puzzle->number);
    if (puzzle->daily) {
        wg_buffer_put(out, ",\"daily\":\"");
        write_date(puzzle, out);
        wg_buffer_put(out, "\"");
    }
    wg_json_number(out, ",\"size\":", (uint64_t)puzzle->goal->size);
    wg_board_write_json(out, ",\"goal\":", puzzle->goal);
    wg_board_write_json(out, ",\"board\":", puzzle->start);
    wg_json_number(out, ",\"par\":", wg_route_length(&puzzle->route));
    wg_buffer_format(out, ",\"par_proven\":%s,\"moves\":[",
                     puzzle->route.optimal ? "true" : "false");
    wg_moves_write(wg_route_moves(&puzzle->route), wg_route_length(&puzzle->route), true, out);
    wg_buffer_put(out, "],\"code\":\"");
    write_code(puzzle, options, out);
    wg_buffer_put(out, "\"}\n");
}

static void write_text(const wg_scramble *puzzle, const wg_options *options, wg_buffer *out)
{
    wg_buffer_put(out, puzzle->title ? puzzle->title : "Unscrambler");
    if (puzzle->daily) {
        wg_buffer_put(out, " of ");
        write_date(puzzle, out);
    }
    if (options->numbered)
        wg_json_number(out, " #", puzzle->number);
    wg_buffer_put(out, "\n\n");
    if (options->key != WG_KEY_ONLY) {
        wg_board_draw(puzzle->start, out, NULL);
        wg_buffer_put(out, "Board: ");
        wg_board_write(puzzle->start, out, NULL);
        wg_buffer_put(out, "\n");
    }
    if (options->list != WG_LIST_NONE || options->key != WG_KEY_NONE) {
        wg_buffer_put(out, "Words: ");
        wg_board_write(puzzle->goal, out, NULL);
        wg_buffer_put(out, "\n");
    }
    wg_buffer_format(out, "Par:   %zu%s\nCode:  ", wg_route_length(&puzzle->route),
                     puzzle->route.optimal ? ", the fewest moves possible"
                                           : ", not proved the fewest");
    write_code(puzzle, options, out);
    if (options->key != WG_KEY_NONE) {
        wg_buffer_put(out, "\nKey:   ");
        wg_moves_write(wg_route_moves(&puzzle->route), wg_route_length(&puzzle->route), false, out);
    }
    wg_buffer_put(out, "\n\n");
}

wg_status wg_scramble_write(const wg_scramble *puzzle, const wg_options *options, wg_buffer *out,
                            wg_error *error)
{
    (options->format == WG_FORMAT_JSON ? write_json : write_text)(puzzle, options, out);
    return wg_buffer_finish(out, error);
}
