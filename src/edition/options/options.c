#include "edition/options/options.h"

#include "edition/options/table.h"
#include "layout/style.h"
#include "puzzle/kinds.h"
#include "util/buffer.h"

static void *field_of(wg_options *options, const wg_option_row *row)
{
    return (char *)options + row->offset;
}

const char *wg_options_given(const wg_options *options, const char *name)
{
    return options->given[wg_option_row_named(name) - wg_option_table];
}

static const char *default_among(const wg_setting *defaults, const char *name, const char *usual)
{
    for (; defaults && defaults->name; defaults++)
        if (strcmp(defaults->name, name) == 0)
            return defaults->value;
    return usual;
}

/* What another option decides, or else the chosen style's default, the kind's, or the table's. It
 * needs no memory. */
static void restore_default(wg_options *options, const wg_option_row *row)
{
    const char *name = row->shown.name;
    const char *value = default_among(
        wg_style_at((size_t)options->style)->defaults, name,
        default_among(wg_kind_at((size_t)options->kind)->defaults, name, row->shown.preset));
    if (row->shown.follows && wg_options_given(options, row->shown.follows))
        value = wg_options_given(options, row->shown.follows);
    if (row->yields_to && wg_options_given(options, row->yields_to))
        value = NULL;
    memset(field_of(options, row), 0, row->size);
    if (value)
        row->type->parse(row, value, field_of(options, row), NULL);
}

/* Some rows share a field, which has its default only if none of them is given. */
static bool is_field_given(const wg_options *options, const wg_option_row *row)
{
    for (const wg_option_row *other = wg_option_table; other->shown.name; other++)
        if (other->offset == row->offset && options->given[other - wg_option_table])
            return true;
    return false;
}

static void restore_defaults(wg_options *options)
{
    for (const wg_option_row *row = wg_option_table; row->shown.name; row++)
        if (row->shown.preset && !is_field_given(options, row))
            restore_default(options, row);
    for (size_t i = 0; wg_style_at(i); i++)
        for (const wg_setting *own = wg_style_at(i)->defaults; own && own->name; own++)
            if (!is_field_given(options, wg_option_row_named(own->name)))
                restore_default(options, wg_option_row_named(own->name));
}

wg_options *wg_options_copy(const wg_options *options)
{
    wg_options *copy = wg_pool_new_owner(sizeof *copy);
    if (!copy)
        return NULL;
    wg_pool pool = copy->pool;
    *copy = *options;
    copy->pool = pool;
    for (size_t i = 0; wg_option_table[i].shown.name; i++) {
        copy->given[i] = wg_pool_string(&copy->pool, options->given[i]);
        if (wg_option_table[i].type->holds_text && options->given[i])
            *(const char **)field_of(copy, &wg_option_table[i]) = copy->given[i];
    }
    if (!copy->pool.failed)
        return copy;
    wg_options_free(copy);
    return NULL;
}

wg_options wg_options_borrow(const wg_options *options)
{
    wg_options borrowed = *options;
    borrowed.pool = (wg_pool){0};
    return borrowed;
}

void wg_options_collate_with(wg_options *options, wg_collator *collate)
{
    options->collate = collate;
}

void wg_options_size_images_with(wg_options *options, wg_image_sizer *size_image)
{
    options->size_image = size_image;
}

void wg_options_encode_qr_with(wg_options *options, wg_qr_encoder *encode_qr)
{
    options->encode_qr = encode_qr;
}

void wg_options_free(wg_options *options)
{
    if (options)
        wg_pool_free(&options->pool);
}

static wg_status check(const char *name, const char *value, wg_report *report)
{
    const wg_option_row *row = wg_option_row_named(name);
    wg_options trial = {0};
    bool is_good = row->type->parse(row, value, field_of(&trial, row), &trial.pool);
    bool failed = trial.pool.failed;
    wg_pool_free(&trial.pool);
    return is_good  ? WG_OK
           : failed ? WG_OUT_OF_MEMORY(&report->error)
                    : wg_refuse_value(row, value, report);
}

wg_options *wg_options_new(const wg_text_services *services)
{
    wg_options *options = wg_pool_new_owner(sizeof *options);
    if (options) {
        options->services = services;
        options->check = check;
        restore_defaults(options);
    }
    return options;
}

static void forget(wg_options *options, const wg_option_row *row)
{
    for (const wg_option_row *other = wg_option_table; other->shown.name; other++)
        if (other->offset == row->offset)
            options->given[other - wg_option_table] = NULL;
    memset(field_of(options, row), 0, row->size);
}

/* A value that the row names is kept in the row's own spelling. */
static const char *text_to_keep(wg_options *options, const wg_option_row *row, const char *value)
{
    if (row->type->holds_text)
        return *(const char **)field_of(options, row);
    const char *name;
    for (size_t i = 0; row->type->choice && (name = row->type->choice(row, i)); i++)
        if (wg_equals_ignoring_case(name, value))
            return name;
    return wg_pool_string(&options->pool, value);
}

static bool parse(wg_options *options, const wg_option_row *row, const char *value)
{
    if (row->type != &wg_takes_image || !options->size_image)
        return row->type->parse(row, value, field_of(options, row), &options->pool);
    wg_image image = {0};
    if (!row->type->parse(row, value, &image, &options->pool) ||
        !options->size_image(value, &image.width, &image.height) ||
        (int64_t)image.width * image.height > WG_MOST_PIXELS)
        return false;
    *(wg_image *)field_of(options, row) = image;
    return true;
}

static wg_status set(wg_options *options, const char *name, const char *value, wg_report *report)
{
    const wg_option_row *row = wg_option_row_named(name);
    if (!row)
        return WG_REFUSE(report, WG_BAD_INPUT, "bad-option.unknown name=%s", wg_excerpt(name).text);
    options->pool.failed = false;
    if (!value)
        forget(options, row);
    else if (parse(options, row, value))
        options->given[row - wg_option_table] = text_to_keep(options, row, value);
    else
        return options->pool.failed ? WG_OUT_OF_MEMORY(&report->error)
                                    : wg_refuse_value(row, value, report);
    restore_defaults(options); /* which follow the kind and the style */
    return options->pool.failed ? WG_OUT_OF_MEMORY(&report->error) : WG_OK;
}

wg_status wg_options_set(wg_options *options, const char *name, const char *value, wg_error *error)
{
    wg_report report = {0};
    wg_status status = set(options, name, value, &report);
    return wg_report_end(&report, status, options->audience, error);
}

void wg_options_listen(wg_options *options, wg_listener *listener, void *context)
{
    options->audience = (wg_audience){listener, context};
}
