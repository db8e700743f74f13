/* The values behind wg_options. edition/options/table.c has a row for each. */
#ifndef WG_CORE_OPTIONS_H
#define WG_CORE_OPTIONS_H

#include "core/report.h"
#include "util/pool.h"

#include <wordgrid/options.h>

enum { WG_ACCENTS_AUTO, WG_ACCENTS_KEEP, WG_ACCENTS_DROP };
enum {
    WG_READ_AUTO,
    WG_READ_WORDS,
    WG_READ_CLUES,
    WG_READ_LINES,
    WG_READ_COLUMNS,
    WG_READ_ROWS,
    WG_READ_GROUPS,
    WG_READ_PASSAGE,
    WG_READ_MODES
};
enum { WG_HIDE_HEADWORD, WG_HIDE_WHOLE };
enum { WG_REPEATS_MERGE, WG_REPEATS_KEEP };
enum { WG_LEVEL_EASY, WG_LEVEL_MEDIUM, WG_LEVEL_HARD, WG_LEVEL_EXPERT, WG_LEVELS };
enum {
    WG_FILLER_AUTO,
    WG_FILLER_NATURAL,
    WG_FILLER_UNIFORM,
    WG_FILLER_DECOYS,
    WG_FILLER_OWN,
    WG_FILLER_NONE
};
enum { WG_TURNS_ANY, WG_TURNS_SQUARE, WG_TURNS_ONE };
enum { WG_MISSING_NONE, WG_MISSING_VOWELS };
enum { WG_PLACEMENT_WOVEN, WG_PLACEMENT_APART, WG_PLACEMENT_EVEN, WG_PLACEMENT_RANDOM };
enum { WG_MESSAGE_EXACT, WG_MESSAGE_FIRST };
enum { WG_FORMAT_TEXT, WG_FORMAT_JSON, WG_FORMAT_CODE };
enum { WG_KEY_PAGE, WG_KEY_NONE, WG_KEY_ONLY };
enum { WG_LIST_WORDS, WG_LIST_CLUES, WG_LIST_BOTH, WG_LIST_NONE, WG_LIST_ANAGRAMS };
enum { WG_SUPPORT_FIRST_LETTERS = 1, WG_SUPPORT_EXAMPLE = 2, WG_SUPPORT_WORD_BANK = 4 };
enum { WG_DEAL_RANDOM, WG_DEAL_ALL };
enum { WG_PAPER_A4, WG_PAPER_LETTER };
enum { WG_CASE_AUTO, WG_CASE_UPPER, WG_CASE_LOWER };

enum { WG_PART_PAGE, WG_PART_GRID };
enum { WG_STOCK_WHITE, WG_STOCK_CREAM };
enum {
    WG_MOST_OPTIONS = 104,
    WG_MOST_LEVELS = 8,
    WG_MOST_KEYS_PER_PAGE = 12,
    WG_LARGEST_LETTER = 72
};

/* Some levels, or a number for each. */
typedef struct wg_levels {
    int count, at[WG_MOST_LEVELS];
} wg_levels;

/* A size of 0 by 0 is left to the engine: comfortable, or else tight. */
typedef struct wg_size {
    int width, height;
    bool tight;
} wg_size;

enum { WG_MOST_PIXELS = 64 * 1000 * 1000 };

typedef struct wg_image {
    const char *uri;   /* or NULL. It comes first, as the text of its option. */
    int width, height; /* in pixels; 0 if the host doesn't tell */
} wg_image;

typedef struct wg_chosen_colour {
    bool is_given;
    uint32_t value; /* 0xRRGGBB */
} wg_chosen_colour;

/* An option that wasn't given has the preset of its row, or else is NULL or 0. */
struct wg_options {
    wg_pool pool;
    const wg_text_services *services;
    wg_audience audience;
    /* Refuses a bad value of an option, for a list that has its own. It may be NULL. */
    wg_status (*check)(const char *name, const char *value, wg_report *report);
    wg_collator *collate;       /* or NULL */
    wg_image_sizer *size_image; /* or NULL */
    wg_qr_encoder *encode_qr;   /* or NULL */
    /* Appends the data URI of an image that own-pictures names by its path. It may be NULL. */
    wg_status (*load_picture)(const char *path, wg_buffer *uri, wg_error *error);
    const char *given[WG_MOST_OPTIONS]; /* by row: the text that it was set to, or NULL */

    /* reading lists */
    const char *language, *fallback_title, *column, *clue_column, *separator, *roles,
        *clue_language, *graphemes, *own_pictures;
    const char *locale; /* its variety of a language, such as "en-GB"; or NULL */
    int accents, hide, read, repeats, split, explain, skip_bad;

    /* making */
    int kind; /* its index in the table of kinds */
    uint64_t seed, count, first;
    int effort;
    wg_size size;
    int fit;             /* the side that a comfortable size stays within, if the words allow */
    wg_size room;        /* what the edition finds that the list leaves of a page, or 0 */
    uint64_t most_pages; /* that its book is likely to have, or 0 */
    wg_size usual;       /* of the other grids of its book, or 0 */
    wg_levels levels, picks;
    int filler, placement, message_fit, missing, bonus, turns;
    unsigned directions; /* a bit for each */
    const char *title, *message, *mask, *block, *avoid, *span;
    int shape; /* 0 for a square, or 1 more than its index among the outlines */
    int no_block;
    int scrambles;  /* of the classic sort, or 0 */
    int difficulty; /* 1 more than the level that it stands for, or 0 */
    int deal, mystery;
    int lesson; /* from 1, or 0 */
    int daily;  /* a date, as the number YYYYMMDD */

    /* writing */
    int format, key, list, letter_case, numbered, sort, pictures, no_hints;
    unsigned support;

    /* printing */
    int paper, large_print, letter_size, bold, list_capitals, style, per_page, keys_per_page, part;
    const char *font, *footer, *qr, *label_language, *users_language;
    wg_image logo;
    const char *labels; /* a line for each time that it was set */

    /* a book */
    int book, facing, stock, avoid_repeats;
    unsigned mix;     /* a bit for each sort of puzzle that takes a turn */
    int cover_design; /* its index among the option's values */
    wg_chosen_colour cover_colour;
    const char *trim, *book_title, *subtitle, *author, *copyright, *isbn, *front, *back, *art,
        *blurb;
    wg_image cover_image;
};

/* The puzzle of a day has its date for a seed. */
static inline uint64_t wg_seed_of(const wg_options *options)
{
    return options->daily ? (uint64_t)options->daily : options->seed;
}

#endif
