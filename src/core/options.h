/* The values behind wg_options. Each choice lists its default first. */
#ifndef WG_CORE_OPTIONS_H
#define WG_CORE_OPTIONS_H

#include "core/pool.h"

enum { WG_ACCENTS_AUTO, WG_ACCENTS_KEEP, WG_ACCENTS_DROP };
enum { WG_READ_AUTO, WG_READ_WORDS, WG_READ_CLUES, WG_READ_LINES };
enum { WG_REPEATS_MERGE, WG_REPEATS_KEEP };
enum { WG_LEVEL_HARD, WG_LEVEL_EASY, WG_LEVEL_MEDIUM, WG_LEVEL_EXPERT };
enum { WG_FILLER_AUTO, WG_FILLER_NATURAL, WG_FILLER_UNIFORM, WG_FILLER_DECOYS };
enum { WG_PLACEMENT_EVEN, WG_PLACEMENT_RANDOM };
enum { WG_FORMAT_TEXT, WG_FORMAT_JSON };
enum { WG_KEY_PAGE, WG_KEY_NONE, WG_KEY_ONLY };
enum { WG_LIST_WORDS, WG_LIST_CLUES, WG_LIST_NONE };
enum { WG_DEAL_RANDOM, WG_DEAL_ALL };
enum { WG_PAPER_A4, WG_PAPER_LETTER };
enum { WG_CASE_AUTO, WG_CASE_UPPER, WG_CASE_LOWER };

/* A size of 0 by 0 is left to the engine: comfortable, or else tight. */
typedef struct wg_size {
    int width, height;
    bool tight;
} wg_size;

/* A string that wasn't given is NULL, and a number 0, except effort and scrambles. */
struct wg_options {
    wg_pool pool;
    const wg_text_services *services;

    /* reading lists */
    const char *language, *fallback_title;
    int accents, read, repeats;

    /* making */
    uint64_t seed;
    int effort;
    wg_size size;
    int fit; /* the side that a comfortable size stays within, if the words allow */
    int level, filler, placement, pick;
    unsigned directions; /* a bit for each */
    const char *title, *message, *shape, *mask, *block;
    int no_block;
    int scrambles, deal;
    int daily; /* a date, as the number YYYYMMDD */

    /* writing */
    int format, key, list, letter_case, numbered;

    /* printing */
    int paper, large_print, book;
    const char *font, *trim, *book_title, *author;
    const char *labels; /* a line for each time that it was set */
};

/* NULL without memory. */
wg_options *wg_options_copy(const wg_options *options);

#endif
