/* All that the rest of the engine knows of a kind of puzzle. Each kind fills one of these rows, in
 * the kind.c of its folder, and puzzle/kinds.c lists them. A maker, a puzzle and a game are of the
 * kind's own types. */
#ifndef WG_KIND_KIND_H
#define WG_KIND_KIND_H

#include "kind/code.h"
#include "kind/saved.h"
#include "kind/variant.h"
#include "layout/body.h"
#include "layout/items.h"

#include <wordgrid/game.h>

typedef struct wg_facts {
    const char *title; /* or NULL */
    const char *language;
    bool rtl;
    uint64_t number;
    const wg_list *words;  /* that it hides, or NULL */
    const char *how_to[8]; /* the labels of the paragraphs that a book needs; NULL ends them */
    const wg_alphabet *alphabet;
    bool gives_only_lengths; /* of its words, whatever its looks */
} wg_facts;

typedef struct wg_progress {
    const void *puzzle;
    bool begun, won, helped, watched;
} wg_progress;

/* What the puzzles of one list of a book need. */
typedef struct wg_demand {
    const wg_list *list;
    size_t count; /* of its words in each */
    wg_size room; /* that their page has for them, or 0 */
} wg_demand;

enum { WG_MOST_IN_CATEGORY = 3 };

typedef struct wg_kind {
    const char *name;              /* in JSON, and as the option kind */
    char code_letter, game_letter; /* that open its share codes and saved games */
    bool is_hunt;               /* so that its puzzle is a wg_hunt, and its game a wg_hunt_game */
    const wg_setting *daily;    /* the options of the puzzle of a day, or NULL */
    const wg_setting *defaults; /* where they differ from the table's; one of NULL ends them */

    /* Making. If it `joins_lists`, which may be NULL, all the lists of a file make one puzzle. The
     * list may be NULL. The options outlive the maker, which the caller frees even after a failure.
     */
    bool (*joins_lists)(const wg_options *options);
    wg_status (*prepare)(const wg_list *list, const wg_options *options, void **maker,
                         wg_report *report);
    wg_status (*make)(const void *maker, uint64_t number, wg_variant variant, void **puzzle,
                      wg_report *report);
    void (*free_maker)(void *maker);

    /* The one size that best suits all of a book's puzzles of a level, beside that of an easier
     * level or 0. It may be NULL. */
    wg_size (*usual_size)(const wg_demand *demands, size_t count, int level, wg_size easier);

    /* Sets. If a maker `has_plenty`, no two of its puzzles will ever be the same. Otherwise their
     * `digest` tells, and `advise_variety` adds the ways to have more. */
    bool (*has_plenty)(const void *maker);
    uint64_t (*digest)(const void *puzzle);
    void (*advise_variety)(const wg_options *options, wg_report *report);

    /* A puzzle. `copy` gives NULL without memory, and `audit` may be NULL. `extras` are as for
     * wg_code_begin. */
    void *(*copy)(const void *puzzle);
    void (*free)(void *puzzle);
    wg_facts (*describe)(const void *puzzle);
    wg_status (*audit)(const void *puzzle, const wg_options *options, wg_buffer *out,
                       size_t *faults, wg_error *error);
    void (*write_text)(const void *puzzle, const wg_options *options, const char *extras,
                       wg_buffer *out);
    void (*write_json)(const void *puzzle, const char *extras, wg_json *json); /* its members */
    wg_status (*load)(const wg_options *options, wg_value root, void **puzzle, wg_error *error);
    wg_status (*encode)(const void *puzzle, const char *extras, wg_buffer *out, wg_error *error);
    wg_status (*decode)(wg_code_reader *code, void **puzzle, wg_error *error);

    /* Printing. `expect` gives the content of a puzzle that is yet to be made, so that its size can
     * suit the page; it and `sort` may be NULL. `legend` appends the text under its key. */
    const char *title_label;
    int usual_per_page; /* of a set */
    double border;      /* around its figure, in cells */
    void (*measure)(wg_document *document, wg_figure *figure);
    void (*fill)(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_content *content);
    void (*expect)(wg_flow *flow, const wg_list *list, const wg_options *options,
                   wg_content *content);
    void (*legend)(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_buffer *text);
    wg_status (*sort)(void *puzzle, wg_collator *collate, wg_error *error);

    /* Playing. `entries` gives the words with nothing hidden, in the pool. `resume` reads on from
     * where the puzzle's code ends. `lesson` is a value of that option, or NULL. */
    wg_game_entry *(*entries)(const void *puzzle, wg_pool *pool, size_t *count);
    wg_status (*start)(const void *puzzle, bool gives_hints, void **game, wg_error *error);
    wg_status (*resume)(wg_code_reader *code, void *game, wg_error *error);
    wg_status (*save)(const void *game, const char *extras, wg_buffer *out, wg_error *error);
    wg_progress (*progress)(const void *game);
    bool (*has_found)(const void *game, size_t entry);
    /* For the summary, it tells the category: its name and some numbers, which `summarise` words.
     */
    wg_sentence (*tell)(const void *game, wg_game_text text, const char *lesson);
    wg_sentence (*summarise)(const int numbers[WG_MOST_IN_CATEGORY]);
    void (*free_game)(void *game);
} wg_kind;

#endif
