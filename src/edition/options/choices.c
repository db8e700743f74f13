#include "edition/options/choices.h"

#include <wordgrid/scramble.h>

const wg_listed_choice wg_accents_choices[] = {
    [WG_ACCENTS_AUTO] = {.value = "auto"},
    [WG_ACCENTS_KEEP] = {.value = "keep"},
    [WG_ACCENTS_DROP] = {.value = "drop"},
    {0},
};

const wg_listed_choice wg_hidings_choices[] = {
    [WG_HIDE_HEADWORD] = {.value = "headword"},
    [WG_HIDE_WHOLE] = {.value = "whole"},
    {0},
};

const wg_listed_choice wg_readings_choices[] = {
    [WG_READ_AUTO] = {.value = "auto"},
    [WG_READ_WORDS] = {.value = "words"},
    [WG_READ_CLUES] = {.value = "clues"},
    [WG_READ_LINES] = {.value = "lines"},
    [WG_READ_COLUMNS] = {.value = "columns"},
    [WG_READ_ROWS] = {.value = "rows"},
    [WG_READ_GROUPS] = {.value = "groups"},
    [WG_READ_PASSAGE] = {.value = "passage"},
    {0},
};

const wg_listed_choice wg_repeats_choices[] = {
    [WG_REPEATS_MERGE] = {.value = "merge"},
    [WG_REPEATS_KEEP] = {.value = "keep"},
    {0},
};

const wg_listed_choice wg_levels_choices[] = {
    [WG_LEVEL_EASY] = {.value = "easy"},
    [WG_LEVEL_MEDIUM] = {.value = "medium"},
    [WG_LEVEL_HARD] = {.value = "hard"},
    [WG_LEVEL_EXPERT] = {.value = "expert"},
    {0},
};

const wg_listed_choice wg_fillers_choices[] = {
    [WG_FILLER_AUTO] = {.value = "auto"},
    [WG_FILLER_NATURAL] = {.value = "natural"},
    [WG_FILLER_UNIFORM] = {.value = "uniform"},
    [WG_FILLER_DECOYS] = {.value = "decoys"},
    [WG_FILLER_OWN] = {.value = "own"},
    [WG_FILLER_NONE] = {.value = "none"},
    {0},
};

const wg_listed_choice wg_missings_choices[] = {
    [WG_MISSING_NONE] = {.value = "none"},
    [WG_MISSING_VOWELS] = {.value = "vowels"},
    {0},
};

const wg_listed_choice wg_turns_choices[] = {
    [WG_TURNS_ANY] = {.value = "any"},
    [WG_TURNS_SQUARE] = {.value = "square"},
    [WG_TURNS_ONE] = {.value = "one"},
    {0},
};

/* edition/mix.c has the options of each, in this order. */
const wg_listed_choice wg_mixes_choices[] = {
    {.value = "search", .number = 1 << 0},   {.value = "trail", .number = 1 << 1},
    {.value = "bonus", .number = 1 << 2},    {.value = "missing", .number = 1 << 3},
    {.value = "anagrams", .number = 1 << 4}, {.value = "own", .number = 1 << 5},
    {.value = "scramble", .number = 1 << 6}, {0},
};

const wg_listed_choice wg_placements_choices[] = {
    [WG_PLACEMENT_WOVEN] = {.value = "woven"},
    [WG_PLACEMENT_APART] = {.value = "apart"},
    [WG_PLACEMENT_EVEN] = {.value = "even"},
    [WG_PLACEMENT_RANDOM] = {.value = "random"},
    {0},
};

const wg_listed_choice wg_message_fits_choices[] = {
    [WG_MESSAGE_EXACT] = {.value = "exact"},
    [WG_MESSAGE_FIRST] = {.value = "first"},
    {0},
};

const wg_listed_choice wg_deals_choices[] = {
    [WG_DEAL_RANDOM] = {.value = "random"},
    [WG_DEAL_ALL] = {.value = "all"},
    {0},
};

const wg_listed_choice wg_difficulties_choices[] = {
    {.value = "easy", .number = 1},
    {.value = "medium", .number = 2},
    {.value = "hard", .number = 3},
    {.value = "fiendish", .number = 4},
    {0},
};

const wg_listed_choice wg_formats_choices[] = {
    [WG_FORMAT_TEXT] = {.value = "text"},
    [WG_FORMAT_JSON] = {.value = "json"},
    [WG_FORMAT_CODE] = {.value = "code"},
    {0},
};

const wg_listed_choice wg_keys_choices[] = {
    [WG_KEY_PAGE] = {.value = "page"},
    [WG_KEY_NONE] = {.value = "none"},
    [WG_KEY_ONLY] = {.value = "only"},
    {0},
};

const wg_listed_choice wg_supports_choices[] = {
    {.value = "first-letters", .number = WG_SUPPORT_FIRST_LETTERS},
    {.value = "example", .number = WG_SUPPORT_EXAMPLE},
    {.value = "word-bank", .number = WG_SUPPORT_WORD_BANK},
    {0},
};

const wg_listed_choice wg_lists_choices[] = {
    [WG_LIST_WORDS] = {.value = "words"},       [WG_LIST_CLUES] = {.value = "clues"},
    [WG_LIST_BOTH] = {.value = "both"},         [WG_LIST_NONE] = {.value = "none"},
    [WG_LIST_ANAGRAMS] = {.value = "anagrams"}, {0},
};

const wg_listed_choice wg_cases_choices[] = {
    [WG_CASE_AUTO] = {.value = "auto"},
    [WG_CASE_UPPER] = {.value = "upper"},
    [WG_CASE_LOWER] = {.value = "lower"},
    {0},
};

const wg_listed_choice wg_papers_choices[] = {
    [WG_PAPER_A4] = {.value = "a4"},
    [WG_PAPER_LETTER] = {.value = "letter"},
    {0},
};

const wg_listed_choice wg_shares_choices[] = {
    {.value = "auto"},
    {.value = "1", .number = 1},
    {.value = "2", .number = 2},
    {.value = "4", .number = 4},
    {0},
};

const wg_listed_choice wg_parts_choices[] = {
    [WG_PART_PAGE] = {.value = "page"},
    [WG_PART_GRID] = {.value = "grid"},
    {0},
};

const wg_listed_choice wg_stocks_choices[] = {
    [WG_STOCK_WHITE] = {.value = "white"},
    [WG_STOCK_CREAM] = {.value = "cream"},
    {0},
};
