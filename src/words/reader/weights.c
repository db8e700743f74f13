#include "words/reader/weights.h"

/* Each line is one use, in the order of wg_use: word, clue, title, header, aside. */
/* clang-format off */
const int8_t wg_trait_costs[WG_TRAITS][WG_USES][WG_MOST_VALUES] = {
    /*                   one     two   three  4 or 5    more */
    [WG_LENGTH] =      {{  0,      6,     14,     26,     45},
                        {  4,      2,      0,      0,      0},
                        {  8,      0,      0,      3,     18},
                        {  0,      3,     10,     30,     70},
                        { 25,     12,      5,      0,      0}},
    /*                 small Initial   Title     ALL caseless */
    [WG_CAPITALS] =    {{  0,      0,      0,      0,      0},
                        {  0,      0,      0,      0,      0},
                        { 22,     11,      0,      2,     10},
                        {  8,      0,      0,      0,      4},
                        { 12,      2,      2,      2,      6}},
    /*                  open    stop   colon */
    [WG_ENDING] =      {{  0,     14,     35},
                        {  0,      0,     15},
                        {  0,     16,    -10},
                        {  0,     15,      0},
                        {  6,      0,      0}},
    /*                  none    some  number     sum */
    [WG_DIGITS_IN] =   {{  0,      5,     10,     30},
                        {  0,      0,     12,      0},
                        {  0,      0,     25,     40},
                        {  0,      8,     40,     40},
                        {  0,      0,     25,     25}},
    /*                  none   gloss   comma  3 items   more */
    [WG_PUNCTUATION] = {{  0,     30,     40,     40,     40},
                        {  0,      3,      2,      8,     24},
                        {  0,      4,      8,     20,     30},
                        {  0,     20,     50,     50,     50},
                        {  0,      0,      0,     20,     30}},
    /*                 plain   prose  title?  title!  aside?  aside! */
    [WG_WORDING] =     {{  0,     12,      2,     25,      2,     32},
                        {  0,      0,      0,      6,      0,      4},
                        {  0,      4,     -8,    -20,      0,     -8},
                        {  0,     14,      0,      0,      0,     10},
                        {  0,     -2,     -4,    -20,     -6,    -62}},
};
/* clang-format on */
