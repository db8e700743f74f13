#include "words/reader/read.h"

#include "util/buffer.h"
#include "words/draft/build.h"
#include "words/draft/correct.h"
#include "words/reader/section.h"
#include "words/text/decode.h"
#include "words/text/html.h"
#include "words/text/json_text.h"
#include "words/text/markdown.h"

static bool names_spreadsheet(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (wg_equals_ignoring_case(dot, ".csv") || wg_equals_ignoring_case(dot, ".tsv"));
}

static wg_status draft_text(wg_draft *draft, wg_span text)
{
    const wg_options *options = draft->options;
    wg_vocabulary vocabulary;
    if (!wg_vocabulary_init(&vocabulary, options->language, &draft->pool))
        return WG_OUT_OF_MEMORY(&draft->report->error);
    wg_section common = {
        .draft = draft,
        .vocabulary = &vocabulary,
        .separator = options->separator && *options->separator ? options->separator : NULL,
        .is_spreadsheet = options->separator || names_spreadsheet(draft->report->source)};
    wg_span json = wg_json_within(text);
    draft->is_html = wg_has_markup(text);
    if (!options->separator && !json.size && wg_is_markdown(draft->report->source, text)) {
        wg_buffer marked = draft->text;
        draft->text = (wg_buffer){0};
        draft->is_html = false;
        wg_flatten_markdown(text, &draft->text);
        wg_buffer_free(&marked);
        WG_TRY(wg_buffer_finish(&draft->text, &draft->report->error));
        text = (wg_span){draft->text.data, draft->text.size};
    }
    if (options->separator || options->read == WG_READ_PASSAGE || !json.size)
        return wg_read_outline(common, text);
    wg_value root;
    wg_blank_last_commas(draft->text.data);
    wg_status status = wg_parse_json_list(text, &draft->pool, &root, draft->report);
    wg_span inside = {json.text + 1, json.size - 2};
    if (status == WG_BAD_INPUT && wg_span_last(json) == ']' && !wg_span_has(inside, "[]{}")) {
        /* A program's array, as in ['oak', 'elm',], is a list with commas. */
        *draft->report = (wg_report){.source = draft->report->source};
        return wg_read_outline(common, inside);
    }
    WG_TRY(status);
    return wg_read_json(common, &root);
}

wg_status wg_draft_file(wg_draft *draft, wg_span bytes)
{
    const wg_options *options = draft->options;
    draft->has_guessed = options->roles; /* the user has looked */
    WG_TRY(wg_decode(bytes.text, bytes.size, &draft->text, draft->audience, draft->report));
    WG_TRY(draft_text(draft, (wg_span){draft->text.data, draft->text.size}));
    return options->roles ? wg_correct_draft(draft) : WG_OK;
}

static wg_status read_bytes(const wg_options *options, const char *name, wg_span bytes,
                            bool is_beside_grid, wg_list **list, wg_error *error)
{
    wg_report report = {.source = name};
    wg_draft draft;
    wg_draft_init(&draft, options, &report);
    draft.is_beside_grid = is_beside_grid;
    return wg_build_lists(&draft, wg_draft_file(&draft, bytes), list, error);
}

wg_status wg_list_read(const wg_options *options, const char *name, const void *bytes, size_t size,
                       wg_list **list, wg_error *error)
{
    return read_bytes(options, name, (wg_span){bytes, size}, false, list, error);
}

wg_status wg_read_words_of_grid(const wg_options *options, const char *name, wg_span text,
                                wg_list **list, wg_error *error)
{
    return read_bytes(options, name, text, true, list, error);
}
