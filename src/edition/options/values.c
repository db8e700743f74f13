#include "edition/options/values.h"

#include "core/grid.h"
#include "edition/book/cover/design.h"
#include "layout/labels.h"
#include "layout/paper.h"
#include "puzzle/kinds.h"
#include "scramble/make/lesson.h"
#include "util/buffer.h"
#include "util/number.h"
#include "words/letters/variety.h"
#include "words/pictures.h"

#include <stdlib.h>
#include <wordgrid/search.h>

_Static_assert(WG_MAX_GRID == 1024 && WG_MAX_WORDS == 200000 && WG_MAX_SCRAMBLES == 100000 &&
                   WG_MAX_BOARD == 64 && WG_MAX_INPUT == 16 << 20,
               "messages and the docs spell these out");

static const char *listed_choice(const wg_option_row *row, size_t index)
{
    const wg_listed_choice *choice = row->choices;
    for (; index > 0 && choice->value; index--)
        choice++;
    return choice->value;
}

static const char *switch_choice(const wg_option_row *row, size_t index)
{
    (void)row;
    return index == 0 ? "no" : index == 1 ? "yes" : NULL;
}

static const char *kind_choice(const wg_option_row *row, size_t index)
{
    (void)row;
    return wg_kind_at(index) ? wg_kind_at(index)->name : NULL;
}

static const char *language_choice(const wg_option_row *row, size_t index)
{
    (void)row;
    size_t count = 0;
    while (wg_language_tag(count))
        count++;
    return index < count ? wg_language_tag(index) : wg_variety_at(index - count);
}

static const char *shape_choice(const wg_option_row *row, size_t index)
{
    (void)row;
    return index ? wg_shape_name(index - 1) : "square";
}

static const char *style_choice(const wg_option_row *row, size_t index)
{
    (void)row;
    return wg_style_at(index) ? wg_style_at(index)->name : NULL;
}

static const char *design_choice(const wg_option_row *row, size_t index)
{
    (void)row;
    return wg_design_name(index);
}

static bool parse_choice(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)pool;
    const char *name;
    for (size_t i = 0; (name = row->type->choice(row, i)); i++)
        if (wg_equals_ignoring_case(name, value)) {
            *(int *)field =
                row->choices && row->choices[i].number ? row->choices[i].number : (int)i;
            return true;
        }
    return false;
}

static const char *lesson_choice(const wg_option_row *row, size_t index)
{
    (void)row;
    return wg_lesson_at(index) ? wg_lesson_at(index)->name : NULL;
}

static bool parse_lesson(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    bool is_known = parse_choice(row, value, field, pool);
    *(int *)field += is_known;
    return is_known;
}

static bool parse_large_count(const wg_option_row *row, const char *value, void *field,
                              wg_pool *pool)
{
    (void)pool;
    uint64_t count;
    if (!wg_parse_number(value, &count) || count < 1 || count > row->most)
        return false;
    *(uint64_t *)field = count;
    return true;
}

static bool parse_count(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)pool;
    int count;
    if (!wg_read_count(&value, (int)row->most, &count) || *value)
        return false;
    *(int *)field = count;
    return true;
}

static bool parse_points(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    int points;
    return parse_count(row, value, &points, pool) && points >= WG_LEAST_TYPE &&
           parse_count(row, value, field, pool);
}

static bool parse_seed(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)row, (void)pool;
    return wg_parse_number(value, field);
}

static bool parse_size(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)row, (void)pool;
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

/* Copies the next item of a list such as "E, S", and steps over it. False at the end. */
static bool read_item(const char **at, wg_short_text *item)
{
    *at += strspn(*at, ", ");
    size_t size = strcspn(*at, ", ");
    *item = wg_excerpt_bytes(*at, size);
    *at += size;
    return size > 0;
}

static bool parse_directions(const wg_option_row *row, const char *value, void *field,
                             wg_pool *pool)
{
    (void)row, (void)pool;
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

static bool parse_several(const wg_option_row *row, const char *value, wg_levels *field,
                          const wg_option_type *of_each)
{
    wg_levels all = {0};
    for (wg_short_text item; read_item(&value, &item);)
        if (all.count == WG_MOST_LEVELS ||
            !of_each->parse(row, item.text, &all.at[all.count++], NULL))
            return false;
    if (all.count)
        *field = all;
    return all.count > 0;
}

static bool parse_levels(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)pool;
    return parse_several(row, value, field, &wg_takes_choice);
}

static bool parse_counts(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)pool;
    return parse_several(row, value, field, &wg_takes_count);
}

