#include "core/options.h"

#include "core/buffer.h"
#include "core/error.h"
#include "core/grid.h"
#include "core/number.h"
#include "core/utf8.h"

#include <string.h>

typedef struct option option;

/* Stores the value in the field, or returns false. */
typedef bool parser(const option *self, const char *value, void *field, wg_pool *pool);

struct option {
    const char *name;
    size_t offset, size;
    parser *parse;
    const char *takes; /* for a choice, its values in the order of their constants */
    int most;          /* for a count */
};

/* Copies the next item of a list such as "E, S", and steps over it. False at the end. */
static bool read_item(const char **at, wg_short_text *item)
{
    *at += strspn(*at, ", ");
    size_t size = strcspn(*at, ", ");
    *item = wg_excerpt_bytes(*at, size);
    *at += size;
    return size > 0;
}

static bool parse_choice(const option *self, const char *value, void *field, wg_pool *pool)
{
    (void)pool;
    wg_short_text item;
    const char *at = self->takes;
    for (int index = 0; read_item(&at, &item); index++)
        if (wg_equals_ignoring_case(item.text, value)) {
            *(int *)field = index;
            return true;
        }
    return false;
}

static bool parse_count(const option *self, const char *value, void *field, wg_pool *pool)
{
    (void)pool;
    int count;
    if (!wg_read_count(&value, self->most, &count) || *value)
        return false;
    *(int *)field = count;
    return true;
}

static bool parse_seed(const option *self, const char *value, void *field, wg_pool *pool)
{
    (void)self, (void)pool;
    return wg_parse_number(value, field);
}

static bool parse_size(const option *self, const char *value, void *field, wg_pool *pool)
{
    (void)self, (void)pool;
    wg_size size = {.tight = wg_equals_ignoring_case(value, "tight")};
    if (!size.tight && !wg_equals_ignoring_case(value, "auto")) {
        if (!wg_read_count(&value, WG_MAX_GRID, &size.width))
            return false;
        size.height = size.width;
        value += strspn(value, " ");
        if (wg_utf8_contains("xX×", wg_utf8_first(value))) {
            wg_utf8_next(&value, value + strlen(value));
            value += strspn(value, " ");
            if (!wg_read_count(&value, WG_MAX_GRID, &size.height))
                return false;
        }
        if (*value)
            return false;
    }
    *(wg_size *)field = size;
    return true;
}

static bool parse_directions(const option *self, const char *value, void *field, wg_pool *pool)
{
    (void)self, (void)pool;
    unsigned directions = 0;
    for (wg_short_text item; read_item(&value, &item);) {
        int direction = wg_direction_named(item.text);
        if (direction < 0)
            return false;
        directions |= 1U << direction;
    }
    if (directions)
        *(unsigned *)field = directions;
    return directions != 0;
}

static bool parse_text(const option *self, const char *value, void *field, wg_pool *pool)
{
    (void)self;
    size_t size = strlen(value);
    const char *copy = size <= WG_MAX_INPUT && wg_utf8_valid_prefix(value, size) == size
                           ? wg_pool_string(pool, value)
                           : NULL;
    if (copy)
        *(const char **)field = copy;
    return copy != NULL;
}

static bool parse_line(const option *self, const char *value, void *field, wg_pool *pool)
{
    const char *earlier = *(const char **)field;
    wg_buffer lines = {0};
    wg_buffer_format(&lines, "%s%s\n", earlier ? earlier : "", value);
    pool->failed |= lines.failed;
    bool parsed =
        !lines.failed && !strchr(value, '\n') && parse_text(self, lines.data, field, pool);
    wg_buffer_free(&lines);
    return parsed;
}

static bool parse_date(const option *self, const char *value, void *field, wg_pool *pool)
{
    (void)self, (void)pool;
    return wg_parse_date(value, field);
}

static const wg_options defaults = {.effort = 1, .scrambles = 3};

#define FIELD(name) offsetof(wg_options, name), sizeof defaults.name
#define CHOICE(values) parse_choice, values, 0
#define SWITCH CHOICE("no, yes")
#define COUNT(most) parse_count, "a number from 1 to the limit of " #most, most
#define TEXT parse_text, "text in UTF-8, up to the limit of 16 MiB", 0

_Static_assert(WG_MAX_GRID == 1024 && WG_MAX_WORDS == 200000 && WG_MAX_SCRAMBLES == 100000 &&
                   WG_MAX_BOARD == 64 && WG_MAX_INPUT == 16 << 20,
               "the table below, messages and the docs spell these out");

