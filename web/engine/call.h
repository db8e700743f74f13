/* One request from the page, and what the commands that answer it share. Each writes the JSON that
 * web/src/engine/protocol.ts describes. */
#ifndef WG_WEB_CALL_H
#define WG_WEB_CALL_H

#include "host.h"

typedef struct web_call {
    wg_value request;
    wg_options *options; /* set from the request's */
    wg_buffer *reply;
    wg_buffer scratch;
    wg_buffer notices, failure; /* as JSON: the items of an array, and an object */
    wg_buffer firsts; /* for each part of an order so far, the uint64_t index of its first puzzle */
    bool is_adding;   /* the last of those */
    wg_error *error;
} web_call;

/* A wg_listener, whose context is the call. */
void web_hear(void *context, const wg_notice *notice);

/* Tells of a failure that has come with no notice. */
void web_tell_failure(web_call *call, wg_status status);

/* Sets the options that an array of pairs names, or with `unset` takes them back. */
wg_status web_set_options(web_call *call, wg_value pairs, bool unset);

/* A field of the request: NULL if it holds no text, and `absent` if it holds no whole number. */
const char *web_text(const web_call *call, const char *name);
int web_number(const web_call *call, const char *name, int absent);
bool web_flag(const web_call *call, const char *name);

/* Likewise of any object. */
const char *web_text_of(wg_value object, const char *name);
int web_number_of(wg_value object, const char *name, int absent);

void web_put_flag(web_call *call, const char *before, bool flag);
void web_put_move(web_call *call, const char *before, wg_move move);

/* Gives the text of a cell, or NULL outside the grid. */
typedef const char *web_cell(const void *grid, int row, int col);
void web_put_grid(web_call *call, const char *before, web_cell *cell, const void *grid);

/* Appends `before`, then the scratch buffer as a string, and empties that. */
void web_put_scratch(web_call *call, const char *before);

/* catalogue.c */
wg_status web_catalogue(web_call *call);
wg_status web_topics(web_call *call);
wg_status web_previews(web_call *call);

/* Appends a word's picture as a string, which is empty if it has none. */
wg_status web_put_picture(web_call *call, const char *before, const wg_list *list, size_t word);

/* lists.c */
wg_status web_decode(web_call *call);
wg_status web_titles(web_call *call);
wg_status web_read(web_call *call);
wg_status web_entries(web_call *call);

/* The lists of a Source. */
wg_status web_lists(web_call *call, wg_value source, wg_list **first);

/* edition.c */
wg_status web_make(web_call *call);
wg_status web_check(web_call *call);

/* games.c */
wg_status web_open(web_call *call);
wg_status web_search(web_call *call);
wg_status web_scramble(web_call *call);

/* A file for each. */
wg_status web_solve(web_call *call);
wg_status web_find(web_call *call);
wg_status web_record(web_call *call);

#endif
