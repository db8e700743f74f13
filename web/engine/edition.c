/* An edition of lists and saved puzzles, as codes, JSON and pages. */
#include "call.h"

/* The page holds all its sheets at once, so its limit is below the engine's. */
enum { MOST_PUZZLES = 500 };

typedef struct job {
    web_call *call;
    wg_edition *edition;
    wg_pages *pages, *cover;
} job;

static wg_status add_saved(job *self, wg_value saved)
{
    web_call *call = self->call;
    wg_puzzle *puzzle;
    wg_status status = web_read_puzzle(call->options, saved, &puzzle, call->error);
    if (status == WG_OK)
        status = wg_edition_add_puzzle(self->edition, puzzle, call->error);
    if (status != WG_OK && wg_edition_count(self->edition))
        wg_error_prefix(call->error, "puzzle %u: ", (unsigned)wg_edition_count(self->edition) + 1);
    wg_puzzle_free(puzzle);
    return status;
}

static wg_status add_part(job *self, wg_value part)
{
    web_call *call = self->call;
    if (wg_is_given(wg_member(part, "saved")))
        return add_saved(self, wg_member(part, "saved"));
    wg_list *first = NULL;
    wg_value source = wg_member(part, "source");
    wg_status status = wg_is_given(source) ? web_lists(call, source, &first) : WG_OK;
    if (status == WG_OK)
        status = wg_edition_add_lists(self->edition, first, call->error);
    wg_list_free(first);
    WG_TRY(status);
    wg_edition_redraw(self->edition, (uint64_t)web_number_of(part, "redraws", 0));
    for (const wg_setting *own = web_settings(wg_member(part, "options")); own->name; own++)
        WG_TRY(wg_edition_set(self->edition, own->name, own->value, call->error));
    return WG_OK;
}

/* It goes on past a part that fails, so that the page hears of them all. */
static wg_status add_parts(job *self)
{
    web_call *call = self->call;
    wg_value parts = wg_member(call->request, "parts");
    wg_status first_failure = WG_OK;
    wg_buffer_put(call->reply, "{\"firsts\":[");
    for (size_t i = 0; i < web_size(parts); i++) {
        uint64_t first = wg_edition_count(self->edition);
        wg_json_number(call->reply, i ? "," : "", first);
        wg_buffer_append(&call->firsts, &first, sizeof first);
        call->is_adding = true;
        wg_status status = add_part(self, wg_item(parts, i));
        if (status != WG_OK && !call->failure.size)
            web_tell_failure(call, status);
        call->is_adding = false;
        first_failure = first_failure ? first_failure : status;
    }
    if (wg_edition_count(self->edition) > MOST_PUZZLES)
        return WG_FAIL_OPTION(call->error, WG_BAD_INPUT, "count", NULL,
                              "the page holds up to %d puzzles at a time", MOST_PUZZLES);
    if (first_failure != WG_OK && wg_edition_count(self->edition)) /* for the faults of the rest */
        wg_edition_print(self->edition, web_measure, NULL, &self->pages, NULL);
    return first_failure;
}

static wg_status put_puzzles(web_call *call, const wg_pages *pages)
{
    const wg_puzzle *puzzle;
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    for (size_t i = 0; (puzzle = wg_pages_puzzle(pages, i)); i++) {
        WG_TRY(wg_puzzle_write_code(puzzle, &call->scratch, call->error));
        web_put_scratch(call, i ? "},{\"code\":" : "],\"puzzles\":[{\"code\":");
        WG_TRY(wg_puzzle_write(puzzle, call->options, &call->scratch, call->error));
        web_put_scratch(call, ",\"json\":");
        wg_json_number(call->reply, ",\"page\":", wg_pages_page_of(pages, i, false));
        wg_json_number(call->reply, ",\"keyPage\":", wg_pages_page_of(pages, i, true));
    }
    const wg_search *search = wg_puzzle_search(puzzle = wg_pages_puzzle(pages, 0));
    web_put_flag(call, "}],\"rtl\":",
                 search ? wg_list_is_rtl(wg_search_words(search))
                        : wg_scramble_is_rtl(wg_puzzle_scramble(puzzle)));
    return WG_OK;
}

static wg_status put_pages(job *self)
{
    web_call *call = self->call;
    for (size_t i = 0; i < wg_pages_count(self->pages); i++) {
        WG_TRY(wg_pages_write_svg(self->pages, i, &call->scratch, call->error));
        web_put_scratch(call, i ? "," : ",\"pages\":[");
    }
    wg_buffer_put(call->reply, "]");
    if (web_flag(call, "withCover")) {
        WG_TRY(wg_pages_cover(self->pages, &self->cover, call->error));
        WG_TRY(wg_pages_write_svg(self->cover, 0, &call->scratch, call->error));
        web_put_scratch(call, ",\"cover\":");
    }
    if (web_flag(call, "withHtml")) {
        WG_TRY(wg_pages_write_html(self->pages, &call->scratch, call->error));
        web_put_scratch(call, ",\"html\":");
    }
    wg_buffer_put(call->reply, "}");
    return WG_OK;
}

static wg_status print(job *self)
{
    web_call *call = self->call;
    wg_options_collate_with(call->options, web_collate);
    WG_TRY(wg_edition_new(call->options, &self->edition, call->error));
    wg_edition_use_watcher(self->edition, web_watch, NULL);
    WG_TRY(add_parts(self));
    WG_TRY(wg_edition_print(self->edition, web_measure, NULL, &self->pages, call->error));
    WG_TRY(put_puzzles(call, self->pages));
    return put_pages(self);
}

wg_status web_make(web_call *call)
{
    job self = {.call = call};
    wg_status status = print(&self);
    wg_pages_free(self.cover);
    wg_pages_free(self.pages);
    wg_edition_free(self.edition);
    return status;
}

wg_status web_check(web_call *call)
{
    wg_value saved = wg_member(call->request, "saved");
    job self = {.call = call};
    wg_status status = wg_edition_new(call->options, &self.edition, call->error);
    for (size_t i = 0; i < web_size(saved) && status == WG_OK; i++)
        status = add_saved(&self, wg_item(saved, i));
    wg_edition_free(self.edition);
    wg_buffer_put(call->reply, "{}");
    return status;
}
