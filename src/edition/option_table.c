#include "edition/option_table.h"

#include <string.h>
#include <wordgrid/scramble.h>

static const wg_listed_choice accents[] = {
    [WG_ACCENTS_AUTO] = {.value = "auto", .label = "As the language"},
    [WG_ACCENTS_KEEP] = {.value = "keep", .label = "Keep"},
    [WG_ACCENTS_DROP] = {.value = "drop", .label = "Drop"},
    {0},
};

static const wg_listed_choice readings[] = {
    [WG_READ_AUTO] = {.value = "auto", .label = "Automatic"},
    [WG_READ_WORDS] = {.value = "words", .label = "Only words"},
    [WG_READ_CLUES] = {.value = "clues", .label = "Words and clues"},
    [WG_READ_LINES] = {.value = "lines", .label = "An entry a line"},
    [WG_READ_COLUMNS] = {.value = "columns", .label = "A list a column"},
    [WG_READ_ROWS] = {.value = "rows", .label = "A list a row"},
    [WG_READ_GROUPS] = {.value = "groups", .label = "A title and a word a row"},
    [WG_READ_PASSAGE] = {.value = "passage", .label = "A passage of prose"},
    {0},
};

static const wg_listed_choice repeats[] = {
    [WG_REPEATS_MERGE] = {.value = "merge", .label = "Hide once"},
    [WG_REPEATS_KEEP] = {.value = "keep", .label = "Hide each"},
    {0},
};

static const wg_listed_choice levels[] = {
    [WG_LEVEL_EASY] = {.value = "easy", .label = "Easy", .help = "Words run forward and down."},
    [WG_LEVEL_MEDIUM] = {.value = "medium",
                         .label = "Medium",
                         .help = "Forward, down and on the diagonals."},
    [WG_LEVEL_HARD] = {.value = "hard",
                       .label = "Hard",
                       .help = "All eight directions, backward too."},
    [WG_LEVEL_EXPERT] = {.value = "expert",
                         .label = "Expert",
                         .help = "All eight, with near misses among the letters."},
    {0},
};

static const wg_listed_choice fillers[] = {
    [WG_FILLER_AUTO] = {.value = "auto", .label = "As the level"},
    [WG_FILLER_NATURAL] = {.value = "natural", .label = "Natural"},
    [WG_FILLER_UNIFORM] = {.value = "uniform", .label = "All as likely"},
    [WG_FILLER_DECOYS] = {.value = "decoys", .label = "Near misses"},
    {0},
};

static const wg_listed_choice placements[] = {
    [WG_PLACEMENT_WOVEN] = {.value = "woven",
                            .label = "Woven",
                            .help = "The words cross each other."},
    [WG_PLACEMENT_APART] = {.value = "apart",
                            .label = "Apart",
                            .help = "No two words share a letter."},
    [WG_PLACEMENT_EVEN] = {.value = "even",
                           .label = "Evenly",
                           .help = "They are spread about, which is fastest."},
    [WG_PLACEMENT_RANDOM] = {.value = "random",
                             .label = "By chance",
                             .help = "All is left to chance."},
    {0},
};

static const wg_listed_choice message_fits[] = {
    [WG_MESSAGE_EXACT] = {.value = "exact", .label = "All the letters left over"},
    [WG_MESSAGE_FIRST] = {.value = "first", .label = "The first letters left over"},
    {0},
};

static const wg_listed_choice deals[] = {
    [WG_DEAL_RANDOM] = {.value = "random", .label = "Some of the words"},
    [WG_DEAL_ALL] = {.value = "all", .label = "All the words"},
    {0},
};

/* Each is a number of scrambles. */
static const wg_listed_choice difficulties[] = {
    {.value = "easy", .label = "Easy", .number = 1},
    {.value = "medium", .label = "Medium", .number = 2},
    {.value = "hard", .label = "Hard", .number = 3},
    {.value = "fiendish", .label = "Fiendish", .number = 5},
    {0},
};

static const wg_listed_choice formats[] = {
    [WG_FORMAT_TEXT] = {.value = "text", .label = "Text"},
    [WG_FORMAT_JSON] = {.value = "json", .label = "JSON"},
    [WG_FORMAT_CODE] = {.value = "code", .label = "Share code"},
    {0},
};

static const wg_listed_choice keys[] = {
    [WG_KEY_PAGE] = {.value = "page", .label = "After the sheets"},
    [WG_KEY_NONE] = {.value = "none", .label = "None"},
    [WG_KEY_ONLY] = {.value = "only", .label = "Only the key"},
    {0},
};

static const wg_listed_choice lists[] = {
    [WG_LIST_WORDS] = {.value = "words", .label = "Words"},
    [WG_LIST_CLUES] = {.value = "clues", .label = "Clues"},
    [WG_LIST_NONE] = {.value = "none", .label = "Nothing"},
    {0},
};

static const wg_listed_choice cases[] = {
    [WG_CASE_AUTO] = {.value = "auto", .label = "As usual"},
    [WG_CASE_UPPER] = {.value = "upper", .label = "Capitals"},
    [WG_CASE_LOWER] = {.value = "lower", .label = "Small letters"},
    {0},
};

static const wg_listed_choice papers[] = {
    [WG_PAPER_A4] = {.value = "a4", .label = "A4"},
    [WG_PAPER_LETTER] = {.value = "letter", .label = "US Letter"},
    {0},
};

/* So that every puzzle's number is exact in any JSON reader. */
#define MOST_PUZZLES UINT64_C(1000000000000000)

#define FIELD(name) offsetof(wg_options, name), sizeof(((wg_options *)NULL)->name)
#define TAKES(what) .type = (&wg_takes_##what)
#define ONE_OF(list) TAKES(choice), .choices = (list)
#define UP_TO(limit) TAKES(count), .most = (limit)

#define MAKERS "make book play"
#define READERS MAKERS " words find check scramble"
#define PRINTERS "make book render scramble"

const wg_option_row wg_option_table[] = {
    /* Reading */
    {{"language", "TAG", NULL, READERS " unscramble",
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
    {{"separator", "TEXT", NULL, "", "the character between the cells of a table"},
     FIELD(separator),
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
    {{"level", "", "hard", MAKERS, "how hard the words are to find"}, FIELD(level), ONE_OF(levels)},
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
    {{"list", "", "words", PRINTERS, "what to print under the puzzle; an Unscrambler has no clues"},
     FIELD(list),
     ONE_OF(lists)},
    {{"case", "", "auto", PRINTERS,
      "the letters of the puzzle; by default capitals in a word search, and small in an "
      "Unscrambler"},
     FIELD(letter_case),
     ONE_OF(cases)},
    {{"paper", "", "a4", "make render scramble", "by default, that of your locale"},
     FIELD(paper),
     ONE_OF(papers)},
    {{"font", "NAME", NULL, PRINTERS, "an installed font family, in place of Noto Sans"},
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
    {.shown.name = NULL},
};

_Static_assert(WG_COUNT(wg_option_table) <= 64, "wg_options has a bit for each row");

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

size_t wg_scramble_difficulty(const wg_scramble *puzzle)
{
    size_t index = 0, par = wg_scramble_par(puzzle, NULL);
    while (difficulties[index + 1].value && 2 * (size_t)difficulties[index].number < par)
        index++;
    return index;
}
