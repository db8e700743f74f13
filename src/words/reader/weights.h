/* What each reading of a field, a row or a whole list costs. A plain word costs 0, and ten points
 * are roughly a factor of three in how often people mean it so. The cheapest reading wins. */
#ifndef WG_WORDS_READER_WEIGHTS_H
#define WG_WORDS_READER_WEIGHTS_H

#include "words/reader/look.h"

/* What a field can be taken for. An aside is a row that is left out, such as "Test on Friday!". */
typedef enum wg_use {
    WG_AS_WORD,
    WG_AS_CLUE,
    WG_AS_TITLE,
    WG_AS_HEADER,
    WG_AS_ASIDE,
    WG_USES
} wg_use;

extern const int8_t wg_trait_costs[WG_TRAITS][WG_USES][WG_MOST_VALUES];

enum {
    WG_IMPOSSIBLE = 100000,
    WG_CLOSE_CALL = 24, /* another reading within this is named in a note */

    /* A field */
    WG_COST_TOO_LONG = 150,
    WG_COST_TAB_INSIDE = 70, /* a tab is nearly always meant to separate */
    WG_COST_NO_LETTERS = 30,
    WG_COST_LATER_SEPARATOR = 14, /* each after the first, where it isn't a clue */
    WG_COST_LATER_TOKEN = 4,      /* each after the sixth, likewise */
    WG_COST_REPEAT = 20,          /* a word or a clue that is the same as one above it */
    WG_COST_NUMBERED_CLUE = 25,
    WG_COST_NUMBER_AS_WORD = 20, /* one of 1, 2, 3 down the side */
    WG_COST_SPILT_CLUE = 10,     /* a field that goes on with the clue before it */
    WG_COST_LEFT_OUT = 14,
    WG_COST_LEFT_OUT_UNCLUED = 50, /* though it could have been the clue */
    WG_COST_LEFT_OUT_UNDER_HEADER = 6,
    WG_COST_LEFT_OUT_DETAIL = 2, /* a number, a repeat, or in a column with a known name */
    WG_COST_INDENT = 8,          /* an empty cell before a word */
    WG_GAIN_WHOLE_NAME = 22,
    WG_GAIN_PART_NAME = 13,
    WG_COST_WRONG_NAME = 20,
    WG_COST_COLLECTIVE_HEADER = 8, /* "Birds" is likelier to be a list's title */
    WG_COST_TITLE_IN_CELL = 4,

    /* How a field or a row stands out from the entries, at most */
    WG_CONTRAST_SMALL = 6,
    WG_CONTRAST_CAPITAL = 24,
    WG_CONTRAST_ALL_CAPITALS = 42,
    WG_CONTRAST_LENGTH = 7,
    WG_CONTRAST_ENDING = 12,
    WG_CONTRAST_SCRIPT = 10,
    WG_CONTRAST_NUMBER = 40,
    WG_CONTRAST_UNMARKED = 50,
    WG_CONTRAST_MARKED = 16,
    WG_CONTRAST_UNSPLIT = 34,
    WG_CONTRAST_BLANK = 45,
    WG_CONTRAST_SET_APART = 40,
    WG_CONTRAST_COLLECTIVE = 24,
    WG_CONTRAST_EMPHASIS = 60,
    WG_GAIN_UNDERLINED = 60,

    /* A row */
    WG_COST_TITLE = 22,
    WG_COST_TITLE_BESIDE_GRID = 45, /* where a word taken for one would escape the audit */
    WG_COST_ONE_OF_MANY_TITLES = 7,
    WG_COST_HEADER = 14,
    WG_COST_LONE_HEADER = 12,
    WG_COST_ASIDE_ABOVE = 55,
    WG_COST_ASIDE_AMONG = 75,
    WG_COST_ASIDE_AMONG_SENTENCES = 100, /* at most, where the entries are sentences too */
    WG_GAIN_ASIDE_FOR_A_LIST = 15,       /* where the whole section may be no list */
    WG_COST_SETTING = 8,
    WG_GAIN_SETTING_ABOVE = 10,
    WG_GAIN_KNOWN_VALUE = 30,
    WG_COST_BAD_VALUE = 17,
    WG_COST_SMALL_LABEL = 12,
    WG_COST_BLANK_LINE = 12, /* between entries that mostly have none */
    WG_COST_MISSING_WORD = 40,
    WG_COST_MISSING_CLUE = 10,
    WG_MOST_FOR_MISSING_CLUES = 45,
    WG_COST_SPLIT_AT_SPACES = 22, /* for each row but one */
    WG_COST_SPLIT_PROSE = 12,
    WG_COST_SPLIT_SENTENCE = 33,
    WG_COST_SPLIT_ITEM = 70, /* at each comma after a number or bullet, where most have none */

    /* A whole reading */
    WG_COST_TABLE_AT_TAB = 4,
    WG_COST_TABLE_AT_COMMA = 14,
    WG_COST_TABLE_AT_GAPS = 24,
    WG_COST_TABLE_AT_NEW_SCRIPT = 6,
    WG_COST_TABLE_IN_PROSE = 15, /* its commas have spaces after them */
    WG_COST_CUT_IN_WORDS = 24,   /* at a hyphen or the like, which words may hold */
    WG_COST_ONE_ROW_TABLE = 32,
    WG_COST_CLUE_FIRST = 12,
    WG_GAIN_PAIR = 3, /* for each row, if all have just two fields */
    WG_MOST_FOR_PAIRS = 18,
    WG_COST_BOTH_ENGLISH = 30,
    WG_GAIN_TWO_LANGUAGES = 14,
    WG_COST_SEVERAL_LISTS = 16,
    WG_COST_TWO_EVEN_COLUMNS = 10, /* as lists, when they could be words and clues */
    WG_COST_LONELY_WORD = 25,      /* a list of one word, among several */
    WG_COST_HOLE = 12,             /* in a column that is a list */
    WG_GAIN_SHORT_COLUMN = 12,
    WG_COST_WORDS_IN_PAIRS = 30, /* with a separator of the user's own between them */
    WG_COST_RARE_GAP = 12        /* which may be a slip of the space bar */
};

#endif
