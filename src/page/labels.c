#include "page/labels.h"

#include "core/buffer.h"
#include "core/error.h"
#include "words/data.h"
#include "words/tidy.h"

/* Finds the last line with that name. */
static bool look_up(const char *lines, wg_span name, wg_span *text)
{
    bool found = false;
    for (wg_span rest = wg_span_of(lines ? lines : ""); rest.size;) {
        wg_span line = wg_span_cut(&rest, "\n");
        if (wg_span_equals(wg_span_cut(&line, "="), name)) {
            *text = line;
            found = true;
        }
    }
    return found;
}

const char *wg_label(wg_pages *pages, const char *language, const char *name)
{
    wg_span text = {"", 0};
    if (!look_up(pages->options->labels, wg_span_of(name), &text) &&
        !look_up(wg_data("labels/", language), wg_span_of(name), &text))
        look_up(wg_data("labels/", "en"), wg_span_of(name), &text);
    const char *label =
        wg_tidy_line(&pages->texts, wg_format(pages, "%.*s", (int)text.size, text.text));
    return label ? label : "";
}

const char *wg_label_with(wg_pages *pages, const char *language, const char *name, uint64_t number)
{
    const char *label = wg_label(pages, language, name), *place = strchr(label, '#');
    if (!place)
        return label;
    return wg_format(pages, "%.*s%llu%s", (int)(place - label), label, (unsigned long long)number,
                     place + 1);
}

wg_status wg_check_labels(const char *labels, wg_error *error)
{
    const char *english = wg_data("labels/", "en");
    wg_span rest = wg_span_of(labels ? labels : ""), text;
    for (wg_span line; (line = wg_span_token(&rest, "\n")).size;) {
        wg_span whole = line, name = wg_span_cut(&line, "=");
        if (name.size < whole.size && look_up(english, name, &text))
            continue;
        wg_buffer names = {0};
        for (wg_span known = wg_span_of(english); (line = wg_span_token(&known, "\n")).size;) {
            name = wg_span_cut(&line, "=");
            wg_buffer_format(&names, "%s%.*s", names.size ? ", " : "", (int)name.size, name.text);
        }
        wg_error_set(error, WG_BAD_INPUT,
                     "--label can't be \"%s\"; it takes NAME=TEXT, for one of %s",
                     wg_excerpt_bytes(whole.text, whole.size).text, wg_buffer_text(&names));
        wg_error_blame(error, "label", NULL);
        wg_buffer_free(&names);
        return WG_BAD_INPUT;
    }
    return WG_OK;
}
