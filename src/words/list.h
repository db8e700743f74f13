/* Building a wg_list. Once built it never changes, so puzzles share it by counting references. */
#ifndef WG_WORDS_LIST_H
#define WG_WORDS_LIST_H

#include "util/json.h"
#include "words/letters/fold.h"

#include <stdatomic.h>
#include <wordgrid/words.h>

typedef struct wg_word {
    const char *text, *clue;
    const char *headword; /* the part of the text that the cells spell, or NULL if that is all */
    const char *picture;  /* the user's own, as a data URI; or NULL */
    const wg_cell *cells;
    int length;
    bool is_foreign; /* a blocked word of a language that the list may not be in */
    size_t columns;  /* of the text, on a terminal */
} wg_word;

static inline const char *wg_hidden_text(const wg_word *word)
{
    return word->headword ? word->headword : word->text;
}

typedef enum wg_role {
    WG_ROLE_WORD,
    WG_ROLE_CLUE,
    WG_ROLE_TITLE,
    WG_ROLE_HEADER,
    WG_ROLE_CHAPTER,
    WG_ROLE_SETTING,
    WG_ROLE_MARKER, /* a number, a bullet or a rule */
    WG_ROLE_LEFT_OUT
} wg_role;

/* With the option explain, the first list has every field of the file. */
typedef struct wg_field {
    const char *text;
    wg_role role;
    size_t line, column; /* from 1; the column counts the fields of its line */
} wg_field;

/* What stands in a table for a formula whose result was never worked out. */
#define WG_NO_SAVED_RESULT "#NO RESULT!"

/* What a list may say of its own puzzles. Each but the last is the option of that name. */
typedef enum wg_list_setting {
    WG_LIST_MESSAGE,
    WG_LIST_LEVEL,
    WG_LIST_SIZE,
    WG_LIST_SHAPE,
    WG_LIST_KIND,
    WG_LIST_NOTE,
    WG_LIST_SETTINGS
} wg_list_setting;

extern const char *const wg_setting_names[WG_LIST_SETTINGS];
extern const char *const wg_role_names[];

struct wg_list {
    wg_pool pool;
    atomic_size_t references;
    wg_rules rules;              /* that made the cells */
    const wg_language *language; /* asked for or guessed; set by wg_list_settle_language */
    bool rtl;
    bool is_topic; /* so that its words are a stock to draw on, in no order */
    const char *title;
    const char *source, *chapter, *passage; /* or NULL; the first is the name of its file */
    const char *settings[WG_LIST_SETTINGS]; /* likewise */
    wg_field *fields;                       /* of its whole file, in the first list */
    size_t field_count;
    wg_alphabet alphabet;
    wg_word *words;
    size_t count;
    size_t unlisted; /* of a puzzle's words: so many at the end are hidden, but not shown */
    wg_list *next;
};

static inline size_t wg_count_listed(const wg_list *list)
{
    return list->count - list->unlisted;
}

/* An empty list, or NULL. */
wg_list *wg_list_new(const wg_rules *rules);
wg_list *wg_list_retain(const wg_list *list);

/* Adds a copy of a word whose cells are of this list's alphabet. */
wg_status wg_list_add(wg_list *list, const wg_word *word, wg_error *error);

/* Adds a copy of a word of another list. */
wg_status wg_list_import(wg_list *list, const wg_list *other, const wg_word *word, wg_error *error);

/* A list with the title and language of another, and those of its words whose indices are given, or
 * for NULL the first so many. The caller frees it even after a failure. */
wg_status wg_list_select(const wg_list *other, const uint32_t *chosen, size_t count, wg_list **list,
                         wg_error *error);

/* Gives a list all else that the file said of another. */
wg_status wg_list_copy_details(wg_list *list, const wg_list *other, wg_error *error);

/* Replaces the title, unless the new one is NULL. A blank one removes it. */
void wg_list_retitle(wg_list *list, const char *title);

/* Of its words alone, whatever their clues and its title. NULL gives 0. */
uint64_t wg_list_digest(const wg_list *list);

/* How often a word is listed, with its clue, if this is the first time; or else 0. Only the words
 * of a short list are counted: in any other, each stands for itself. */
size_t wg_times_listed(const wg_list *list, size_t index);
bool wg_list_has_repeats(const wg_list *list);

bool wg_list_is_ascii(const wg_list *list);
bool wg_list_has_headwords(const wg_list *list);

/* Counts the words' cells by script. */
void wg_list_count_scripts(const wg_list *list, size_t counts[WG_SCRIPTS]);

/* Sets `language` and `rtl`, once all the words are in. */
void wg_list_settle_language(wg_list *list);

/* For text output: the width of a column of the words, gap included, and a word padded to that or,
 * with 0, not at all. If only a part of it is hidden, its cells follow in brackets. */
size_t wg_word_column_width(const wg_list *list);
void wg_write_listed_word(const wg_list *list, const wg_word *word, size_t width, wg_buffer *out);

/* Opens a word's JSON object, with its text, cells and clue. */
void wg_word_open_json(const wg_list *list, size_t index, wg_json *json);

/* An array of the cells' texts, with null for a wall. */
void wg_cells_write_json(const wg_alphabet *alphabet, const wg_cell *cells, int count,
                         wg_json *json, const char *key);

/* What the file says of the list, or NULL: its "message", "level", "size", "shape", "kind", "note",
 * "chapter" or "passage". An edition applies the first five, unless those options are given. */
const char *wg_list_detail(const wg_list *list, const char *name);

/* Those names, from 0; NULL after the last. */
const char *wg_detail_name(size_t index);

void wg_field_write_json(const wg_field *field, wg_json *json);

#endif
