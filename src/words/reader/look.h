/* How a field looks, in the few traits that tell a word from a clue, a title or a header. */
#ifndef WG_WORDS_READER_LOOK_H
#define WG_WORDS_READER_LOOK_H

#include "words/reader/names.h"

typedef enum wg_trait {
    WG_LENGTH,
    WG_CAPITALS,
    WG_ENDING,
    WG_DIGITS_IN,
    WG_PUNCTUATION,
    WG_WORDING,
    WG_TRAITS
} wg_trait;

/* The values of each trait. */
enum { WG_ONE_TOKEN, WG_TWO_TOKENS, WG_THREE_TOKENS, WG_FEW_TOKENS, WG_MANY_TOKENS };
enum { WG_SMALL, WG_INITIAL, WG_TITLE_CASE, WG_ALL_CAPITALS, WG_CASELESS };
enum { WG_OPEN_END, WG_FULL_STOP, WG_COLON_END };
enum { WG_NO_DIGITS, WG_SOME_DIGITS, WG_ALL_DIGITS, WG_SUM };
enum { WG_UNBROKEN, WG_GLOSSED, WG_SEPARATED, WG_SHORT_SERIES, WG_SERIES };
enum { WG_PLAIN, WG_PROSE, WG_HINTS_AT_TITLE, WG_SAYS_TITLE, WG_HINTS_AT_ASIDE, WG_SAYS_ASIDE };
enum { WG_MOST_VALUES = 6 };

typedef struct wg_look {
    uint8_t traits[WG_TRAITS];
    uint8_t tokens, separators, letters; /* each up to 255 */
    uint8_t script;
    uint8_t name;       /* a wg_name, if it could head a column */
    bool is_whole_name; /* no token of it is strange */
    bool is_collective; /* a plural, or a subject such as "weather" */
    bool has_blank;
} wg_look;

wg_look wg_look_of(const wg_vocabulary *vocabulary, wg_span text);

#endif
