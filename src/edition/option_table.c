#include "edition/option_table.h"

#include "edition/option_choices.h"

#include <string.h>

/* So that every puzzle's number is exact in any JSON reader. */
#define MOST_PUZZLES UINT64_C(1000000000000000)

#define FIELD(name) offsetof(wg_options, name), sizeof(((wg_options *)NULL)->name)
#define TAKES(what) .type = (&wg_takes_##what)
#define ONE_OF(list) TAKES(choice), .choices = (wg_##list##_choices)
#define UP_TO(limit) TAKES(count), .most = (limit)

#define MAKERS "make book play"
#define READERS MAKERS " words find check scramble"
#define PRINTERS "make book render scramble"

const wg_option_row wg_option_table[] = {
    /* Reading */
    {{"language", "TAG", NULL, READERS " unscramble topics",
      "the rules for letters, by default those of their script; one of these, with or without a "
      "region"},
     FIELD(language),
     TAKES(language)},
    {{"accents", "", "auto", READERS " unscramble", "override the language's rule for accents"},
     FIELD(accents),
     ONE_OF(accents)},
    {{"read", "", "auto", READERS " unscramble",
      "take every field as a word; a word and then its clue; an entry a line; each column, or each "
      "row, as a list under its first cell; each row as a title and a word; or the longer words of "
      "a piece of prose"},
     FIELD(read),
     ONE_OF(readings)},
    {{"column", "X", NULL, READERS " unscramble",
      "the column of the words, by its header or its number from 1"},
     FIELD(column),
     TAKES(text)},
    {{"clue-column", "X", NULL, READERS, "the column of the clues, likewise"},
     FIELD(clue_column),
     TAKES(text)},
    {{"clue-language", "TAG", NULL, MAKERS " words",
      "give each word of a picture topic its name in this language as a clue"},
     FIELD(clue_language),
     TAKES(language)},
    {{"separator", "TEXT", NULL, "", "the character between the cells of a table"},
     FIELD(separator),
     TAKES(text)},
    {{"roles", "TEXT", NULL, "",
      "corrections to the reading, one a line: column 2=clue, or line Pets=title"},
     FIELD(roles),
     TAKES(text)},
    {{"split", "N", NULL, MAKERS " words scramble",
      "cut a long list into the fewest lists of at most N words"},
     FIELD(split),
     UP_TO(WG_MAX_WORDS)},
    {{"explain", NULL, "no", "words", "show the role that each field of the input was given"},
     FIELD(explain),
     TAKES(switch)},
    {{"repeats", "", "merge", READERS,
      "hide a repeated word once, or once for each time that it is listed"},
     FIELD(repeats),
     ONE_OF(repeats)},
    {{"title", "TEXT", NULL, "make words render scramble play",
      "the title, in place of the list's own"},
     FIELD(title),
     TAKES(text)},
    {{"fallback-title", "TEXT", NULL, "", "the title of a list that has none"},
     FIELD(fallback_title),
     TAKES(text)},

    /* Making */
    {{"kind", "", "search", "", "the kind of puzzle, which brings its own defaults"},
     FIELD(kind),
     TAKES(kind)},
    {{"size", "SIZE", "auto", MAKERS,
      "auto (comfortable), tight (the smallest square found), 20, or 17x15 (width by height)"},
     FIELD(size),
     TAKES(size)},
    {{"fit", "N", NULL, "", "a side that the size auto stays within, if the words allow"},
     FIELD(fit),
     UP_TO(WG_MAX_GRID)},
    {{"level", "", "hard", MAKERS " words",
      "how hard the words are to find; a list such as easy,medium,hard gives a puzzle of each, or "
      "makes a book rise"},
     FIELD(levels),
     TAKES(levels),
     .choices = wg_levels_choices},
    {{"fallback-level", "", NULL, "", "the level, unless a list has its own"},
     FIELD(levels),
     TAKES(levels),
     .choices = wg_levels_choices},
    {{"directions", "LIST", NULL, MAKERS, "such as E,S,SE; overrides the level"},
     FIELD(directions),
     TAKES(directions)},
    {{"filler", "", "auto", MAKERS,
      "as the level says, the language's letter frequencies, equal ones, or near misses of the "
      "words"},
     FIELD(filler),
     ONE_OF(fillers)},
    {{"placement", "", "woven", MAKERS, "how the words lie"}, FIELD(placement), ONE_OF(placements)},
    {{"message", "TEXT", NULL, MAKERS, "the cells left over spell this"},
     FIELD(message),
     TAKES(text)},
    {{"message-fit", "", "exact", MAKERS,
      "the message takes all the cells left over, or the first of them and then comes filler"},
     FIELD(message_fit),
     ONE_OF(message_fits)},
    {{"shape", "SHAPE", "square", "", "the outline of the grid"}, FIELD(shape), TAKES(shape)},
    {{"mask", "TEXT", NULL, "", "an outline of your own, drawn with #"}, FIELD(mask), TAKES(text)},
    {{"pick", "N", NULL, MAKERS, "use N words of the list, drawn anew for each puzzle"},
     FIELD(pick),
     UP_TO(WG_MAX_WORDS)},
    {{"block", "TEXT", NULL, "", "more words that must not appear, one a line"},
     FIELD(block),
     TAKES(text)},
    {{"no-block", NULL, "no", MAKERS " check scramble", "drop the built-in blocked words"},
     FIELD(no_block),
     TAKES(switch)},
    {{"scrambles", "X", "3", "scramble unscramble",
      "turn X rows and X columns, or in solving assume no more; 3 by default"},
     FIELD(scrambles),
     UP_TO(WG_MAX_SCRAMBLES)},
    {{"difficulty", "", NULL, "", "another way to give the scrambles"},
     FIELD(scrambles),
     ONE_OF(difficulties)},
    {{"deal", "", "random", "", "draw words from the list, or spell them all in order"},
     FIELD(deal),
     ONE_OF(deals)},
    {{"daily", "DATE", NULL, "", "the day whose board to deal, in place of a seed"},
     FIELD(daily),
     TAKES(date)},
    {{"lesson", "", NULL, "",
      "one of the tiny boards that teach the Unscrambler, in place of a deal"},
     FIELD(lesson),
     TAKES(lesson)},
    {{"count", "N", "1", "make book scramble", "make N puzzles of each list"},
     FIELD(count),
     TAKES(large_count),
     .most = MOST_PUZZLES},
    {{"first", "K", "1", "make book scramble",
      "start at puzzle K of the seed, to make a part of a larger batch"},
     FIELD(first),
     TAKES(large_count),
     .most = MOST_PUZZLES},
    {{"seed", "S", "0", MAKERS " scramble",
      "the same seed gives the same puzzles; by default a new one is reported"},
     FIELD(seed),
     TAKES(seed)},
    {{"effort", "E", "1", MAKERS " scramble unscramble",
      "search up to E times as long as by default"},
     FIELD(effort),
     UP_TO(10000)},

    /* Writing and printing */
    {{"format", "", "text", "", "the form of what is written"}, FIELD(format), ONE_OF(formats)},
    {{"numbered", NULL, "no", "", "print each puzzle's number"}, FIELD(numbered), TAKES(switch)},
    {{"key", "", "page", PRINTERS, "give the answers after the puzzles, not at all, or alone"},
     FIELD(key),
     ONE_OF(keys)},
    {{"list", "", "words", PRINTERS " play",
      "what to print under the puzzle; an Unscrambler has no clues"},
     FIELD(list),
     ONE_OF(lists)},
    {{"case", "", "auto", PRINTERS " play",
      "the letters of the puzzle; by default capitals in a word search, and small in an "
      "Unscrambler"},
     FIELD(letter_case),
     ONE_OF(cases)},
    {{"no-hints", NULL, "no", "make render scramble play",
      "give a player on screen no hints and no solution"},
     FIELD(no_hints),
     TAKES(switch)},
    {{"paper", "", "a4", "make render scramble", "by default, that of your locale"},
     FIELD(paper),
     ONE_OF(papers)},
    {{"fallback-paper", "", NULL, "", "the paper, unless a saved puzzle has its own"},
     FIELD(paper),
     ONE_OF(papers)},
    {{"style", "", "plain", PRINTERS, "the look of the pages"}, FIELD(style), TAKES(style)},
    {{"sort", NULL, "no", PRINTERS, "put the list in alphabetical order"},
     FIELD(sort),
     TAKES(switch)},
    {{"pictures", NULL, "no", PRINTERS,
      "draw a picture beside each word that has one, or with --list none in its place"},
     FIELD(pictures),
     TAKES(switch)},
    {{"per-page", "", "auto", "make render scramble", "sheets to a page, with lines to cut along"},
     FIELD(per_page),
     ONE_OF(shares)},
    {{"keys-per-page", "N", NULL, PRINTERS,
      "answer keys to a page; by default as many as stay clear"},
     FIELD(keys_per_page),
     UP_TO(WG_MOST_KEYS_PER_PAGE)},
    {{"part", "", "page", "make render scramble",
      "the whole page, or the puzzle alone on a clear ground, for another document"},
     FIELD(part),
     ONE_OF(parts)},
    {{"footer", "TEXT", NULL, PRINTERS, "a line at the foot of each page"},
     FIELD(footer),
     TAKES(text)},
    {{"logo", "URI", NULL, "", "an image for the top of each sheet"}, FIELD(logo), TAKES(image)},
    {{"font", "NAME", NULL, "", "a font family, in place of the style's"},
     FIELD(font),
     TAKES(text)},
    {{"large-print", NULL, "no", PRINTERS, "18 pt or more"}, FIELD(large_print), TAKES(switch)},
    {{"label", "NAME=TEXT", NULL, PRINTERS,
      "replace a fixed label, such as name=Pupil; may be repeated"},
     FIELD(labels),
     TAKES(label)},
    {{"book", NULL, "no", "", "lay the pages out as a book"}, FIELD(book), TAKES(switch)},
    {{"book-title", "TEXT", NULL, "", "the title of the book"}, FIELD(book_title), TAKES(text)},
    {{"author", "TEXT", NULL, "book", "the name on the title page"}, FIELD(author), TAKES(text)},
    {{"trim", "WxH", NULL, "book", "the page in inches, such as 6x9; 8.5x11 by default"},
     FIELD(trim),
     TAKES(trim)},
    {{"subtitle", "TEXT", NULL, "book", "a line under the title"}, FIELD(subtitle), TAKES(text)},
    {{"copyright", "TEXT", NULL, "book", "the notice on the copyright page"},
     FIELD(copyright),
     TAKES(text)},
    {{"isbn", "N", NULL, "book", "the ISBN, for the copyright page"}, FIELD(isbn), TAKES(isbn)},
    {{"front", "TEXT", NULL, "", "pages of your own before the puzzles"},
     FIELD(front),
     TAKES(text)},
    {{"back", "TEXT", NULL, "", "pages of your own after the solutions"}, FIELD(back), TAKES(text)},
    {{"facing", NULL, "no", "book", "put each list on the page that faces its grid"},
     FIELD(facing),
     TAKES(switch)},
    {{"stock", "", "white", "book", "the paper, which decides the spine and the most pages"},
     FIELD(stock),
     ONE_OF(stocks)},
    {{"cover-image", "URI", NULL, "", "the art of the cover"}, FIELD(cover_image), TAKES(image)},
    {.shown.name = NULL},
};

_Static_assert(WG_COUNT(wg_option_table) <= WG_MOST_OPTIONS, "wg_options has room for each row");

const wg_option_row *wg_option_row_named(const char *name)
{
    for (const wg_option_row *row = wg_option_table; row->shown.name; row++)
        if (strcmp(row->shown.name, name) == 0)
            return row;
    return NULL;
}

const wg_option *wg_option_at(size_t index)
{
    return index + 1 < WG_COUNT(wg_option_table) ? &wg_option_table[index].shown : NULL;
}

const wg_option *wg_option_named(const char *name)
{
    const wg_option_row *row = wg_option_row_named(name);
    return row ? &row->shown : NULL;
}

wg_choice wg_option_choice(const wg_option *option, size_t index)
{
    const wg_option_row *row = (const wg_option_row *)option; /* whose first member it is */
    return row->type->choice ? row->type->choice(row, index) : (wg_choice){0};
}