/* Each is a bit. An empty list takes back those of a saved puzzle. */
static bool parse_choices(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    int all = 0;
    for (wg_short_text item; read_item(&value, &item);) {
        int bit;
        if (!parse_choice(row, item.text, &bit, pool))
            return false;
        all |= bit;
    }
    *(unsigned *)field = (unsigned)all;
    return true;
}

static bool parse_colour(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)row, (void)pool;
    enum { DIGITS = 6 };
    value += *value == '#';
    if (strlen(value) != DIGITS || strspn(value, "0123456789abcdefABCDEF") != DIGITS)
        return false;
    *(wg_chosen_colour *)field = (wg_chosen_colour){true, (uint32_t)strtoul(value, NULL, 16)};
    return true;
}

static bool parse_date(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)row, (void)pool;
    return wg_parse_date(value, field);
}

static bool parse_text(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)row;
    size_t size = strlen(value);
    if (size > WG_MAX_INPUT || wg_utf8_valid_prefix(value, size) < size)
        return false;
    const char *copy = pool ? wg_pool_string(pool, value) : value;
    if (copy)
        *(const char **)field = copy;
    return copy != NULL;
}

static bool parse_pages(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    enum { LONGEST = 4 << 20 }; /* which is more than the thickest paperback holds */
    return strlen(value) <= LONGEST && parse_text(row, value, field, pool);
}

static bool parse_graphemes(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    return wg_are_graphemes(wg_span_of(value)) && parse_text(row, value, field, pool);
}

static bool parse_language(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    const wg_language *language;
    return wg_language_find(value, &language, NULL) == WG_OK && parse_text(row, value, field, pool);
}

/* Any will do, since it comes from the user's system. */
static bool parse_locale(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    (void)row, (void)pool;
    *(const char **)field = wg_regional_variety(value);
    return true;
}

/* Likewise. English, and any that wordgrid lacks, leave the field empty. */
static bool parse_users_language(const wg_option_row *row, const char *value, void *field,
                                 wg_pool *pool)
{
    (void)row, (void)pool;
    const wg_language *language;
    wg_language_find(value, &language, NULL);
    *(const char **)field = language && strcmp(language->tag, "en") != 0 ? language->tag : NULL;
    return true;
}

static bool parse_trim(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    wg_point size;
    return wg_parse_trim(value, &size) && parse_text(row, value, field, pool);
}

static bool parse_image(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    return wg_is_image_uri(value) && parse_text(row, value, field, pool);
}

/* Ten digits weighed 10 down to 1 add up to a multiple of 11; thirteen weighed 1, 3, 1… to one
 * of 10. */
static bool parse_address(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    wg_span rest = wg_span_of(value);
    bool is_good = (wg_span_skip(&rest, "https://") || wg_span_skip(&rest, "http://")) && rest.size;
    while (is_good && rest.size) {
        uint32_t c = wg_span_next(&rest);
        is_good = !wg_is_control(c) && !wg_is_space(c);
    }
    return is_good && parse_text(row, value, field, pool);
}

static bool parse_isbn(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    enum { SHORT = 10, LONG = 13 };
    int count = 0, short_sum = 0, long_sum = 0;
    for (const char *at = value; *at && count <= LONG; at++) {
        bool is_ten = wg_ascii_upper(*at) == 'X' && count == SHORT - 1 && !at[1];
        if (*at == '-' || *at == ' ')
            continue;
        if (!wg_is_digit(*at) && !is_ten)
            return false;
        short_sum += (SHORT - count) * (is_ten ? 10 : *at - '0');
        long_sum += (count++ % 2 ? 3 : 1) * (*at - '0');
    }
    bool is_right = count == SHORT ? short_sum % 11 == 0 : count == LONG && long_sum % 10 == 0;
    return is_right && parse_text(row, value, field, pool);
}

/* Each setting adds its lines to the field. */
static bool parse_label(const wg_option_row *row, const char *value, void *field, wg_pool *pool)
{
    const char *earlier = *(const char **)field;
    wg_span rest = wg_span_of(value);
    do {
        wg_span line = wg_span_cut(&rest, "\n");
        if (!wg_span_has(line, "=") || !wg_is_label(wg_span_cut(&line, "=")))
            return false;
    } while (rest.size);
    wg_buffer lines = {0};
    wg_buffer_format(&lines, "%s%s%s", earlier ? earlier : "", earlier ? "\n" : "", value);
    pool->failed |= lines.failed;
    bool parsed = !lines.failed && parse_text(row, lines.data, field, pool);
    wg_buffer_free(&lines);
    return parsed;
}

