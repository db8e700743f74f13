/* An edition of lists and saved puzzles, as codes, JSON and pages. */
#include "call.h"

/* JavaScript holds all the results at once, so these are below the engine's limits. */
enum { MOST_ON_THE_PAGE = 500, MOST_WRITTEN = 250000 };

typedef struct job {
    web_call *call;
    wg_measure *measure; /* or NULL, to estimate */
    wg_edition *edition;
    wg_pages *pages, *cover;
} job;

/* Reads the puzzle at *offset, and adds it if there is an edition. */
static wg_status add_saved(job *self, wg_span text, size_t *offset)
{
    web_call *call = self->call;
    wg_puzzle *puzzle;
    wg_status status =
        wg_puzzle_read(call->options, text.text, text.size, offset, &puzzle, call->error);
    if (status == WG_OK && self->edition)
        status = wg_edition_add_puzzle(self->edition, puzzle, call->error);
    if (status != WG_OK && self->edition && wg_edition_count(self->edition))
        WG_REWORD(call->error, "at.puzzle number=%d cause=%s",
                  (int)wg_edition_count(self->edition) + 1);
    wg_puzzle_free(puzzle);
    return status;
}

static wg_status add_part(job *self, wg_value part)
{
    web_call *call = self->call;
    if (wg_is_given(wg_member(part, "saved")))
        return add_saved(self, wg_member(part, "saved").text, &(size_t){0});
    wg_list *first;
    wg_status status = web_lists(call, wg_member(part, "source"), &first);
    if (status == WG_OK)
        status = wg_edition_add_lists(self->edition, first, call->error);
    wg_list_free(first);
    WG_TRY(status);
    wg_edition_redraw(self->edition, (uint64_t)web_number(part, "redraws", 0));
    for (const wg_setting *own = web_settings(call, wg_member(part, "options")); own->name; own++)
        WG_TRY(wg_edition_set(self->edition, own->name, own->value, call->error));
    return WG_OK;
}

/* It goes on past a part that fails, so that the page hears of them all. */
static wg_status add_parts(job *self)
{
    web_call *call = self->call;
    wg_value parts = wg_member(call->request, "parts");
    wg_status first_failure = WG_OK;
    wg_json_array(call->reply, "firsts");
    for (size_t i = 0; i < wg_item_count(parts); i++) {
        uint64_t first = wg_edition_count(self->edition);
        wg_json_number(call->reply, NULL, first);
        wg_buffer_append(&call->firsts, &first, sizeof first);
        call->is_adding = true;
        wg_status status = add_part(self, wg_item(parts, i));
        if (status != WG_OK && !call->failure.size)
            wg_tell_failure(call->error, status, web_hear, call);
        call->is_adding = false;
        first_failure = first_failure ? first_failure : status;
    }
    wg_json_end(call->reply);
    if (self->measure && wg_edition_count(self->edition) > MOST_ON_THE_PAGE)
        return WG_FAIL_OPTION(call->error, WG_BAD_INPUT, "count", "past-limit.page limit=%d",
                              MOST_ON_THE_PAGE);
    if (first_failure != WG_OK && wg_edition_count(self->edition)) /* for the faults of the rest */
        wg_edition_print(self->edition, self->measure, NULL, &self->pages, NULL);
    return first_failure;
}

static wg_status put_puzzles(web_call *call, const wg_pages *pages)
{
    const wg_puzzle *puzzle;
    wg_json *json = call->reply;
    wg_json_array(json, "puzzles");
    for (size_t i = 0; (puzzle = wg_pages_puzzle(pages, i)); i++) {
        wg_json_object(json, NULL);
        WG_TRY(wg_puzzle_write_code(puzzle, &call->scratch, call->error));
        wg_json_take(json, "code", &call->scratch);
        WG_TRY(wg_puzzle_write(puzzle, call->options, &call->scratch, call->error));
        wg_json_take(json, "json", &call->scratch);
        wg_json_number(json, "page", wg_pages_page_of(pages, i, false));
        wg_json_number(json, "pageCount",
                       wg_pages_in_sheet(pages, wg_pages_page_of(pages, i, false) - 1));
        wg_json_number(json, "keyPage", wg_pages_page_of(pages, i, true));
        wg_json_end(json);
    }
    wg_json_end(json);
    wg_json_flag(json, "rtl", wg_puzzle_is_rtl(wg_pages_puzzle(pages, 0)));
    return WG_OK;
}

static wg_status put_pages(job *self)
{
    web_call *call = self->call;
    wg_json_array(call->reply, "pages");
    for (size_t i = 0; i < wg_pages_count(self->pages); i++) {
        WG_TRY(wg_pages_write_svg(self->pages, i, &call->scratch, call->error));
        wg_json_take(call->reply, NULL, &call->scratch);
    }
    wg_json_end(call->reply);
    if (web_flag(call->request, "withCover")) {
        WG_TRY(wg_pages_cover(self->pages, &self->cover, call->error));
        WG_TRY(wg_pages_write_svg(self->cover, 0, &call->scratch, call->error));
        wg_json_take(call->reply, "cover", &call->scratch);
    }
    if (web_flag(call->request, "withHtml")) {
        WG_TRY(wg_pages_write_html(self->pages, &call->scratch, call->error));
        wg_json_take(call->reply, "html", &call->scratch);
    }
    return WG_OK;
}

static wg_status draw(job *self)
{
    WG_TRY(wg_edition_print(self->edition, self->measure, NULL, &self->pages, self->call->error));
    return put_pages(self);
}

static wg_status make(job *self)
{
    WG_TRY(draw(self));
    return put_puzzles(self->call, self->pages);
}

static wg_status write_all(job *self)
{
    web_call *call = self->call;
    if (wg_edition_count(self->edition) > MOST_WRITTEN)
        return WG_FAIL_OPTION(call->error, WG_BAD_INPUT, "count", "past-limit.printed limit=%d",
                              MOST_WRITTEN);
    return web_give_puzzles(self->edition, call->options, call->error);
}

static wg_status run(job self, wg_status (*give)(job *self))
{
    web_call *call = self.call;
    wg_options_collate_with(call->options, web_collate);
    wg_options_encode_qr_with(call->options, web_encode_qr);
    WG_TRY(wg_edition_new(call->options, &self.edition, call->error));
    wg_edition_use_watcher(self.edition, web_watch, NULL);
    wg_status status = add_parts(&self);
    if (status == WG_OK)
        status = give(&self);
    wg_pages_free(self.cover);
    wg_pages_free(self.pages);
    wg_edition_free(self.edition);
    return status;
}

wg_status web_make(web_call *call)
{
    return run((job){.call = call, .measure = web_measure}, make);
}

wg_status web_draw(web_call *call)
{
    return run((job){.call = call}, draw);
}

wg_status web_write(web_call *call)
{
    return run((job){.call = call}, write_all);
}

wg_status web_puzzles(web_call *call)
{
    wg_span text = wg_member(call->request, "text").text;
    job self = {.call = call};
    if (web_flag(call->request, "mustBeSound"))
        WG_TRY(wg_edition_new(call->options, &self.edition, call->error));
    wg_status status = WG_OK;
    wg_json_array(call->reply, "puzzles");
    for (size_t start = 0, end = 0; start < text.size && status == WG_OK; start = end) {
        status = add_saved(&self, text, &end);
        wg_buffer_append(wg_json_raw(call->reply, NULL), text.text + start, end - start);
    }
    wg_json_end(call->reply);
    wg_edition_free(self.edition);
    return status;
}
