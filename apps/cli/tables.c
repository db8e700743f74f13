/* Every command and flag. Parsing and help come from here. */
#include "cli/cli.h"

const cli_command cli_commands[] = {
    {"make", MAKE, cli_make, "LIST", 0, 1, "make word searches from a list of words",
     "Hides the words of LIST, a text, CSV or .xlsx file. Every word is placed, none can be found "
     "twice, and no rude word appears by chance. A file of several titled lists gives puzzles for "
     "each.",
     "wordgrid make examples/animals.txt\n"
     "wordgrid make --words 'cat, dog, polar bear' --size 10 --level easy\n"
     "wordgrid make examples/animals.txt --count 30 -o class.pdf\n"},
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
    {"render", RENDER, cli_render, "FILE", 1, 1, "print saved puzzles again, in any format",
     "Validates the puzzles of FILE, which is JSON from make or scramble, and prints them again.",
     "wordgrid make examples/animals.txt -o saved.json\n"
     "wordgrid render saved.json --case lower -o sheet.pdf\n"},
    {"book", BOOK, cli_book, "LIST...", 0, SIZE_MAX, "make the interior of a puzzle book",
     "Makes a word search for each list, and sets them as a paperback that meets Amazon KDP's "
     "rules. "
     "Each LIST is a file of one or more titled lists, or a folder of such files.",
     "wordgrid book data/themes.txt --title 'A Little of Everything' --trim 6x9 -o book.pdf\n"},
    {"scramble", SCRAMBLE, cli_scramble, "[LIST]", 0, 1, "deal Unscrambler boards",
     "Deals boards with their par and share code: from familiar words, from a dictionary, or "
     "spelling all "
     "the words of LIST or --words in order.",
     "wordgrid scramble --daily\n"
     "wordgrid scramble --size 5 --scrambles 2 --count 8 -o boards.pdf\n"
     "wordgrid scramble --words 'el gato duerme al sol' --language es\n"},
    {"unscramble", UNSCRAMBLE, cli_unscramble, "BOARD", 1, 1, "solve an Unscrambler board",
     "BOARD is its cells in reading order, with _ or a space for a blank. With --goal, finds the "
     "shortest "
     "way there; without, recovers the words from a dictionary. BOARD - reads a board a line, or a "
     "board, "
     "a tab and its goal.",
     "wordgrid unscramble reea_bat_bagle__\n"
     "wordgrid unscramble a_gebra_etab_le_ --goal bear_bat_eagle__\n"},
    {"play", PLAY, cli_play, "[FILE|CODE]", 0, 1, "play either puzzle in the terminal",
     "With no argument, shows a start screen. FILE is saved JSON, or a list of words to make a "
     "word "
     "search from; CODE is a share code. The game is saved after each move, and ? shows the keys.",
     "wordgrid play\n"
     "wordgrid play examples/animals.txt --level easy\n"},
    {0},
};

#define MAKERS (MAKE | BOOK | PLAY)
#define READERS (MAKERS | WORDS | FIND | CHECK | SCRAMBLE)
#define PRINTERS (MAKE | BOOK | RENDER | SCRAMBLE)
#define ALL (~0U)

const cli_flag cli_flags[] = {
    {"words", "TEXT", READERS, false, "the words themselves, in place of a file", 0},
    {"dict", "FILE", SCRAMBLE | UNSCRAMBLE, false,
     "a list of words, the most familiar first, in place of the built-in English", 0},
    {"goal", "BOARD", UNSCRAMBLE, false, "the board to reach", 0},
    {"language", "TAG", READERS | UNSCRAMBLE, true,
     "the rules for letters, such as es or pt-BR; by default the script decides", 0},
    {"accents", "keep|drop", READERS | UNSCRAMBLE, true, "override the language's rule for accents",
     0},
    {"encoding", "NAME", READERS | UNSCRAMBLE, false, "the file's encoding, such as windows-1251",
     0},
    {"read", "auto|words|clues|lines", READERS | UNSCRAMBLE, true,
     "take every field as a word, a word and then its clue, or an entry a line", 0},
    {"repeats", "merge|keep", READERS, true,
     "hide a repeated word once, or once for each time that it is listed", 0},
    {"title", "TEXT", MAKE | WORDS | RENDER | SCRAMBLE | PLAY, true,
     "the title, in place of the list's own", 0},
    {"title", "TEXT", BOOK, false, "the title of the book", 0},
    {"author", "TEXT", BOOK, true, "the name on the title page", 0},

    {"size", "SIZE", MAKERS, true,
     "auto (comfortable), tight (the smallest square found), 20, or 17x15 (width by height)", 0},
    {"size", "N", SCRAMBLE, true, "the side, from 4 to 64; by default the least that fits", 0},
    {"size", "N", UNSCRAMBLE, false, "the side; by default the board's length tells", 0},
    {"scrambles", "X", SCRAMBLE, true, "turn X rows and X columns; 3 by default", 0},
    {"scrambles", "X", UNSCRAMBLE, true, "with no goal, the most scrambles to assume; 3 by default",
     0},
    {"daily", "[DATE]", SCRAMBLE, false, "the board of a day, such as 2030-01-31, or of today", 0},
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

    {"count", "N", MAKE | BOOK | SCRAMBLE, false, "make N puzzles of each list", 0},
    {"first", "K", MAKE | BOOK | SCRAMBLE, false,
     "start at puzzle K of the seed, to make a part of a larger batch", 0},
    {"seed", "S", MAKERS | SCRAMBLE, true,
     "the same seed gives the same puzzles; by default a new one is reported", 0},
    {"effort", "E", MAKERS | SCRAMBLE | UNSCRAMBLE, true,
     "search up to E times as long as by default", 0},
    {"jobs", "J", MAKE | BOOK | SCRAMBLE | UNSCRAMBLE, false,
     "use J threads; by default one for each core", 0},

    {"format", "text|json", WORDS | FIND | CHECK | UNSCRAMBLE, false,
     "by default, as the extension of -o says", 0},
    {"format", "text|json|pdf|svg|png|code", MAKE | RENDER | SCRAMBLE, false,
     "by default, as the extension of -o says; svg and png give a numbered file a page, and code a "
     "share code a line",
     0},
    {"format", "pdf|svg|png|json|text", BOOK, false, "by default, as the extension of -o says", 0},
    {"key", "page|none|only", PRINTERS, true,
     "give the answers after the puzzles, not at all, or alone", 0},
    {"list", "words|clues|none", PRINTERS, true, "what to print under the grid", 0},
    {"case", "upper|lower", PRINTERS, true, "the letters of the grid", 0},
    {"paper", "a4|letter", PRINTERS, true, "by default, that of your locale", 0},
    {"trim", "WxH", BOOK, true, "the page in inches, such as 6x9; 8.5x11 by default", 0},
    {"font", "NAME", PRINTERS, true, "an installed font family, in place of Noto Sans", 0},
    {"large-print", NULL, PRINTERS, true, "18 pt or more", 0},
    {"label", "NAME=TEXT", PRINTERS, true,
     "replace a fixed label, such as name=Pupil; may be repeated", 0},
    {"output", "FILE", ALL & ~(unsigned)PLAY, false,
     "replace FILE with the result, once that is whole", 'o'},
    {"help", NULL, ALL, false, "show this help", 'h'},
    {0},
};
