/* The host turns Markdown into HTML, whose tags are then walked. */
#include "words/text/prose.h"

#include "core/host.h"
#include "util/buffer.h"
#include "words/text/html.h"
#include "words/text/tidy.h"

#include <stdlib.h>

enum { DEEPEST = 6, SHORT_LINE = 50 };

typedef struct walker {
    wg_pool *pool;
    wg_prose prose;
    wg_prose_block block; /* that is open */
    wg_buffer run;
    int stressed, slanted, depth;
    int numbers[DEEPEST + 1]; /* by depth: of the last item, or WG_BULLET */
    size_t line;              /* the characters of the source's line so far */
    uint32_t last;            /* of the block, or 0 */
    wg_span link;
} walker;

static void end_run(walker *self)
{
    wg_prose_block *block = &self->block;
    wg_run *runs = self->run.size
                       ? wg_pool_grow(self->pool, block->runs, block->run_count, sizeof *runs)
                       : NULL;
    const char *text = runs ? wg_pool_string(self->pool, wg_buffer_text(&self->run)) : NULL;
    if (text) {
        block->runs = runs;
        runs[block->run_count++] = (wg_run){text, (self->stressed > 0 ? WG_STRESSED : 0U) |
                                                      (self->slanted > 0 ? WG_SLANTED : 0U)};
    }
    self->run.size = 0;
}

/* An item keeps its marker until it has some text. */
static void end_block(walker *self, bool is_tight)
{
    end_run(self);
    wg_prose_block next = {.depth = WG_MIN(self->depth, DEEPEST), .is_tight = is_tight};
    bool is_empty = !self->block.run_count && self->block.type == WG_TEXT_BLOCK;
    wg_prose_block *all =
        is_empty ? NULL : wg_pool_grow(self->pool, self->prose.at, self->prose.count, sizeof *all);
    if (all)
        (self->prose.at = all)[self->prose.count++] = self->block;
    next.item = is_empty ? self->block.item : 0;
    next.is_tight &= !is_empty || self->block.is_tight;
    self->block = next;
    self->line = self->last = 0;
}

static void add_character(walker *self, uint32_t c)
{
    c = c == '\t' ? ' ' : c;
    if (c != ' ' || (self->last && self->last != ' '))
        wg_buffer_put_code_point(&self->run, self->last = c);
    self->line++;
}

static void end_line(walker *self, wg_span rest)
{
    if (!self->last)
        return;
    if (self->block.type == WG_TEXT_BLOCK &&
        (self->line < SHORT_LINE || wg_span_first(rest) == U'•'))
        end_block(self, true);
    else
        add_character(self, ' ');
    self->line = 0;
}

static wg_span attribute_of(wg_span tag, const char *opening)
{
    const char *found = wg_span_find(tag, wg_span_of(opening));
    wg_span rest =
        found ? wg_span_between(found + strlen(opening), wg_span_end(tag)) : (wg_span){0};
    return wg_span_cut(&rest, "\"");
}

/* Without its entities and percent signs. */
static const char *address_of(walker *self, wg_span address)
{
    wg_buffer plain = {0};
    while (address.size) {
        char digits[3] = "", *end = digits;
        if (address.size > 2 && *address.text == '%')
            memcpy(digits, address.text + 1, 2);
        char byte = (char)strtoul(digits, &end, 16);
        wg_markup entity = *address.text == '&' ? wg_skip_markup(&address) : (wg_markup){0};
        if (end == digits + 2) {
            wg_buffer_append(&plain, &byte, 1);
            address = wg_span_after(address, 3);
        } else {
            wg_buffer_put_code_point(&plain,
                                     entity.character ? entity.character : wg_span_next(&address));
        }
    }
    const char *text = wg_buffer_text(&plain),
               *kept = wg_pool_copy(self->pool, text, wg_utf8_valid_prefix(text, strlen(text)));
    self->pool->failed |= plain.failed;
    wg_buffer_free(&plain);
    return kept ? kept : "";
}

