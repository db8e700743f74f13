/* The host turns Markdown into HTML, whose tags are then walked. */
#include "words/text/markdown.h"

#include "core/host.h"
#include "util/buffer.h"
#include "words/text/html.h"
#include "words/text/tidy.h"

typedef struct flattener {
    wg_buffer *out, line;
    wg_span source;  /* from the start of the line that comes next in the output */
    size_t stressed; /* the size of the bold words that open the line, or 0 */
    size_t jump;     /* likewise, of a link within the page, which alone on a line is no entry */
    bool opens_stressed, opens_jump, in_item, in_row;
    int lists;          /* that are open */
    const char *opener; /* of the line */
} flattener;

/* The block between lines of --- that may open a note is not Markdown. */
static size_t front_matter_size(wg_span text)
{
    wg_span rest = text;
    const char *end =
        wg_span_skip(&rest, "---\n") ? wg_span_find(rest, wg_span_of("\n---\n")) : NULL;
    return end && wg_span_has(wg_span_cut(&rest, "\n"), ":")
               ? (size_t)(end - text.text) + strlen("\n---\n")
               : 0;
}

bool wg_is_markdown(const char *name, wg_span text)
{
    static const char *const signs[] = {"](",  "\n|--", "\n| --", "\n|:-", "\n| :-",
                                        "**:", ":**",   "** -",   "- **",  "\n**"};
    const char *dot = strrchr(name, '.');
    if (dot && (wg_equals_ignoring_case(dot, ".csv") || wg_equals_ignoring_case(dot, ".tsv")))
        return false;
    for (size_t i = 0; i < WG_COUNT(signs); i++)
        if (wg_span_find(text, wg_span_of(signs[i])))
            return !wg_span_has(text, "\t") || (dot && wg_equals_ignoring_case(dot, ".md"));
    return front_matter_size(text) || (dot && (wg_equals_ignoring_case(dot, ".md") ||
                                               wg_equals_ignoring_case(dot, ".markdown")));
}

/* HTML tells no lines, so it goes on to the next one of the source that has the first word. */
static void catch_up(flattener *self, wg_span text)
{
    enum { FURTHEST = 16 * 1024 };
    wg_span word = wg_span_token(&text, " \t\"*_[]&<>\\"),
            near = {self->source.text, WG_MIN(self->source.size, FURTHEST)};
    const char *found = word.size ? wg_span_find(near, word) : NULL;
    for (wg_span_cut(&self->source, "\n"); found && self->source.size && self->source.text <= found;
         wg_span_cut(&self->source, "\n"))
        wg_buffer_put(self->out, "\n");
}

/* Bold words that open a line are its first cell, and a line that is all bold may be a title. */
static void end_line(flattener *self)
{
    wg_span all = wg_span_of(wg_buffer_text(&self->line)), text = wg_span_trim(all, " ");
    wg_span lead = wg_span_trim((wg_span){all.text, WG_MIN(self->stressed, all.size)}, " :"),
            rest = wg_span_trim(wg_span_after(all, WG_MIN(self->stressed, all.size)), " ");
    if (text.size > self->jump) {
        catch_up(self, text);
        wg_buffer_put(self->out, self->opener ? self->opener : "");
        wg_span gloss = wg_span_trim_start(rest, " :-–—=");
        bool is_term = lead.size && gloss.size && !self->in_row &&
                       (gloss.size < rest.size || all.text[self->stressed - 1] == ':' ||
                        (all.text[self->stressed] == ' ' &&
                         (self->opener || wg_span_count_tokens(gloss, " ") > 2)));
        if (is_term)
            wg_buffer_format(self->out, "%.*s: %.*s\n", (int)lead.size, lead.text, (int)gloss.size,
                             gloss.text);
        else
            wg_buffer_format(self->out,
                             lead.size && !gloss.size && !self->opener ? "_%.*s_\n" : "%.*s\n",
                             (int)text.size, text.text);
        self->opener = NULL;
    }
    self->line.size = self->stressed = self->jump = 0;
    self->opens_stressed = false;
}

