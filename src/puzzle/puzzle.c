#include "puzzle/puzzle.h"

#include "core/buffer.h"
#include "puzzle/kinds.h"

#include <stdlib.h>

void wg_puzzle_release(wg_puzzle puzzle)
{
    if (puzzle.own)
        puzzle.kind->free(puzzle.own);
    wg_looks_free(puzzle.looks);
}

void wg_puzzle_free(wg_puzzle *puzzle)
{
    if (puzzle)
        wg_puzzle_release(*puzzle);
    free(puzzle);
}

wg_status wg_puzzle_load(const wg_options *options, wg_value root, wg_puzzle **puzzle,
                         wg_error *error)
{
    const char *name;
    wg_puzzle loaded = {0};
    *puzzle = NULL;
    WG_TRY(wg_document_kind(root, &name, error));
    WG_TRY(wg_kind_named(name, &loaded.kind, error));
    WG_TRY(loaded.kind->load(options, root, &loaded.own, error));
    wg_status status = wg_looks_load(wg_member(root, "looks"), &loaded.looks, error);
    *puzzle = status == WG_OK ? calloc(1, sizeof loaded) : NULL;
    if (!*puzzle) {
        wg_puzzle_release(loaded);
        return status == WG_OK ? WG_OUT_OF_MEMORY(error) : status;
    }
    **puzzle = loaded;
    return WG_OK;
}

wg_status wg_puzzle_decode(wg_code_reader *reader, const char *code, wg_puzzle *puzzle,
                           wg_error *error)
{
    *puzzle = (wg_puzzle){0};
    WG_TRY(wg_code_open(reader, code, error));
    WG_TRY(wg_kind_of_code(reader->letter, &puzzle->kind, error));
    WG_TRY(puzzle->kind->decode(reader, &puzzle->own, error));
    wg_status status = wg_looks_from_extras(reader, &puzzle->looks, error);
    if (status != WG_OK) {
        wg_puzzle_release(*puzzle);
        *puzzle = (wg_puzzle){0};
    }
    return status;
}

const char *wg_puzzle_kind(const wg_puzzle *puzzle)
{
    return puzzle->kind->name;
}

const char *wg_puzzle_title(const wg_puzzle *puzzle)
{
    return puzzle->kind->describe(puzzle->own).title;
}

const char *wg_puzzle_look(const wg_puzzle *puzzle, const char *name)
{
    return wg_look_value(puzzle->looks, name);
}

wg_status wg_puzzle_validate(const wg_puzzle *puzzle, wg_error *error)
{
    return puzzle->kind->validate ? puzzle->kind->validate(puzzle->own, error) : WG_OK;
}

wg_status wg_puzzle_write(const wg_puzzle *puzzle, const wg_options *options, wg_buffer *out,
                          wg_error *error)
{
    if (options->format == WG_FORMAT_CODE) {
        WG_TRY(wg_puzzle_write_code(puzzle, out, error));
        wg_buffer_put(out, "\n");
    } else {
        wg_words extras = wg_looks_as_extras(puzzle->looks);
        wg_options borrowed = *options;
        borrowed.extras = extras.text;
        WG_TRY(puzzle->kind->write(puzzle->own, &borrowed, out, error));
    }
    if (options->format == WG_FORMAT_JSON && puzzle->looks) {
        out->size -= strlen("}\n");
        wg_buffer_put(out, ",");
        wg_looks_write(puzzle->looks, out);
        wg_buffer_put(out, "}\n");
    }
    return wg_buffer_finish(out, error);
}

wg_status wg_puzzle_write_code(const wg_puzzle *puzzle, wg_buffer *out, wg_error *error)
{
    return puzzle->kind->encode(puzzle->own, wg_looks_as_extras(puzzle->looks).text, out, error);
}

bool wg_is_saved_puzzle(const void *bytes, size_t size)
{
    wg_span text = wg_span_trim_start((wg_span){bytes, size}, " \t\r\n\uFEFF"),
            key = wg_span_of("\"format\"");
    if (wg_span_first(text) != '{')
        return false;
    for (const char *at; (at = wg_span_find(text, key));) {
        text = wg_span_trim_start(wg_span_between(at + key.size, wg_span_end(text)), " \t\r\n:");
        if (wg_span_skip(&text, "\"wordgrid\""))
            return true;
    }
    return false;
}
