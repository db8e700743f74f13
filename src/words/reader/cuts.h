/* The ways to cut a row into pieces. */
#ifndef WG_WORDS_READER_CUTS_H
#define WG_WORDS_READER_CUTS_H

#include "words/reader/rows.h"

typedef enum wg_cut_type {
    WG_WHOLE_LINES,
    WG_AT_DELIMITER, /* any of its characters, with CSV's quotes */
    WG_AT_SEQUENCE,  /* all its characters, such as "/////" */
    WG_AT_GAPS,      /* a tab, or two spaces or more */
    WG_AT_MARKERS,   /* "1. cat 2. dog" */
    /* The rest cut a word from its gloss. */
    WG_AT_GLOSS,      /* once, at a dash, a colon or the like */
    WG_AT_BRACKET,    /* once: "perro (dog)" */
    WG_AT_NEW_SCRIPT, /* once */
    WG_AT_RECORD      /* after its first line, and after any pronunciation */
} wg_cut_type;

typedef struct wg_cut {
    wg_cut_type type;
    const char *characters;
} wg_cut;

typedef struct wg_piece {
    wg_span text; /* trimmed, and without its quotes, its marker and any emphasis */
    wg_span word; /* the start of that, without a blank to write on or a part of speech */
    wg_span marker;
    bool is_quoted; /* so "" stands for " */
    bool after_space, is_emphasised;
    bool is_marker; /* and nothing else, so that `marker` and `text` are the same */
} wg_piece;

/* Start from wg_pieces_of. */
typedef struct wg_pieces {
    const wg_vocabulary *vocabulary;
    wg_cut cut;
    wg_span rest, marker;
    size_t count;
    bool is_done;
} wg_pieces;

wg_pieces wg_pieces_of(const wg_vocabulary *vocabulary, const wg_row *row, wg_cut cut);
bool wg_next_piece(wg_pieces *pieces, wg_piece *piece);

/* A whole row as one piece, without the empty cells and the quotes that a spreadsheet adds. */
wg_piece wg_whole_piece(const wg_vocabulary *vocabulary, wg_span row);

/* Finds the first thing that sets a gloss apart from the word before it. */
bool wg_find_gloss(const wg_vocabulary *vocabulary, wg_span text, wg_span *separator);

/* Such as "/ˈwɔːtə/" or "[wɔːtər]". */
bool wg_is_pronunciation(wg_span text);

#endif
