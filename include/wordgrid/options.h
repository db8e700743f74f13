/* The table of options, for building a form, a menu or a page of help. */
#ifndef WORDGRID_OPTIONS_H
#define WORDGRID_OPTIONS_H

#include <wordgrid/core.h>

/* The groups of options. */
#define WG_GROUP_WORDS "The words"
#define WG_GROUP_PUZZLES "The puzzles"
#define WG_GROUP_BOOK "The book"
#define WG_GROUP_LOOK "The look"
#define WG_GROUP_OUTPUT "The output"

/* What a saved puzzle keeps of an option, among its looks. */
typedef enum wg_keeping {
    WG_NOT_KEPT,
    WG_KEPT_BY_EACH, /* it may differ within a document */
    WG_KEPT_FOR_ALL,
    WG_KEPT_BY_FIRST /* for all, but it is so large that only a document's first puzzle has it */
} wg_keeping;

/* A later release may add fields at the end. */
typedef struct wg_option {
    const char *name;
    const char *value;    /* such as "N"; "" if its choices say it all, and NULL for a switch */
    const char *preset;   /* its default, or NULL */
    const char *commands; /* that take it as a flag, with spaces between */
    const char *help;
    const char *group; /* the heading that it comes under in a page of help */
    wg_keeping keeping;

    /* For a form. Any may be NULL. */
    const char *start;   /* a gentler value than the default, for a form or a menu to start on */
    const char *kinds;   /* the only kinds of puzzle that it bears on, with spaces between */
    const char *follows; /* the switch whose value is its default */
} wg_option;

/* From 0; NULL after the last. */
WG_API const wg_option *wg_option_at(size_t index);

/* NULL if there is none of that name. */
WG_API const wg_option *wg_option_named(const char *name);

/* How it is best given: "switch", "choice", "choices" (any of them, with commas between),
 * "number", "color", "text", "address", "paragraphs", "pages", "image" or "images" (each with a
 * name). */
WG_API const char *wg_option_input(const wg_option *option);

typedef struct wg_choice {
    const char *value;
    const char *label; /* for a menu */
    const char *help;  /* a sentence, or "" */
} wg_choice;

/* The values that an option of that table names, from 0. After the last, `value` is NULL. */
WG_API wg_choice wg_option_choice(const wg_option *option, size_t index);

/* The defaults that a style gives other options, up to one with no name. It is NULL if there are
 * none. */
WG_API const wg_setting *wg_style_defaults(const char *style);

/* Compares two words by the alphabet of a language, as strcmp does by bytes. */
typedef int wg_collator(const char *language, const char *first, const char *second);

/* Gives the option sort its order. Without this, it goes by the characters' numbers. */
WG_API void wg_options_collate_with(wg_options *options, wg_collator *collate);

/* Gives the size in pixels of the image in a data URI, the right way up. False if it is damaged. */
typedef bool wg_image_sizer(const char *uri, int *width, int *height);

/* It is asked whenever the option logo or cover-image is set afterwards. Without it, a logo is
 * centred in a box of the usual shape, and no image is found to be damaged, vast or coarse. */
WG_API void wg_options_size_images_with(wg_options *options, wg_image_sizer *size_image);

enum { WG_MAX_QR_SIDE = 177 };

/* Writes the modules of a QR code of the text, row by row: 1 for dark and 0 for light. There is
 * room for the largest code. Returns how many make a side, or 0 if the text is too long. */
typedef int wg_qr_encoder(const char *text, unsigned char *modules);

/* Without this, the option qr leaves its corner of a sheet empty. */
WG_API void wg_options_encode_qr_with(wg_options *options, wg_qr_encoder *encode_qr);

#endif