static void take_tag(flattener *self, wg_markup markup)
{
    static const char hashes[] = "###### ";
    wg_span tag = markup.tag;
    if (wg_is_among(tag, "strong b")) {
        self->stressed = markup.is_end && self->opens_stressed ? self->line.size : self->stressed;
        self->opens_stressed = !markup.is_end && !self->line.size;
    } else if (wg_is_among(tag, "a")) {
        self->jump = markup.is_end && self->opens_jump ? self->line.size : 0;
        self->opens_jump = !markup.is_end && !self->line.size &&
                           strncmp(wg_span_end(tag), " href=\"#", strlen(" href=\"#")) == 0;
    } else if (wg_is_among(tag, "thead") && markup.is_end) {
        wg_span_cut(&self->source, "\n");
        wg_buffer_put(self->out, "---\n");
    } else if (wg_is_among(tag, "td th")) {
        wg_buffer_put(&self->line, markup.is_end ? "\t" : "");
    } else if (wg_is_among(tag, "br p") && (self->in_row || self->in_item)) {
        wg_buffer_put(&self->line, self->line.size ? " " : "");
    } else if (markup.character) {
        end_line(self);
        self->lists += wg_is_among(tag, "ul ol") * (markup.is_end ? -1 : 1);
        self->in_row = !markup.is_end && wg_is_among(tag, "tr");
        self->in_item = !markup.is_end && wg_is_among(tag, "li");
        self->opener = markup.is_end                           ? NULL
                       : self->in_item                         ? (self->lists > 1 ? "  • " : "• ")
                       : wg_is_among(tag, "dd")                ? ": "
                       : wg_is_among(tag, "h1 h2 h3 h4 h5 h6") ? hashes + ('6' - tag.text[1])
                                                               : NULL;
    }
}

/* "{#anchor}" and "{:toc}" are what some dialects add, and "[…]" may stand around the words before.
 */
static bool skip_attributes(flattener *self, wg_span *html)
{
    wg_span rest = *html;
    if (!wg_span_skip(&rest, "{#") && !wg_span_skip(&rest, "{:") && !wg_span_skip(&rest, "{%"))
        return false;
    wg_span_cut(&rest, "}\n");
    *html = rest;
    wg_span line = {self->line.data, self->line.size};
    if (wg_span_first(line) == '[' && wg_span_last(line) == ']')
        memmove(self->line.data, self->line.data + 1, self->line.size -= 2);
    return true;
}

static void flatten(flattener *self, wg_span html)
{
    while (html.size) {
        wg_markup markup = wg_skip_markup(&html);
        if (markup.tag.size) {
            take_tag(self, markup);
        } else if (markup.is_there || !skip_attributes(self, &html)) {
            uint32_t c = markup.is_there ? markup.character : wg_span_next(&html);
            if (c == '\n' && !self->in_item && !self->in_row)
                end_line(self);
            else if (c != '\n' || (self->in_item && self->line.size))
                wg_buffer_put_code_point(&self->line, c == '\n' ? ' ' : c);
        }
    }
    end_line(self);
}

void wg_flatten_markdown(wg_span text, wg_buffer *out)
{
    size_t head = front_matter_size(text);
    flattener self = {.out = out, .source = wg_span_after(text, head)};
    wg_buffer html = {0}, tidy = {0};
    for (wg_span rest = {text.text, head};
         rest.size;) { /* as comments, but for a title that no heading gives */
        wg_span line = wg_span_cut(&rest, "\n"), after = line;
        bool is_kept =
            wg_span_skip(&after, "---") ||
            (wg_span_skip(&after, "title:") && !wg_span_find(self.source, wg_span_of("# ")));
        wg_buffer_format(out, "%s%.*s\n", is_kept ? "" : "// ", (int)line.size, line.text);
    }
    wg_host_markdown(self.source, &html);
    wg_tidy(wg_span_of(wg_buffer_text(&html)), &tidy);
    flatten(&self, wg_span_of(wg_buffer_text(&tidy)));
    out->failed |= html.failed || tidy.failed || self.line.failed;
    wg_buffer_free(&html);
    wg_buffer_free(&tidy);
    wg_buffer_free(&self.line);
}
