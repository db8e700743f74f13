#include "layout/labels.h"

#include "util/buffer.h"
#include "words/letters/language.h"
#include "words/letters/variety.h"
#include "words/text/tidy.h"

#define PREFIX "label."
#define INSTRUCTION "instruction"
#define FOR_ONE "-1"

/* The user's last line with that name, or NULL. */
static const char *own_label(wg_document *document, const char *name)
{
    const char *lines = document->options->labels;
    wg_span text = {0};
    for (wg_span rest = wg_span_of(lines ? lines : ""); rest.size;) {
        wg_span line = wg_span_cut(&rest, "\n");
        if (wg_span_equals(wg_span_cut(&line, "="), wg_span_of(name)))
            text = line;
    }
    const char *tidy = text.text ? wg_tidy_line(&document->texts, wg_keep(document, text)) : NULL;
    return text.text && !tidy ? "" : tidy;
}

static const char *language_of_labels(const wg_document *document, const char *language)
{
    const wg_options *options = document->options;
    if (options->label_language)
        language = options->label_language;
    return wg_variety(strcmp(language, "und") == 0 ? "en" : language, options->locale);
}

const char *wg_label(wg_document *document, const char *language, const char *id)
{
    const char *own = own_label(document, id + strlen(PREFIX));
    const char *tag = language_of_labels(document, language),
               *words = own ? own : wg_wording(tag, id);
    if (own || !strchr(words, '{'))
        return words;
    const wg_language *puzzles;
    wg_language_find(language, &puzzles, NULL);
    return wg_format(
        document, "%s",
        wg_say_in(tag, wg_phrase("%s rtl=%%d", id).text, puzzles && wg_language_is_rtl(puzzles))
            .text);
}

const char *wg_label_with(wg_document *document, const char *language, const char *id,
                          uint64_t number)
{
    const char *name = id + strlen(PREFIX),
               *own = number == 1 ? own_label(document, wg_phrase("%s" FOR_ONE, name).text) : NULL;
    wg_short_text digits = wg_number_text(number);
    if (!own && !(own = own_label(document, name)))
        return wg_format(document, "%s",
                         wg_say_in(language_of_labels(document, language),
                                   wg_phrase("%s number=%%s", id).text, digits.text)
                             .text);
    const char *place = strchr(own, '#');
    return place ? wg_format(document, "%.*s%s%s", (int)(place - own), own, digits.text, place + 1)
                 : own;
}

const char *wg_joined(wg_document *document, const char *first, const char *second)
{
    bool is_wide = wg_utf8_contains("、。，：", wg_span_last(wg_span_of(first)));
    return wg_format(document, "%s%s%s", first, is_wide ? "" : " ", second);
}

const char *wg_label_before(wg_document *document, const char *language, const char *id,
                            const char *text)
{
    return wg_joined(document, wg_label(document, language, id), text);
}

const char *wg_own_instruction(wg_document *document)
{
    const char *own = own_label(document, INSTRUCTION);
    return own ? own : "";
}

bool wg_has_translated_labels(const wg_document *document, const char *language)
{
    return !wg_are_of_one_language(language_of_labels(document, language), "en");
}

bool wg_is_label(wg_span name)
{
    wg_span stem = {name.text, name.size - WG_MIN(name.size, strlen(FOR_ONE))};
    const char *counted =
        wg_wording("en", wg_phrase(PREFIX "%.*s", (int)stem.size, stem.text).text);
    return wg_span_equals(name, wg_span_of(INSTRUCTION)) ||
           wg_wording("en", wg_phrase(PREFIX "%.*s", (int)name.size, name.text).text) ||
           (counted && strstr(counted, "{number") &&
            wg_span_equals(wg_span_after(name, stem.size), wg_span_of(FOR_ONE)));
}

void wg_write_label_names(wg_buffer *out)
{
    wg_buffer_put(out, INSTRUCTION);
    for (const char *line = wg_catalogue("en"); *line; line += strlen(line) + 1) {
        wg_span id = {line, strcspn(line, " ")};
        if (wg_span_skip(&id, PREFIX))
            wg_buffer_format(out, ", %.*s", (int)id.size, id.text);
    }
}
