/* How a cell or a line looks, in the few traits that tell a word from a clue, a title or a header.
 */
#ifndef WG_WORDS_READER_LOOK_H
#define WG_WORDS_READER_LOOK_H

#include "words/reader/vocabulary.h"

typedef enum wg_capitals {
    WG_CASELESS,
    WG_SMALL,
    WG_INITIAL,
    WG_TITLE_CASE,
    WG_ALL_CAPITALS
} wg_capitals;

typedef struct wg_look {
    uint8_t tokens, letters; /* each up to 255 */
    uint8_t
        items; /* between separators, if there are three or more and they are short; or else 0 */
    uint8_t script;         /* Chinese and Japanese are all WG_HAN */
    uint8_t capitals;       /* a wg_capitals */
    uint8_t name;           /* a wg_name, if it could head a column */
    uint32_t senses;        /* of all its tokens */
    bool is_whole_name : 1; /* no token of it is strange */
    bool is_collective : 1; /* a plural, or a subject such as "weather" */
    bool has_digits : 1, has_blank : 1;
    bool is_sentence : 1, is_label : 1; /* by a stop or a colon at its end */
    bool is_prose : 1, says_title : 1, says_aside : 1;
} wg_look;

wg_look wg_look_of(const wg_vocabulary *vocabulary, wg_span text);

#endif
