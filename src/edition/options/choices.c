#include "edition/options/choices.h"

#include <wordgrid/scramble.h>

const wg_listed_choice wg_accents_choices[] = {
    [WG_ACCENTS_AUTO] = {.value = "auto", .label = "As the language"},
    [WG_ACCENTS_KEEP] = {.value = "keep", .label = "Keep"},
    [WG_ACCENTS_DROP] = {.value = "drop", .label = "Drop"},
    {0},
};

const wg_listed_choice wg_readings_choices[] = {
    [WG_READ_AUTO] = {.value = "auto",
                      .label = "Automatic",
                      .help = "The likeliest reading is taken."},
    [WG_READ_WORDS] = {.value = "words", .label = "Only words", .help = "Every field is a word."},
    [WG_READ_CLUES] = {.value = "clues",
                       .label = "Words and clues",
                       .help = "Each line has a word and then its clue."},
    [WG_READ_LINES] = {.value = "lines",
                       .label = "An entry a line",
                       .help = "Each whole line is one entry."},
    [WG_READ_COLUMNS] = {.value = "columns",
                         .label = "A list a column",
                         .help = "Each column is a list, under its title."},
    [WG_READ_ROWS] = {.value = "rows",
                      .label = "A list a row",
                      .help = "Each row is a list, after its title."},
    [WG_READ_GROUPS] = {.value = "groups",
                        .label = "A title and a word a row",
                        .help = "Each row has a title and a word. Rows of one title make a list."},
    [WG_READ_PASSAGE] = {.value = "passage",
                         .label = "A passage of prose",
                         .help = "The longer words of a piece of prose are hidden."},
    {0},
};

const wg_listed_choice wg_repeats_choices[] = {
    [WG_REPEATS_MERGE] = {.value = "merge", .label = "Hide once"},
    [WG_REPEATS_KEEP] = {.value = "keep", .label = "Hide each"},
    {0},
};

const wg_listed_choice wg_levels_choices[] = {
    [WG_LEVEL_EASY] = {.value = "easy", .label = "Easy", .help = "Words run forward and down."},
    [WG_LEVEL_MEDIUM] = {.value = "medium",
                         .label = "Medium",
                         .help = "Words run forward, down and diagonally, but never backward."},
    [WG_LEVEL_HARD] = {.value = "hard",
                       .label = "Hard",
                       .help = "Words run in all eight directions, even backward."},
    [WG_LEVEL_EXPERT] = {.value = "expert",
                         .label = "Expert",
                         .help =
                             "Words run in all eight directions, and near misses lie among them."},
    {0},
};

const wg_listed_choice wg_fillers_choices[] = {
    [WG_FILLER_AUTO] = {.value = "auto", .label = "As the level", .help = "The level decides."},
    [WG_FILLER_NATURAL] = {.value = "natural",
                           .label = "Natural",
                           .help = "Letters are as common as in the language."},
    [WG_FILLER_UNIFORM] = {.value = "uniform",
                           .label = "All as likely",
                           .help = "Every letter is as likely as any other."},
    [WG_FILLER_DECOYS] = {.value = "decoys",
                          .label = "Near misses",
                          .help = "The grid is strewn with the beginnings of the words."},
    {0},
};

const wg_listed_choice wg_placements_choices[] = {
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

const wg_listed_choice wg_message_fits_choices[] = {
    [WG_MESSAGE_EXACT] = {.value = "exact", .label = "All the letters left over"},
    [WG_MESSAGE_FIRST] = {.value = "first", .label = "The first letters left over"},
    {0},
};

const wg_listed_choice wg_deals_choices[] = {
    [WG_DEAL_RANDOM] = {.value = "random", .label = "Some of the words"},
    [WG_DEAL_ALL] = {.value = "all", .label = "All the words"},
    {0},
};

/* Each is a number of scrambles. */
const wg_listed_choice wg_difficulties_choices[] = {
    {.value = "easy", .label = "Easy", .number = 1},
    {.value = "medium", .label = "Medium", .number = 2},
    {.value = "hard", .label = "Hard", .number = 3},
    {.value = "fiendish", .label = "Fiendish", .number = 5},
    {0},
};

const wg_listed_choice wg_formats_choices[] = {
    [WG_FORMAT_TEXT] = {.value = "text", .label = "Text"},
    [WG_FORMAT_JSON] = {.value = "json", .label = "JSON"},
    [WG_FORMAT_CODE] = {.value = "code", .label = "Share code"},
    {0},
};

const wg_listed_choice wg_keys_choices[] = {
    [WG_KEY_PAGE] = {.value = "page", .label = "After the sheets"},
    [WG_KEY_NONE] = {.value = "none", .label = "None"},
    [WG_KEY_ONLY] = {.value = "only", .label = "Only the key"},
    {0},
};

const wg_listed_choice wg_lists_choices[] = {
    [WG_LIST_WORDS] = {.value = "words", .label = "Words"},
    [WG_LIST_CLUES] = {.value = "clues", .label = "Clues"},
    [WG_LIST_BOTH] = {.value = "both", .label = "Words and clues"},
    [WG_LIST_NONE] = {.value = "none", .label = "Nothing"},
    {0},
};

const wg_listed_choice wg_cases_choices[] = {
    [WG_CASE_AUTO] = {.value = "auto", .label = "As usual"},
    [WG_CASE_UPPER] = {.value = "upper", .label = "Capitals"},
    [WG_CASE_LOWER] = {.value = "lower", .label = "Small letters"},
    {0},
};

const wg_listed_choice wg_papers_choices[] = {
    [WG_PAPER_A4] = {.value = "a4", .label = "A4"},
    [WG_PAPER_LETTER] = {.value = "letter", .label = "US Letter"},
    {0},
};

const wg_listed_choice wg_shares_choices[] = {
    {.value = "auto", .label = "As suits"},
    {.value = "1", .label = "One", .number = 1},
    {.value = "2", .label = "Two", .number = 2},
    {.value = "4", .label = "Four", .number = 4},
    {0},
};

const wg_listed_choice wg_parts_choices[] = {
    [WG_PART_PAGE] = {.value = "page", .label = "The whole page"},
    [WG_PART_GRID] = {.value = "grid", .label = "The grid alone"},
    {0},
};

const wg_listed_choice wg_stocks_choices[] = {
    [WG_STOCK_WHITE] = {.value = "white", .label = "White"},
    [WG_STOCK_CREAM] = {.value = "cream", .label = "Cream"},
    {0},
};

size_t wg_scramble_difficulty(const wg_scramble *puzzle)
{
    size_t index = 0, par = wg_scramble_par(puzzle, NULL);
    while (wg_difficulties_choices[index + 1].value &&
           2 * (size_t)wg_difficulties_choices[index].number < par)
        index++;
    return index;
}