static const option table[] = {
    {"language", FIELD(language), TEXT},
    {"accents", FIELD(accents), CHOICE("auto, keep, drop")},
    {"read", FIELD(read), CHOICE("auto, words, clues, lines")},
    {"repeats", FIELD(repeats), CHOICE("merge, keep")},
    {"fallback-title", FIELD(fallback_title), TEXT},
    {"seed", FIELD(seed), parse_seed, "a number from 0 to 18446744073709551615", 0},
    {"effort", FIELD(effort), COUNT(10000)},
    {"size", FIELD(size), parse_size, "auto, tight, 20 or 17x15, up to the limit of 1024x1024", 0},
    {"fit", FIELD(fit), COUNT(1024)},
    {"level", FIELD(level), CHOICE("hard, easy, medium, expert")},
    {"directions", FIELD(directions), parse_directions, "some of N,NE,E,SE,S,SW,W,NW", 0},
    {"filler", FIELD(filler), CHOICE("auto, natural, uniform, decoys")},
    {"placement", FIELD(placement), CHOICE("even, random")},
    {"pick", FIELD(pick), COUNT(200000)},
    {"title", FIELD(title), TEXT},
    {"message", FIELD(message), TEXT},
    {"shape", FIELD(shape), TEXT},
    {"mask", FIELD(mask), TEXT},
    {"block", FIELD(block), TEXT},
    {"no-block", FIELD(no_block), SWITCH},
    {"scrambles", FIELD(scrambles), COUNT(100000)},
    {"deal", FIELD(deal), CHOICE("random, all")},
    {"daily", FIELD(daily), parse_date, "a date such as 2030-01-31", 0},
    {"format", FIELD(format), CHOICE("text, json")},
    {"key", FIELD(key), CHOICE("page, none, only")},
    {"list", FIELD(list), CHOICE("words, clues, none")},
    {"case", FIELD(letter_case), CHOICE("auto, upper, lower")},
    {"numbered", FIELD(numbered), SWITCH},
    {"paper", FIELD(paper), CHOICE("a4, letter")},
    {"large-print", FIELD(large_print), SWITCH},
    {"font", FIELD(font), TEXT},
    {"label", FIELD(labels), parse_line, "NAME=TEXT, on one line", 0},
    {"book", FIELD(book), SWITCH},
    {"book-title", FIELD(book_title), TEXT},
    {"trim", FIELD(trim), TEXT},
    {"author", FIELD(author), TEXT},
};

static wg_options *shallow_copy(const wg_options *options)
{
    wg_options *copy = wg_pool_new_owner(sizeof *copy);
    if (copy) {
        wg_pool pool = copy->pool;
        *copy = *options;
        copy->pool = pool;
    }
    return copy;
}

wg_options *wg_options_new(const wg_text_services *services)
{
    wg_options *options = shallow_copy(&defaults);
    if (options)
        options->services = services;
    return options;
}

wg_options *wg_options_copy(const wg_options *options)
{
    wg_options *copy = shallow_copy(options);
    if (!copy)
        return NULL;
    for (const option *entry = table; entry < table + WG_COUNT(table); entry++)
        if (entry->parse == parse_text || entry->parse == parse_line) {
            const char **text = (void *)((char *)copy + entry->offset);
            *text = wg_pool_string(&copy->pool, *text);
        }
    if (!copy->pool.failed)
        return copy;
    wg_options_free(copy);
    return NULL;
}

void wg_options_free(wg_options *options)
{
    if (options)
        wg_pool_free(&options->pool);
}

wg_status wg_options_set(wg_options *options, const char *name, const char *value, wg_error *error)
{
    for (const option *entry = table; entry < table + WG_COUNT(table); entry++) {
        if (strcmp(entry->name, name) != 0)
            continue;
        char *field = (char *)options + entry->offset;
        options->pool.failed = false;
        if (!value)
            memcpy(field, (const char *)&defaults + entry->offset, entry->size);
        if (!value || entry->parse(entry, value, field, &options->pool))
            return WG_OK;
        if (options->pool.failed)
            return WG_OUT_OF_MEMORY(error);
        return WG_FAIL_OPTION(error, WG_BAD_INPUT, name, NULL, "--%s can't be \"%s\"; it takes %s",
                              name, wg_excerpt(value).text, entry->takes);
    }
    return WG_FAIL(error, WG_BAD_INPUT, "there is no option \"%s\"", wg_excerpt(name).text);
}
