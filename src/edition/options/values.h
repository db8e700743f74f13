/* The types of value that options take, and the row that declares an option. */
#ifndef WG_EDITION_OPTIONS_VALUES_H
#define WG_EDITION_OPTIONS_VALUES_H

#include "core/options.h"

#include <wordgrid/options.h>

typedef struct wg_option_row wg_option_row;

typedef struct wg_option_type {
    /* Stores the value in the field, or returns false. A default is not copied, and has no pool. */
    bool (*parse)(const wg_option_row *row, const char *value, void *field, wg_pool *pool);
    /* The message for a bad value. It is given that, and then the choices or the limit. */
    const char *refusal;
    /* NULL if it names no values. It gives NULL after the last. */
    const char *(*choice)(const wg_option_row *row, size_t index);
    bool holds_text;   /* in the pool of the options */
    const char *input; /* as wg_option_input gives it; NULL for plain text or a choice */
} wg_option_type;

/* The field holds the choice's index, unless it has a `number`. One with no value ends them. */
typedef struct wg_listed_choice {
    const char *value;
    int number;
} wg_listed_choice;

struct wg_option_row {
    wg_option shown;
    size_t offset, size; /* of its field in wg_options */
    const wg_option_type *type;
    const wg_listed_choice *choices; /* for wg_takes_choice */
    uint64_t most;                   /* for wg_takes_count and wg_takes_large_count */
    const char *yields_to; /* an option that, if it is given, cancels a style's default for this */
};

extern const wg_option_type wg_takes_choice, wg_takes_switch, wg_takes_count, wg_takes_large_count,
    wg_takes_seed, wg_takes_size, wg_takes_directions, wg_takes_date, wg_takes_text, wg_takes_pages,
    wg_takes_kind, wg_takes_language, wg_takes_locale, wg_takes_users_language, wg_takes_shape,
    wg_takes_trim, wg_takes_label, wg_takes_levels, wg_takes_style, wg_takes_lesson, wg_takes_image,
    wg_takes_isbn, wg_takes_address, wg_takes_choices, wg_takes_counts, wg_takes_graphemes,
    wg_takes_points, wg_takes_design, wg_takes_colour, wg_takes_paragraphs, wg_takes_images;

/* Tells what the row takes in its place. */
wg_status wg_refuse_value(const wg_option_row *row, const char *value, wg_report *report);

#endif