#define ONE_OF "bad-value.choice value=%s choices=%s"
#define COUNT "bad-value.count value=%s limit=%s"

const wg_option_type wg_takes_choice = {parse_choice, ONE_OF, .choice = listed_choice};
const wg_option_type wg_takes_switch = {parse_choice, ONE_OF, .choice = switch_choice,
                                        .input = "switch"};
const wg_option_type wg_takes_kind = {parse_choice, ONE_OF, .choice = kind_choice};
const wg_option_type wg_takes_shape = {parse_choice, ONE_OF, .choice = shape_choice};
const wg_option_type wg_takes_language = {parse_language, ONE_OF, .choice = language_choice,
                                          .holds_text = true};
const wg_option_type wg_takes_locale = {.parse = parse_locale};
const wg_option_type wg_takes_users_language = {.parse = parse_users_language};
const wg_option_type wg_takes_style = {parse_choice, ONE_OF, .choice = style_choice};
const wg_option_type wg_takes_lesson = {parse_lesson, ONE_OF, .choice = lesson_choice};
const wg_option_type wg_takes_levels = {parse_levels, "bad-value.levels value=%s choices=%s",
                                        .choice = listed_choice};
const wg_option_type wg_takes_choices = {parse_choices, "bad-value.levels value=%s choices=%s",
                                         .choice = listed_choice, .input = "choices"};
const wg_option_type wg_takes_counts = {.parse = parse_counts,
                                        "bad-value.counts value=%s limit=%s"};
const wg_option_type wg_takes_graphemes = {parse_graphemes, "bad-value.graphemes value=%s",
                                           .holds_text = true};
const wg_option_type wg_takes_image = {parse_image, "bad-value.image", .holds_text = true,
                                       .input = "image"};
const wg_option_type wg_takes_isbn = {parse_isbn, "bad-value.isbn value=%s", .holds_text = true};
const wg_option_type wg_takes_address = {parse_address, "bad-value.address value=%s",
                                         .holds_text = true, .input = "address"};
const wg_option_type wg_takes_count = {parse_count, COUNT, .input = "number"};
const wg_option_type wg_takes_large_count = {parse_large_count, COUNT, .input = "number"};
const wg_option_type wg_takes_points = {parse_points, "bad-value.points value=%s limit=%s",
                                        .input = "number"};
const wg_option_type wg_takes_seed = {.parse = parse_seed, "bad-value.seed value=%s"};
const wg_option_type wg_takes_size = {.parse = parse_size, "bad-value.size value=%s"};
const wg_option_type wg_takes_directions = {.parse = parse_directions,
                                            "bad-value.directions value=%s"};
const wg_option_type wg_takes_date = {.parse = parse_date, "bad-value.date value=%s"};
const wg_option_type wg_takes_text = {parse_text, "bad-value.text limit=16", .holds_text = true};
const wg_option_type wg_takes_pages = {parse_pages, "bad-value.text limit=4", .holds_text = true,
                                       .input = "pages"};
const wg_option_type wg_takes_paragraphs = {parse_pages, "bad-value.text limit=4",
                                            .holds_text = true, .input = "paragraphs"};
const wg_option_type wg_takes_images = {parse_text, "bad-value.image", .holds_text = true,
                                        .input = "images"};
const wg_option_type wg_takes_design = {parse_choice, ONE_OF, .choice = design_choice};
const wg_option_type wg_takes_colour = {parse_colour, "bad-value.color value=%s", .input = "color"};
const wg_option_type wg_takes_label = {parse_label, "bad-value.label value=%s choices=%s",
                                       .holds_text = true};
const wg_option_type wg_takes_trim = {parse_trim, "bad-value.trim value=%s", .holds_text = true};

wg_status wg_refuse_value(const wg_option_row *row, const char *value, wg_report *report)
{
    const wg_option_type *type = row->type;
    wg_buffer allowed = {0};
    if (row->most)
        wg_buffer_put_number(&allowed, row->most);
    for (size_t i = 0; type->choice && type->choice(row, i); i++)
        wg_buffer_format(&allowed, "%s%s", i ? ", " : "", type->choice(row, i));
    if (type == &wg_takes_label)
        wg_write_label_names(&allowed);
    wg_status status = WG_FAIL_OPTION(&report->error, WG_BAD_INPUT, row->shown.name, type->refusal,
                                      wg_excerpt(value).text, wg_buffer_text(&allowed));
    report->names_option = true;
    wg_buffer_free(&allowed);
    return status;
}
