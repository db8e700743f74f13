#include "layout/labels.h"

#include "util/buffer.h"
#include "words/data.h"
#include "words/text/tidy.h"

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

/* Only the user's text is tidied, since ours has spaces that must not break. */
const char *wg_label(wg_document *document, const char *language, const char *name)
{
    wg_span text = {"", 0};
    if (look_up(document->options->labels, wg_span_of(name), &text)) {
        const char *own = wg_tidy_line(&document->texts, wg_keep(document, text));
        return own ? own : "";
    }
    if (!look_up(wg_data("labels/", language), wg_span_of(name), &text))
        look_up(wg_data("labels/", "en"), wg_span_of(name), &text);
    return wg_keep(document, text);
}

const char *wg_label_with(wg_document *document, const char *language, const char *name,
                          uint64_t number)
{
    wg_long_text singular = wg_phrase("%s-1", name);
    wg_span text;
    bool is_own = look_up(document->options->labels, wg_span_of(name), &text);
    const char *lines = wg_data("labels/", language);
    if (number == 1 && !is_own &&
        look_up(lines ? lines : wg_data("labels/", "en"), wg_span_of(singular.text), &text))
        name = singular.text;
    const char *label = wg_label(document, language, name), *place = strchr(label, '#');
    if (!place)
        return label;
    return wg_format(document, "%.*s%llu%s", (int)(place - label), label,
                     (unsigned long long)number, place + 1);
}

bool wg_is_label(wg_span name)
{
    wg_span text;
    return look_up(wg_data("labels/", "en"), name, &text);
}

void wg_write_label_names(wg_buffer *out)
{
    wg_span rest = wg_span_of(wg_data("labels/", "en"));
    const char *comma = "";
    for (wg_span line; (line = wg_span_token(&rest, "\n")).size; comma = ", ") {
        wg_span name = wg_span_cut(&line, "=");
        wg_buffer_format(out, "%s%.*s", comma, (int)name.size, name.text);
    }
}
