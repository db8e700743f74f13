#include "words/json_tree.h"

#include "core/buffer.h"
#include "words/tidy.h"

#include <stdlib.h>

enum { DEEPEST = 32, MOST_NODES = 1500000, NODES_AT_A_TIME = 256 };

typedef struct parser {
    wg_span rest;
    size_t line, node_count;
    wg_pool *pool;
    wg_json_node *spare;
    wg_buffer unescaped, tidy;
    wg_report *report;
} parser;

/* Without what stands around it in a program or a chat: a fence, comments, "const words =". */
static wg_span without_surroundings(wg_span text)
{
    enum { LONGEST_NAME = 64 };
    text = wg_span_trim(text, " \t\n");
    while (wg_span_skip(&text, "```") || wg_span_skip(&text, "//")) {
        wg_span_cut(&text, "\n");
        text = wg_span_trim_start(text, " \t\n");
    }
    wg_span head = {text.text, WG_MIN(text.size, LONGEST_NAME)};
    wg_span_cut(&head, "=[{\n");
    if (head.text > text.text && head.text[-1] == '=')
        text = wg_span_between(head.text, wg_span_end(text));
    return wg_span_trim_end(wg_span_trim_start(text, " \t\n"), "`; \t\n");
}

bool wg_opens_as_json(wg_span text)
{
    text = without_surroundings(text);
    uint32_t opener = wg_span_next(&text), last = wg_span_last(text);
    uint32_t next = wg_span_first(wg_span_trim_start(text, " \t\n"));
    if (opener != '[' && opener != '{')
        return false;
    return wg_utf8_contains("\"'[{", next) ||
           (last == opener + 2 && wg_span_has(text, opener == '[' ? "," : ":") &&
            !wg_span_find(text, wg_span_of("]\n[")));
}

static wg_status damaged(parser *self, const char *expected)
{
    self->report->line = self->line;
    return WG_REFUSE(
        self->report, "not-text", WG_BAD_INPUT, "the JSON is damaged: it needs %s %s", expected,
        self->rest.size
            ? wg_phrase("before \"%s\"",
                        wg_excerpt_bytes(
                            self->rest.text,
                            wg_span_cut(&(wg_span){self->rest.text, self->rest.size}, "\n").size)
                            .text)
                  .text
            : "at its end");
}

static uint32_t peek(parser *self)
{
    for (uint32_t c; wg_utf8_contains(" \t\n", c = wg_span_first(self->rest));
         wg_span_next(&self->rest))
        self->line += c == '\n';
    return wg_span_first(self->rest);
}

static uint32_t read_hex(wg_span *text)
{
    char digits[5] = "";
    if (text->size < 4)
        return ' ';
    memcpy(digits, text->text, 4);
    *text = wg_span_after(*text, 4);
    return (uint32_t)strtoul(digits, NULL, 16) & 0xFFFF;
}

static uint32_t read_escape(wg_span *text)
{
    uint32_t c = wg_span_next(text);
    if (c != 'u')
        return wg_utf8_contains("bfnrt", c) ? ' ' : c;
    wg_span ascii = *text;
    if (!wg_is_ascii(ascii.text, WG_MIN(ascii.size, 4)))
        return c;
    c = read_hex(text);
    if (c >> 10 == 0xD800 >> 10 && wg_is_ascii(text->text, WG_MIN(text->size, 6)) &&
        wg_span_skip(text, "\\u"))
        return 0x10000 + ((c & 0x3FF) << 10 | (read_hex(text) & 0x3FF));
    return c >> 11 == 0xD800 >> 11 || c < ' ' ? ' ' : c;
}

static wg_status unescape(parser *self, wg_span *text)
{
    self->unescaped.size = self->tidy.size = 0;
    while (text->size) {
        uint32_t c = wg_span_next(text);
        wg_buffer_put_code_point(&self->unescaped, c == '\\' ? read_escape(text) : c);
    }
    WG_TRY(wg_buffer_finish(&self->unescaped, &self->report->error));
    wg_tidy((wg_span){self->unescaped.data, self->unescaped.size}, &self->tidy);
    WG_TRY(wg_buffer_finish(&self->tidy, &self->report->error));
    *text = (wg_span){wg_pool_copy(self->pool, self->tidy.data, self->tidy.size), self->tidy.size};
    return text->text ? WG_OK : WG_OUT_OF_MEMORY(&self->report->error);
}

