/* Findings and faults, as text or JSON. */
#include "core/options.h"
#include "hunt/write_grid.h"
#include "search/find/findings.h"
#include "util/buffer.h"
#include "util/json.h"

static void spell_leftover(const wg_findings *self, wg_buffer *out)
{
    const wg_grid *grid = &self->grid;
    for (int position = 0; position < grid->width * grid->height; position++) {
        int at = wg_reading_index(grid, self->spellings->rtl, position);
        if (!self->used[at])
            wg_alphabet_spell(&self->spellings->alphabet, &grid->cells[at], 1, out);
    }
}

static void write_found_json(const wg_findings *self, const char *leftover, wg_buffer *out)
{
    wg_json json = {.out = out};
    wg_json_object(&json, NULL);
    wg_json_array(&json, "words");
    for (size_t word = 0; word < self->words->count; word++) {
        wg_json_object(&json, NULL);
        wg_json_string(&json, "text", self->words->words[word].text);
        wg_json_array(&json, "found");
        for (size_t at = self->firsts[word]; at < self->firsts[word + 1]; at++) {
            wg_json_object(&json, NULL);
            wg_spot_write_json(&self->grid, wg_occurrences(self)[at].spot, &json);
            wg_json_end(&json);
        }
        wg_json_end(&json);
        wg_json_end(&json);
    }
    wg_json_end(&json);
    wg_json_string(&json, "leftover", leftover);
    wg_json_end(&json);
}

static void write_spot(const wg_findings *self, size_t at, wg_buffer *out)
{
    wg_spot spot = wg_occurrences(self)[at].spot;
    wg_write_text_spot(&self->grid, spot.start, spot.direction, out);
}

static void write_found_text(const wg_findings *self, const char *leftover, wg_buffer *out)
{
    wg_write_text_grid(&self->grid, self->spellings, self->used, false, out);
    wg_buffer_put(out, "\n");
    size_t width = wg_word_column_width(self->words);
    for (size_t word = 0; word < self->words->count; word++) {
        wg_write_listed_word(self->words, &self->words->words[word], width, out);
        for (size_t at = self->firsts[word]; at < self->firsts[word + 1]; at++) {
            wg_buffer_put(out, at > self->firsts[word] ? "; " : "");
            write_spot(self, at, out);
        }
        wg_buffer_put(out, wg_findings_count(self, word) ? "\n" : "not found\n");
    }
    wg_buffer_format(out, "\nLeft over: %s\n", *leftover ? leftover : "nothing");
}

wg_status wg_findings_write(const wg_findings *findings, const wg_options *options, wg_buffer *out,
                            wg_error *error)
{
    wg_buffer leftover = {0};
    spell_leftover(findings, &leftover);
    (options->format == WG_FORMAT_JSON ? write_found_json : write_found_text)(
        findings, wg_buffer_text(&leftover), out);
    out->failed |= leftover.failed;
    wg_buffer_free(&leftover);
    return wg_buffer_finish(out, error);
}

/* A list of faults of one group: a JSON array, or lines that start with its name. */
typedef struct report {
    const wg_findings *findings;
    wg_buffer *out;
    wg_json *json; /* NULL for text */
    const char *group;
} report;

static void start_group(report *self, const char *group)
{
    if (self->json && self->group)
        wg_json_end(self->json);
    if (self->json)
        wg_json_array(self->json, group);
    self->group = group;
}

static void add_sentence(report *self, const char *text)
{
    if (self->json)
        wg_json_string(self->json, NULL, text);
    else
        wg_buffer_format(self->out, "%s: %s\n", self->group, text);
}

static void add_strays(report *self, size_t first, size_t end)
{
    const wg_findings *findings = self->findings;
    const wg_occurrence *all = wg_occurrences(findings);
    size_t sought = findings->words->count, own = SIZE_MAX;
    for (size_t at = first; at < end && own == SIZE_MAX; at++)
        own = all[at].is_own ? at : own;
    for (size_t at = first; at < end; at++) {
        if (!all[at].is_stray)
            continue;
        const char *text = all[at].word < sought
                               ? findings->words->words[all[at].word].text
                               : findings->blocked->words[all[at].word - sought].text;
        if (self->json) {
            wg_json_object(self->json, NULL);
            wg_json_string(self->json, "text", text);
            wg_spot_write_json(&findings->grid, all[at].spot, self->json);
            wg_json_end(self->json);
        } else {
            wg_buffer_format(self->out, "%s: %s at ", self->group, text);
            write_spot(findings, at, self->out);
            if (own != SIZE_MAX) {
                wg_buffer_put(self->out, ", as well as at ");
                write_spot(findings, own, self->out);
            }
            wg_buffer_put(self->out, "\n");
        }
    }
}

wg_status wg_findings_write_faults(const wg_findings *findings, const wg_options *options,
                                   wg_buffer *out, wg_error *error)
{
    wg_json json = {.out = out};
    report self = {findings, out, options->format == WG_FORMAT_JSON ? &json : NULL, NULL};
    size_t sought = findings->words->count;
    if (self.json) {
        wg_json_object(&json, NULL);
        wg_json_flag(&json, "sound", !findings->faults);
    }
    start_group(&self, "missing");
    for (size_t word = 0; word < sought; word++)
        if (wg_findings_count(findings, word) == 0)
            add_sentence(&self, findings->words->words[word].text);
    start_group(&self, "stray");
    for (size_t word = 0; word < sought; word++)
        add_strays(&self, findings->firsts[word], findings->firsts[word + 1]);
    start_group(&self, "blocked");
    add_strays(&self, findings->firsts[sought], findings->firsts[sought + 1]);
    start_group(&self, "key");
    for (size_t at = 0; at < findings->key_faults.size;
         at += strlen(findings->key_faults.data + at) + 1)
        add_sentence(&self, findings->key_faults.data + at);
    while (json.depth)
        wg_json_end(&json);
    return wg_buffer_finish(out, error);
}
