/* The members that every kind of hunt has in its row, as kind/kind.h describes them. */
#ifndef WG_HUNT_MEMBERS_H
#define WG_HUNT_MEMBERS_H

#include "hunt/hunt.h"

/* In cells: the space between a grid's letters and its frame. */
#define WG_FRAME_PADDING 0.25

#define WG_HUNT_MEMBERS                                                                            \
    .is_hunt = true, .digest = wg_hunt_digest, .copy = wg_hunt_copy, .free = wg_hunt_free,         \
    .describe = wg_hunt_describe, .write_text = wg_hunt_write_text,                                \
    .write_json = wg_hunt_write_json, .encode = wg_hunt_encode, .usual_per_page = 1,               \
    .border = 2 * WG_FRAME_PADDING, .measure = wg_hunt_measure, .fill = wg_hunt_fill,              \
    .legend = wg_hunt_legend, .sort = wg_hunt_sort, .entries = wg_hunt_entries,                    \
    .start = wg_hunt_start, .resume = wg_hunt_resume, .save = wg_hunt_save,                        \
    .progress = wg_hunt_progress, .has_found = wg_hunt_has_found, .tell = wg_hunt_tell,            \
    .free_game = wg_hunt_free_game

void wg_hunt_write_text(const void *own, const wg_options *options, const char *extras,
                        wg_buffer *out);
void wg_hunt_write_json(const void *own, const char *extras, wg_json *json);
wg_status wg_hunt_encode(const void *own, const char *extras, wg_buffer *out, wg_error *error);
void wg_hunt_measure(wg_document *document, wg_figure *figure);
void wg_hunt_fill(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_content *content);
void wg_hunt_legend(wg_flow *flow, const wg_figure *figure, wg_listing listing, wg_buffer *text);
wg_status wg_hunt_sort(void *own, wg_collator *collate, wg_error *error);
wg_game_entry *wg_hunt_entries(const void *hunt, wg_pool *pool, size_t *count);
wg_status wg_hunt_start(const void *hunt, bool gives_hints, void **game, wg_error *error);
wg_status wg_hunt_resume(wg_code_reader *code, void *played, wg_error *error);
wg_status wg_hunt_save(const void *played, const char *extras, wg_buffer *out, wg_error *error);
wg_progress wg_hunt_progress(const void *game);
bool wg_hunt_has_found(const void *game, size_t entry);
wg_sentence wg_hunt_tell(const void *played, wg_game_text text, const char *lesson);
void wg_hunt_free_game(void *game);

/* These become members once a kind has given them its lie. */
wg_status wg_hunt_load(const wg_lie *lie, const wg_options *options, wg_value root, void **hunt,
                       wg_error *error);
wg_status wg_hunt_decode(const wg_lie *lie, wg_code_reader *code, void **hunt, wg_error *error);

/* The draft has a lie, a list and a rule, and perhaps a message; the options give the rest. */
void wg_hunt_expect(wg_flow *flow, wg_hunt draft, const wg_options *options, wg_content *content);

#endif