/* Paper needs the address, unless that is the link's text. */
static void end_link(walker *self)
{
    const char *address = address_of(self, self->link);
    wg_span sought = wg_span_of(address);
    wg_span_skip(&sought, "mailto:");
    if (sought.size && *address != '#' &&
        !wg_span_find(wg_span_of(wg_buffer_text(&self->run)), sought)) {
        const char *tidy = wg_tidy_line(self->pool, sought.text);
        wg_buffer_format(&self->run, " (%s)", tidy ? tidy : "");
    }
    self->link = (wg_span){0};
}

static void put_alone(walker *self, wg_block_type type, const char *name)
{
    end_block(self, false);
    self->block.type = type;
    self->block.name = name;
    end_block(self, false);
}

static void take_block_tag(walker *self, wg_markup markup, wg_span whole)
{
    bool is_list = wg_is_among(markup.tag, "ul ol"), is_line = wg_is_among(markup.tag, "br li tr");
    if (is_list || wg_is_among(markup.tag, "blockquote"))
        self->depth = WG_MAX(0, self->depth + (markup.is_end ? -1 : 1));
    end_block(self, is_line || (is_list && self->depth > !markup.is_end));
    int *number = &self->numbers[self->block.depth];
    if (markup.is_end)
        return;
    wg_span start = attribute_of(whole, " start=\"");
    if (is_list)
        *number = *markup.tag.text == 'u' ? WG_BULLET
                  : start.size            ? (uint16_t)(strtol(start.text, NULL, 10) - 1)
                                          : 0;
    if (wg_is_among(markup.tag, "li"))
        self->block.item = *number == WG_BULLET ? WG_BULLET : ++*number;
    if (wg_is_among(markup.tag, "h1 h2 h3 h4 h5 h6"))
        self->block = (wg_prose_block){WG_HEADING_BLOCK, .rank = markup.tag.text[1] - '0'};
}

static void take_tag(walker *self, wg_markup markup, wg_span whole)
{
    if (wg_is_among(markup.tag, "strong b em i")) {
        end_run(self);
        *(wg_is_among(markup.tag, "em i") ? &self->slanted : &self->stressed) +=
            markup.is_end ? -1 : 1;
    } else if (wg_is_among(markup.tag, "img")) {
        put_alone(self, WG_PICTURE_BLOCK, address_of(self, attribute_of(whole, " src=\"")));
    } else if (wg_is_among(markup.tag, "hr")) {
        put_alone(self, WG_RULE_BLOCK, NULL);
    } else if (wg_is_among(markup.tag, "a")) {
        end_link(self);
        self->link = attribute_of(whole, " href=\"");
    } else if (wg_is_among(markup.tag, "td th")) {
        wg_buffer_put(&self->run, self->last && !markup.is_end ? "· " : "");
        self->line = SHORT_LINE; /* so that the row goes on */
    } else if (markup.character) {
        take_block_tag(self, markup, whole);
    }
}

wg_prose wg_read_prose(wg_pool *pool, const char *markdown)
{
    walker self = {.pool = pool};
    wg_buffer tidy = {0}, html = {0};
    if (markdown) {
        wg_tidy(wg_span_of(markdown), &tidy);
        wg_host_markdown(wg_span_of(wg_buffer_text(&tidy)), &html);
        tidy.size = 0;
        wg_tidy(wg_span_of(wg_buffer_text(&html)), &tidy); /* as an entity may stand for anything */
    }
    for (wg_span rest = wg_span_of(wg_buffer_text(&tidy)); rest.size && !pool->failed;) {
        const char *start = rest.text;
        wg_markup markup = wg_skip_markup(&rest);
        if (markup.tag.size)
            take_tag(&self, markup, wg_span_between(start, rest.text));
        else if (!markup.is_there && wg_span_skip(&rest, "\n"))
            end_line(&self, rest);
        else
            add_character(&self, markup.is_there ? markup.character : wg_span_next(&rest));
    }
    end_block(&self, false);
    pool->failed |= tidy.failed || html.failed || self.run.failed;
    wg_buffer_free(&tidy);
    wg_buffer_free(&html);
    wg_buffer_free(&self.run);
    return pool->failed ? (wg_prose){0} : self.prose;
}
