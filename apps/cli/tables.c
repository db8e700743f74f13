/* Every command and flag. Parsing and help come from here. */
#include "cli/cli.h"

const cli_command cli_commands[] = {
    {"make", MAKE, cli_make, "LIST", 0, 1, "make word searches from a list of words",
     "Hides the words of LIST, a text, CSV or .xlsx file. Every word is placed, none can be found "
     "twice, and no rude word appears by chance. A file of several titled lists gives puzzles for "
     "each.",
     "wordgrid make examples/animals.txt\n"
     "wordgrid make --words 'cat, dog, polar bear' --size 10 --level easy\n"
     "wordgrid make examples/animals.txt --count 30 --format json -o class.json\n"},
    {"words", WORDS, cli_words, "LIST", 0, 1, "show how a list is read",
     "Shows the title, and each word with its cells and its clue, as the other commands read them.",
     "wordgrid words examples/space.csv\n"
     "wordgrid words --words 'ijsbeer, vrij' --language nl\n"},
    {"find", FIND, cli_find, "GRID [LIST]", 1, 2, "find words in anyone's grid",
     "Finds every occurrence of each word, and the letters left over. With no LIST, the words "
     "follow "
     "the grid after a blank line. Exits with 1 if a word isn't there.",
     "wordgrid find examples/grid.txt\n"
     "wordgrid find examples/grid.txt --words 'cow, hen' --format json\n"},
    {"check", CHECK, cli_check, "FILE [LIST]", 1, 2, "audit a saved puzzle, or anyone's grid",
     "Reports words that are missing, words that can be found twice, and blocked words. FILE is "
     "saved JSON, or a grid as for find. Exits with 1 if there is a fault.",
     "wordgrid check examples/grid.txt\n"
     "wordgrid make examples/animals.txt --count 100 --format json | wordgrid check -\n"},
    {0},
};

#define READERS (MAKE | WORDS | FIND | CHECK)
#define MAKERS MAKE
#define ALL (~0U)

const cli_flag cli_flags[] = {
    {"words", "TEXT", READERS, false, "the words themselves, in place of a file", 0},
    {"language", "TAG", READERS, true,
     "the rules for letters, such as es or pt-BR; by default the script decides", 0},
    {"accents", "keep|drop", READERS, true, "override the language's rule for accents", 0},
    {"encoding", "NAME", READERS, false, "the file's encoding, such as windows-1251", 0},
    {"read", "auto|words|clues|lines", READERS, true,
     "take every field as a word, a word and then its clue, or an entry a line", 0},
    {"repeats", "merge|keep", READERS, true,
     "hide a repeated word once, or once for each time that it is listed", 0},
    {"title", "TEXT", MAKE | WORDS, true, "the title, in place of the list's own", 0},

    {"size", "SIZE", MAKERS, true,
     "auto (comfortable), tight (the smallest square found), 20, or 17x15 (width by height)", 0},
    {"level", "hard|easy|medium|expert", MAKERS, true,
     "all 8 directions; forward and down; those and forward diagonals; all 8 with decoys and many "
     "crossings",
     0},
    {"directions", "LIST", MAKERS, true, "such as E,S,SE; overrides the level", 0},
    {"filler", "natural|uniform|decoys", MAKERS, true,
     "the language's letter frequencies, equal ones, or near misses of the words", 0},
    {"placement", "even|random", MAKERS, true,
     "use the directions and the parts of the grid evenly, or leave it all to chance", 0},
    {"message", "TEXT", MAKERS, true, "the cells left over spell exactly this", 0},
    {"shape", "NAME|FILE", MAKERS, false,
     "circle, heart, star, diamond, triangle, hexagon, cross, ring, moon, house, tree, flower, "
     "butterfly, or a text or PNG mask",
     0},
    {"pick", "N", MAKERS, true, "use N words of the list, drawn anew for each puzzle", 0},
    {"block", "FILE", MAKERS | CHECK, false, "more words that must not appear; may be repeated", 0},
    {"no-block", NULL, MAKERS | CHECK, true, "drop the built-in blocked words", 0},

    {"count", "N", MAKE, false, "make N puzzles", 0},
    {"first", "K", MAKE, false, "number them from K, to make a part of a larger batch", 0},
    {"seed", "S", MAKERS, true,
     "the same seed gives the same puzzles; by default a new one is reported", 0},
    {"effort", "E", MAKERS, true, "search E times as long as by default", 0},
    {"jobs", "J", MAKERS, false, "use J threads; by default one for each core", 0},

    {"format", "text|json", READERS, false, "by default, as the extension of -o says, or else text",
     0},
    {"key", "page|none|only", MAKE, true,
     "give the answers after the puzzles, not at all, or alone", 0},
    {"list", "words|clues|none", MAKERS, true, "what to print under the grid", 0},
    {"case", "upper|lower", MAKERS, true, "the letters of the grid", 0},
    {"output", "FILE", READERS, false, "replace FILE with the result, once that is whole", 'o'},
    {"help", NULL, ALL, false, "show this help", 'h'},
    {0},
};
