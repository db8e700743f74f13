/* An edition of a list or of saved puzzles, as codes, JSON and pages. */
#include "call.h"

/* The page holds all its sheets at once, so its limit is below the engine's. */
enum { MOST_PUZZLES = 500 };

static wg_status add_saved(web_call *call, wg_edition *edition, wg_value saved)
{
    size_t count = saved.reader->size(saved.handle);
    wg_status status = WG_OK;
    for (size_t i = 0; i < count && status == WG_OK; i++) {
        wg_puzzle *puzzle;
        status = web_read_puzzle(call->options, wg_item(saved, i), &puzzle, call->error);
        if (status == WG_OK)
            status = wg_edition_add_puzzle(edition, puzzle, call->error);
        if (status != WG_OK && count > 1)
            wg_error_prefix(call->error, "puzzle %zu: ", i + 1);
        wg_puzzle_free(puzzle);
    }
    return status;
}

static wg_status add_lists(web_call *call, wg_edition *edition)
{
    wg_list *lists = NULL;
    if (wg_is_given(wg_member(call->request, "text")))
        WG_TRY(web_lists(call, &lists));
    wg_status status = wg_edition_add_lists(edition, lists, call->error);
    wg_list_free(lists);
    return status;
}

static wg_status put_puzzles(web_call *call, const wg_pages *pages)
{
    const wg_puzzle *puzzle;
    for (size_t i = 0; (puzzle = wg_pages_puzzle(pages, i)); i++) {
        WG_TRY(wg_puzzle_write_code(puzzle, &call->scratch, call->error));
        web_put_scratch(call, i ? "," : "{\"codes\":[");
    }
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    for (size_t i = 0; (puzzle = wg_pages_puzzle(pages, i)); i++)
        WG_TRY(wg_puzzle_write(puzzle, call->options, &call->scratch, call->error));
    web_put_scratch(call, "],\"json\":");
    for (size_t i = 0; i < wg_pages_count(pages); i++) {
        WG_TRY(wg_pages_write_svg(pages, i, &call->scratch, call->error));
        web_put_scratch(call, i ? "," : ",\"pages\":[");
    }
    wg_buffer_put(call->reply, "]}");
    return WG_OK;
}

static wg_status print(web_call *call, wg_edition *edition, wg_pages **pages)
{
    wg_value saved = wg_member(call->request, "saved");
    WG_TRY(wg_is_given(saved) ? add_saved(call, edition, saved) : add_lists(call, edition));
    if (wg_edition_count(edition) > MOST_PUZZLES)
        return WG_FAIL_OPTION(call->error, WG_BAD_INPUT, "count", NULL,
                              "the page holds up to %d puzzles at a time", MOST_PUZZLES);
    WG_TRY(wg_edition_print(edition, web_measure, NULL, pages, call->error));
    return put_puzzles(call, *pages);
}

wg_status web_make(web_call *call)
{
    wg_edition *edition;
    wg_pages *pages = NULL;
    wg_options_collate_with(call->options, web_collate);
    WG_TRY(wg_edition_new(call->options, &edition, call->error));
    wg_status status = print(call, edition, &pages);
    wg_pages_free(pages);
    wg_edition_free(edition);
    return status;
}
