/* Puzzles, whether made, dealt or opened, as codes, JSON and pages. */
#include "call.h"

#include "share/load.h"

/* A page holds all its sheets at once, so its limit is below the engine's. */
enum { MOST_PUZZLES = 500 };

typedef struct press {
    web_call *call;
    wg_list *lists;
    wg_dictionary *dictionary;
    wg_pages *pages;
    wg_buffer json;
    size_t count;
} press;

static wg_status add_search(press *self, const wg_search *puzzle)
{
    web_call *call = self->call;
    WG_TRY(wg_search_write_code(puzzle, &call->scratch, call->error));
    WG_TRY(wg_search_write(puzzle, call->options, &self->json, call->error));
    return wg_pages_add_search(self->pages, puzzle, call->error);
}

static wg_status add_scramble(press *self, const wg_scramble *puzzle)
{
    web_call *call = self->call;
    WG_TRY(wg_scramble_write_code(puzzle, &call->scratch, call->error));
    WG_TRY(wg_scramble_write(puzzle, call->options, &self->json, call->error));
    return wg_pages_add_scramble(self->pages, puzzle, call->error);
}

/* Adds the puzzle that isn't NULL, if the status of making it is WG_OK, and frees it. */
static wg_status take(press *self, wg_status status, wg_search *search, wg_scramble *scramble)
{
    if (status == WG_OK && self->count == MOST_PUZZLES)
        status = WG_FAIL(self->call->error, WG_BAD_INPUT,
                         "the page holds up to %d puzzles at a time", MOST_PUZZLES);
    if (status == WG_OK)
        status = search ? add_search(self, search) : add_scramble(self, scramble);
    web_put_scratch(self->call, self->count++ ? "," : "{\"codes\":[");
    wg_search_free(search);
    wg_scramble_free(scramble);
    return status;
}

static wg_status read_count(const web_call *call, uint64_t *count)
{
    int asked = web_number(call, "count", 0);
    *count = (uint64_t)asked;
    if (asked >= 1 && asked <= MOST_PUZZLES)
        return WG_OK;
    return WG_FAIL_OPTION(call->error, WG_BAD_INPUT, "count",
                          wg_number_text(asked < 1 ? 1 : MOST_PUZZLES).text,
                          "the page makes from 1 to %d at a time", MOST_PUZZLES);
}

static wg_status make_from(press *self, const wg_list *list, uint64_t count)
{
    wg_maker *maker;
    wg_error *error = self->call->error;
    wg_status status = wg_maker_new(list, self->call->options, &maker, error);
    for (uint64_t number = 1; number <= count && status == WG_OK; number++) {
        wg_search *puzzle;
        status = wg_maker_make(maker, number, &puzzle, error);
        status = take(self, status, puzzle, NULL);
    }
    wg_maker_free(maker);
    return status;
}

static wg_status make(press *self)
{
    web_call *call = self->call;
    uint64_t count;
    wg_short_text side = wg_number_text((uint64_t)wg_pages_fit(self->pages));
    WG_TRY(wg_options_set(call->options, "fit", side.text, call->error));
    WG_TRY(read_count(call, &count));
    WG_TRY(web_lists(call, &self->lists));
    for (const wg_list *list = self->lists; list; list = wg_list_next(list))
        WG_TRY(make_from(self, list, count));
    return WG_OK;
}

static wg_status deal(press *self)
{
    web_call *call = self->call;
    uint64_t count;
    WG_TRY(read_count(call, &count));
    if (wg_is_given(wg_member(call->request, "text")))
        WG_TRY(web_lists(call, &self->lists));
    WG_TRY(wg_dictionary_new(call->options, self->lists, &self->dictionary, call->error));
    for (uint64_t number = 1; number <= count; number++) {
        wg_scramble *puzzle;
        wg_status status =
            wg_scramble_deal(self->dictionary, call->options, number, &puzzle, call->error);
        WG_TRY(take(self, status, NULL, puzzle));
    }
    return WG_OK;
}

static wg_status reprint(press *self)
{
    web_call *call = self->call;
    wg_value saved = wg_member(call->request, "saved");
    size_t count = saved.reader->size(saved.handle);
    for (size_t i = 0; i < count; i++) {
        wg_search *search;
        wg_scramble *scramble;
        wg_status status =
            wg_puzzle_load(call->options, wg_item(saved, i), &search, &scramble, call->error);
        if (search)
            status = wg_search_validate(search, call->error);
        if (status != WG_OK && count > 1)
            wg_error_prefix(call->error, "puzzle %zu: ", i + 1);
        WG_TRY(take(self, status, search, scramble));
    }
    return WG_OK;
}

static wg_status print(press *self, wg_status (*supply)(press *self))
{
    web_call *call = self->call;
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    WG_TRY(wg_pages_new(call->options, web_measure, NULL, &self->pages, call->error));
    WG_TRY(supply(self));
    WG_TRY(wg_pages_lay_out(self->pages, call->error));
    wg_json_string(call->reply, "],\"json\":", wg_buffer_text(&self->json));
    wg_json_string(call->reply, ",\"notes\":", wg_pages_notes(self->pages));
    for (size_t i = 0; i < wg_pages_count(self->pages); i++) {
        WG_TRY(wg_pages_write_svg(self->pages, i, &call->scratch, call->error));
        web_put_scratch(call, i ? "," : ",\"pages\":[");
    }
    wg_buffer_put(call->reply, "]}");
    return WG_OK;
}

static wg_status run_press(web_call *call, wg_status (*supply)(press *self))
{
    press self = {.call = call};
    wg_status status = print(&self, supply);
    wg_buffer_free(&self.json);
    wg_pages_free(self.pages);
    wg_dictionary_free(self.dictionary);
    wg_list_free(self.lists);
    return status;
}

wg_status web_make(web_call *call)
{
    return run_press(call, make);
}

wg_status web_deal(web_call *call)
{
    return run_press(call, deal);
}

wg_status web_reprint(web_call *call)
{
    return run_press(call, reprint);
}
