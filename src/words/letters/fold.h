/* From text to cells, by a language's rules: capitals, accents, digraphs and grapheme clusters.
 * Spaces and punctuation leave; digits stay, and so do the signs of a number. */
#ifndef WG_WORDS_LETTERS_FOLD_H
#define WG_WORDS_LETTERS_FOLD_H

#include "core/alphabet.h"
#include "util/span.h"
#include "words/letters/language.h"

typedef struct wg_rules {
    const wg_text_services *services;
    const wg_language *language; /* NULL: each letter's script picks */
    int accents;
    bool no_digraphs, no_signs;
    const char *graphemes; /* the value of that option, or NULL; no_digraphs turns them off too */
} wg_rules;

wg_status wg_rules_from(const wg_options *options, wg_rules *rules, wg_error *error);

/* Set `rules` and leave the rest zero. */
typedef struct wg_folding {
    wg_rules rules;
    const wg_cell *cells; /* of the text last folded */
    size_t count;
    wg_buffer text, spare, graphemes, output;
    struct {
        uint32_t letter, plain;
    } recent[64]; /* asking the host for a letter's accents is slow */
} wg_folding;

#define WG_BETWEEN_GRAPHEMES ", ;"

enum { WG_LONGEST_GRAPHEME = 4 };

/* Whether a text suits the option graphemes. */
bool wg_are_graphemes(wg_span text);

#define WG_MINUS_SIGNS "-−–"

/* Whether the text is one number, such as 3.75, -12, 1/2, 10:30 or 50%. */
bool wg_is_numeral(wg_span text);

/* Folds tidy text, adding its letters to the alphabet. */
wg_status wg_fold(wg_folding *folding, wg_span text, wg_alphabet *alphabet, wg_error *error);
void wg_folding_free(wg_folding *folding);

/* Removes from a word, once it is folded, the marks that kept its pairs apart: Ban·gor, Ban+gor. */
void wg_drop_digraph_marks(const wg_rules *rules, wg_buffer *text);

/* Append the small form of a cell, or its capital. */
void wg_lower_cell(const wg_rules *rules, const wg_letter *letter, wg_buffer *out);
void wg_upper_cell(const wg_rules *rules, const wg_letter *letter, wg_buffer *out);

/* Appends any text in capitals, as the language writes them. */
void wg_write_capitals(const wg_rules *rules, const char *text, wg_buffer *out);

#endif
