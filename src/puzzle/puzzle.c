#include "puzzle/puzzle.h"

#include "puzzle/kinds.h"
#include "util/buffer.h"
#include "words/text/decode.h"
#include "words/text/json_text.h"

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
    WG_TRY(wg_saved_kind(root, &name, error));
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

bool wg_puzzle_is_rtl(const wg_puzzle *puzzle)
{
    return puzzle->kind->describe(puzzle->own).rtl;
}

const char *wg_puzzle_look(const wg_puzzle *puzzle, const char *name)
{
    return wg_look_value(puzzle->looks, name);
}

wg_status wg_puzzle_audit(const wg_puzzle *puzzle, const wg_options *options, wg_buffer *out,
                          size_t *faults, wg_error *error)
{
    *faults = 0;
    if (puzzle->kind->audit)
        return puzzle->kind->audit(puzzle->own, options, out, faults, error);
    if (options->format == WG_FORMAT_JSON)
        wg_buffer_put(out,
                      "{\"sound\":true,\"missing\":[],\"stray\":[],\"blocked\":[],\"key\":[]}\n");
    return wg_buffer_finish(out, error);
}

/* Blocked words are no fault here: it may have been made without them. */
wg_status wg_puzzle_validate(const wg_puzzle *puzzle, wg_error *error)
{
    const wg_list *words = puzzle->kind->describe(puzzle->own).words;
    const wg_options plain = {.services = words ? words->rules.services : NULL, .no_block = true};
    wg_buffer text = {0};
    size_t faults;
    wg_status status = wg_puzzle_audit(puzzle, &plain, &text, &faults, error);
    if (status == WG_OK && faults)
        status = WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.unsound fault=%s",
                         wg_phrase("%.*s", (int)strcspn(text.data, "\n"), text.data).text);
    wg_buffer_free(&text);
    return status;
}

wg_status wg_puzzle_write(const wg_puzzle *puzzle, const wg_options *options, wg_buffer *out,
                          wg_error *error)
{
    wg_long_text extras = wg_looks_as_extras(puzzle->looks);
    if (options->format == WG_FORMAT_CODE) {
        WG_TRY(puzzle->kind->encode(puzzle->own, extras.text, out, error));
        wg_buffer_put(out, "\n");
    } else if (options->format == WG_FORMAT_JSON) {
        wg_json json = {.out = out};
        wg_json_object(&json, NULL);
        puzzle->kind->write_json(puzzle->own, extras.text, &json);
        if (puzzle->looks)
            wg_looks_write(puzzle->looks, &json);
        wg_json_end(&json);
    } else {
        puzzle->kind->write_text(puzzle->own, options, extras.text, out);
    }
    return wg_buffer_finish(out, error);
}

wg_status wg_puzzle_write_code(const wg_puzzle *puzzle, wg_buffer *out, wg_error *error)
{
    return puzzle->kind->encode(puzzle->own, wg_looks_as_extras(puzzle->looks).text, out, error);
}

static wg_span from_first_value(const char *text, size_t size)
{
    return wg_span_trim_start((wg_span){text, size}, " \t\r\n\uFEFF");
}

wg_status wg_puzzle_read(const wg_options *options, const char *text, size_t size, size_t *offset,
                         wg_puzzle **puzzle, wg_error *error)
{
    *puzzle = NULL;
    if (size > WG_MAX_INPUT)
        return WG_FAIL(error, WG_BAD_INPUT, "past-limit.file");
    wg_span rest = from_first_value(text + *offset, size - *offset);
    size_t start = size - rest.size;
    wg_pool pool = {0};
    wg_report report = {.line = 1};
    wg_value root;
    wg_status status = wg_parse_next_json(&rest, &pool, &root, &report);
    if (status == WG_OK)
        status = wg_puzzle_load(options, root, puzzle, &report.error);
    wg_pool_free(&pool);
    if (status == WG_BAD_INPUT)
        WG_REWORD(&report.error, "at.line line=%zu cause=%s",
                  wg_line_at(text, start) + report.line - 1);
    if (status == WG_OK)
        *offset = size - rest.size;
    else if (error)
        *error = report.error;
    return status;
}

bool wg_is_saved_puzzle(const void *bytes, size_t size)
{
    wg_span text = from_first_value(bytes, size);
    if (wg_span_skip(&text, "{\"format\":\"wordgrid\""))
        return true; /* as it was written, even if it has been cut short since */
    wg_pool pool = {0};
    wg_value root;
    bool is_saved = wg_span_first(text) == '{' &&
                    wg_parse_next_json(&text, &pool, &root, &(wg_report){0}) == WG_OK &&
                    wg_is_saved(root);
    wg_pool_free(&pool);
    return is_saved;
}
