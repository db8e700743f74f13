#include "words/blocked.h"

#include "core/buffer.h"
#include "core/error.h"
#include "core/options.h"
#include "words/data.h"
#include "words/tidy.h"

typedef struct collector {
    wg_list *list;
    wg_folder folder;
    wg_map seen;
    wg_buffer text;
} collector;

static wg_status add_lines(collector *self, const char *lines, wg_error *error)
{
    wg_list *list = self->list;
    wg_span rest = wg_span_of(lines ? lines : "");
    for (wg_span line; (line = wg_span_token(&rest, "\n")).size;) {
        WG_TRY(wg_fold(&self->folder, line, &list->alphabet, error));
        size_t length = self->folder.count, size = length * sizeof(wg_cell);
        if (length == 0 || length > WG_MAX_WORD_CELLS ||
            wg_map_get(&self->seen, self->folder.cells, size) != WG_ABSENT)
            continue;
        self->text.size = 0;
        wg_buffer_append(&self->text, line.text, line.size);
        wg_word word = {wg_buffer_text(&self->text), NULL, self->folder.cells, (int)length, 0};
        WG_TRY(wg_list_add(list, &word, error));
        if (self->text.failed ||
            !wg_map_add(&self->seen, &list->pool, list->words[list->count - 1].cells, size, 0))
            return WG_OUT_OF_MEMORY(error);
    }
    return WG_OK;
}

static wg_status add_built_in(collector *self, const wg_list *words, wg_error *error)
{
    size_t counts[WG_SCRIPTS];
    wg_list_count_scripts(words, counts);
    for (wg_script script = WG_LATIN; script < WG_SCRIPTS; script++) {
        const char *tag = wg_language_for(words->language, script)->tag;
        if (counts[script] && strcmp(tag, words->language->tag) != 0)
            WG_TRY(add_lines(self, wg_data("blocked/", tag), error));
    }
    if (strcmp(words->language->tag, "en") != 0)
        WG_TRY(add_lines(self, wg_data("blocked/", words->language->tag), error));
    return add_lines(self, wg_data("blocked/", "en"), error);
}

static wg_status collect(collector *self, const wg_list *words, const wg_options *options,
                         wg_error *error)
{
    wg_buffer tidy = {0};
    wg_tidy(wg_span_of(options->block ? options->block : ""), &tidy);
    const char *own = wg_pool_string(&self->list->pool, wg_buffer_text(&tidy));
    bool failed = tidy.failed || !own;
    wg_buffer_free(&tidy);
    if (failed)
        return WG_OUT_OF_MEMORY(error);

    /* A word is as rude with C and H in two cells as in one, and with I in the place of İ. */
    const wg_language *language = words->rules.language;
    int passes = language && (language->digraphs || language->dotted_i) ? 2 : 1;
    for (int pass = 0; pass < passes; pass++) {
        self->folder.rules.language = pass ? NULL : language;
        WG_TRY(add_lines(self, own, error));
        if (!options->no_block)
            WG_TRY(add_built_in(self, words, error));
    }
    return WG_OK;
}

wg_status wg_blocked_new(const wg_list *words, const wg_options *options, wg_list **blocked,
                         wg_error *error)
{
    collector self = {.list = wg_list_new(&words->rules), .folder.rules = words->rules};
    wg_status status = self.list ? collect(&self, words, options, error) : WG_OUT_OF_MEMORY(error);
    wg_folder_free(&self.folder);
    wg_buffer_free(&self.text);
    *blocked = status == WG_OK ? self.list : NULL;
    if (status != WG_OK)
        wg_list_free(self.list);
    return status;
}