static wg_status read_scalar(parser *self, wg_span *text)
{
    uint32_t quote = peek(self);
    wg_span rest = self->rest;
    if (quote != '"' && quote != '\'') {
        *text = wg_span_trim_end(wg_span_cut(&rest, ",:[]{}\"\n"), " \t");
        self->rest = wg_span_after(self->rest, text->size);
        if (!text->size)
            return damaged(self, "a value");
        if (wg_span_equals(*text, wg_span_of("null")) ||
            wg_span_equals(*text, wg_span_of("true")) || wg_span_equals(*text, wg_span_of("false")))
            text->size = 0;
        return WG_OK;
    }
    size_t end = 1;
    bool has_escapes = false;
    for (; end < rest.size && rest.text[end] != (char)quote && rest.text[end] != '\n'; end++)
        if (rest.text[end] == '\\' && end + 1 < rest.size) {
            has_escapes = true;
            end++;
        }
    self->rest = wg_span_after(rest, end);
    if (wg_span_first(self->rest) != quote)
        return damaged(self, "a closing quotation mark");
    wg_span_next(&self->rest);
    *text = (wg_span){rest.text + 1, end - 1};
    return has_escapes ? unescape(self, text) : WG_OK;
}

static wg_status new_node(parser *self, wg_json_node **node)
{
    if (self->node_count == MOST_NODES) {
        self->report->line = self->line;
        return WG_REFUSE(self->report, "past-limit", WG_BAD_INPUT,
                         "the JSON has more than the limit of 1,500,000 values; split the file");
    }
    if (self->node_count++ % NODES_AT_A_TIME == 0)
        self->spare = WG_NEW(self->pool, wg_json_node, NODES_AT_A_TIME);
    if (!self->spare)
        return WG_OUT_OF_MEMORY(&self->report->error);
    *node = self->spare++;
    **node = (wg_json_node){WG_ARRAY, wg_span_of(""), wg_span_of(""), self->line, NULL, NULL};
    return WG_OK;
}

/* Reads up to the end of a scalar, or just past the bracket that opens anything else. */
static wg_status open_node(parser *self, const wg_json_node *parent, wg_json_node **slot)
{
    WG_TRY(new_node(self, slot));
    wg_json_node *node = *slot;
    if (parent->type == WG_OBJECT) {
        WG_TRY(read_scalar(self, &node->key));
        if (peek(self) != ':')
            return damaged(self, "a colon");
        wg_span_next(&self->rest);
    }
    uint32_t opener = peek(self);
    node->line = self->line;
    node->type = opener == '[' ? WG_ARRAY : opener == '{' ? WG_OBJECT : WG_SCALAR;
    if (node->type == WG_SCALAR)
        return read_scalar(self, &node->text);
    wg_span_next(&self->rest);
    return WG_OK;
}

static wg_status read_values(parser *self, wg_json_node *top)
{
    wg_json_node *parents[DEEPEST + 1] = {top}, **ends[DEEPEST + 1] = {&top->first};
    for (size_t depth = 0;;) {
        uint32_t next = peek(self), closer = depth == 0                         ? 0
                                             : parents[depth]->type == WG_ARRAY ? ']'
                                                                                : '}';
        if (next == closer && depth == 0)
            return WG_OK;
        if (next == closer || next == ',' || (next == ';' && depth == 0)) {
            wg_span_next(&self->rest);
            depth -= next == closer;
            continue;
        }
        if (!next)
            return damaged(self, closer == ']' ? "a ]" : "a }");
        WG_TRY(open_node(self, parents[depth], ends[depth]));
        wg_json_node *node = *ends[depth];
        ends[depth] = &node->next;
        if (node->type == WG_SCALAR)
            continue;
        if (++depth > DEEPEST)
            return damaged(self, "less nesting");
        parents[depth] = node;
        ends[depth] = &node->first;
    }
}

wg_status wg_parse_json_tree(wg_span text, wg_pool *pool, wg_json_node **root, wg_report *report)
{
    parser self = {.rest = without_surroundings(text), .line = 1, .pool = pool, .report = report};
    for (const char *at = text.text; at < self.rest.text; at++)
        self.line += *at == '\n';
    wg_status status = new_node(&self, root);
    if (status == WG_OK)
        status = read_values(&self, *root);
    if (status == WG_OK && (*root)->first && !(*root)->first->next)
        *root = (*root)->first;
    wg_buffer_free(&self.unescaped);
    wg_buffer_free(&self.tidy);
    return status;
}
