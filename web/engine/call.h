/* One request from JavaScript, and what the commands that answer it share. Each writes the members
 * of the object that web/module/protocol.ts describes. */
#ifndef WG_WEB_CALL_H
#define WG_WEB_CALL_H

#include "host.h"

typedef struct web_call {
    wg_value request;
    wg_pool pool;        /* holds the request, and what is made from it */
    wg_options *options; /* set from the request's */
    wg_json *reply;
    wg_buffer scratch;
    wg_json notices;   /* an open array */
    wg_buffer failure; /* the first error, as JSON */
    wg_buffer firsts; /* for each part of an order so far, the uint64_t index of its first puzzle */
    bool is_adding;   /* the last of those */
    wg_error *error;
} web_call;

/* A wg_listener, whose context is the call. */
void web_hear(void *context, const wg_notice *notice);

/* An array of pairs. Without memory it is empty, and the pool has failed. */
const wg_setting *web_settings(web_call *call, wg_value pairs);

/* Sets the options that such an array names, or with `unset` takes them back. */
wg_status web_set_options(web_call *call, wg_value pairs, bool unset);

/* A member of an object, or `absent` if it is not of that type. */
const char *web_text(wg_value object, const char *name, const char *absent);
int web_number(wg_value object, const char *name, int absent);
bool web_flag(wg_value object, const char *name);

/* The page takes "" for NULL. */
void web_put_text(wg_json *json, const char *key, const char *text);
void web_put_move(wg_json *json, const char *key, wg_move move);

/* Gives the text of a cell, or NULL outside the grid. */
typedef const char *web_cell(const void *grid, int row, int col);
void web_put_grid(wg_json *json, const char *key, web_cell *cell, const void *grid);

/* catalogue.c */
wg_status web_catalogue(web_call *call);
wg_status web_topics(web_call *call);
wg_status web_previews(web_call *call);

/* lists.c */
wg_status web_decode(web_call *call);
wg_status web_titles(web_call *call);
wg_status web_read(web_call *call);
wg_status web_entries(web_call *call);

/* The lists of a Source, or NULL if none is given. */
wg_status web_lists(web_call *call, wg_value source, wg_list **first);

/* edition.c */
wg_status web_make(web_call *call);
wg_status web_draw(web_call *call);
wg_status web_write(web_call *call);
wg_status web_puzzles(web_call *call);

/* games.c */
wg_status web_open(web_call *call);
wg_status web_hunt(web_call *call);
wg_status web_scramble(web_call *call);

/* A file for each. */
wg_status web_solve(web_call *call);
wg_status web_find(web_call *call);
wg_status web_record(web_call *call);
wg_status web_day(web_call *call);

#endif
