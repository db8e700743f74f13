/* Every command and flag. Parsing, help, the manual and the completions come from here. */
#include "cli/cli.h"

#include <string.h>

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
     "follow the grid after a blank line. Exits with 1 if a word isn't there.",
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
     "rules. Each LIST is a file of one or more titled lists, a file of saved puzzles, or a folder "
     "of such files.",
     "wordgrid book data/themes.txt --title 'A Little of Everything' --trim 6x9 -o book.pdf\n"},
    {"scramble", SCRAMBLE, cli_scramble, "[LIST]", 0, 1, "deal Unscrambler boards",
     "Deals boards with their par and share code: from familiar words, from a dictionary, or "
     "spelling all the words of LIST or --words in order.",
     "wordgrid scramble --daily\n"
     "wordgrid scramble --size 5 --scrambles 2 --count 8 -o boards.pdf\n"
     "wordgrid scramble --words 'el gato duerme al sol' --language es\n"},
    {"unscramble", UNSCRAMBLE, cli_unscramble, "BOARD", 1, 1, "solve an Unscrambler board",
     "BOARD is its cells in reading order, with _ or a space for a blank. With --goal, finds the "
     "shortest way there; without, recovers the words from a dictionary. BOARD - reads a board a "
     "line, or a board, a tab and its goal.",
     "wordgrid unscramble reea_bat_bagle__\n"
     "wordgrid unscramble a_gebra_etab_le_ --goal bear_bat_eagle__\n"},
    {"play", PLAY, cli_play, "[FILE|CODE]", 0, 1, "play either puzzle in the terminal",
     "With no argument, shows a start screen. FILE is saved JSON, or a list of words to make a "
     "word search from; CODE is a share code. The game is saved after each move, and ? shows the "
     "keys.",
     "wordgrid play\n"
     "wordgrid play examples/animals.txt --level easy\n"},
    {0},
};

#define MAKERS (MAKE | BOOK | PLAY)
#define READERS (MAKERS | WORDS | FIND | CHECK | SCRAMBLE)
#define PRINTERS (MAKE | BOOK | RENDER | SCRAMBLE)
#define ALL (~0U)

const cli_flag cli_flags[] = {
    {"words", "TEXT", READERS, 0, "the words themselves, in place of a file"},
    {"dict", "FILE", SCRAMBLE | UNSCRAMBLE, 0,
     "a list of words, the most familiar first, in place of the built-in English"},
    {"goal", "BOARD", UNSCRAMBLE, 0, "the board to reach"},
    {"language", "TAG", READERS | UNSCRAMBLE, ENGINE,
     "the rules for letters, by default those of their script; one of these, with or without a "
     "region"},
    {"accents", "keep|drop", READERS | UNSCRAMBLE, ENGINE,
     "override the language's rule for accents"},
    {"encoding", "NAME", READERS | UNSCRAMBLE, 0, "the file's encoding, such as windows-1251"},
    {"read", "auto|words|clues|lines", READERS | UNSCRAMBLE, ENGINE,
     "take every field as a word, a word and then its clue, or an entry a line"},
    {"repeats", "merge|keep", READERS, ENGINE,
     "hide a repeated word once, or once for each time that it is listed"},
    {"title", "TEXT", MAKE | WORDS | RENDER | SCRAMBLE | PLAY, ENGINE,
     "the title, in place of the list's own"},
    {"title", "TEXT", BOOK, 0, "the title of the book"},
    {"author", "TEXT", BOOK, ENGINE, "the name on the title page"},

    {"size", "SIZE", MAKERS, ENGINE,
     "auto (comfortable), tight (the smallest square found), 20, or 17x15 (width by height)"},
    {"size", "N", SCRAMBLE, 0, "the side, from 4 to 64; by default the least that fits"},
    {"size", "N", UNSCRAMBLE, 0, "the side; by default the board's length tells"},
    {"scrambles", "X", SCRAMBLE, ENGINE, "turn X rows and X columns; 3 by default"},
    {"scrambles", "X", UNSCRAMBLE, ENGINE,
     "with no goal, the most scrambles to assume; 3 by default"},
    {"daily", "[DATE]", SCRAMBLE, 0, "the board of a day, such as 2030-01-31, or of today"},
    {"level", "hard|easy|medium|expert", MAKERS, ENGINE,
     "all 8 directions; forward and down; those and forward diagonals; all 8 with decoys and many "
     "crossings"},
    {"directions", "LIST", MAKERS, ENGINE, "such as E,S,SE; overrides the level"},
    {"filler", "natural|uniform|decoys", MAKERS, ENGINE,
     "the language's letter frequencies, equal ones, or near misses of the words"},
    {"message", "TEXT", MAKERS, ENGINE, "the cells left over spell exactly this"},
    {"shape", "SHAPE", MAKERS, 0, "a text or PNG mask, or a name"},
    {"pick", "N", MAKERS, ENGINE, "use N words of the list, drawn anew for each puzzle"},
    {"block", "FILE", MAKERS | CHECK, 0, "more words that must not appear; may be repeated"},
    {"no-block", NULL, MAKERS | CHECK, ENGINE, "drop the built-in blocked words"},

    {"count", "N", MAKE | BOOK | SCRAMBLE, 0, "make N puzzles of each list"},
    {"first", "K", MAKE | BOOK | SCRAMBLE, 0,
     "start at puzzle K of the seed, to make a part of a larger batch"},
    {"seed", "S", MAKERS | SCRAMBLE, ENGINE,
     "the same seed gives the same puzzles; by default a new one is reported"},
    {"effort", "E", MAKERS | SCRAMBLE | UNSCRAMBLE, ENGINE,
     "search up to E times as long as by default"},
    {"jobs", "J", MAKE | BOOK | SCRAMBLE | UNSCRAMBLE, 0,
     "use J threads; by default one for each core"},

    {"format", "text|json", WORDS | FIND | CHECK | UNSCRAMBLE, 0,
     "by default, as the extension of -o says"},
    {"format", "text|json|pdf|svg|png|code", MAKE | RENDER | SCRAMBLE, 0,
     "by default, as the extension of -o says; svg and png give a numbered file a page, and code a "
     "share code a line"},
    {"format", "pdf|svg|png|json|text", BOOK, 0, "by default, as the extension of -o says"},
    {"key", "page|none|only", PRINTERS, ENGINE,
     "give the answers after the puzzles, not at all, or alone"},
    {"list", "words|clues|none", MAKE | BOOK | RENDER, ENGINE, "what to print under the grid"},
    {"list", "words|none", SCRAMBLE, ENGINE, "what to print under the board"},
    {"case", "upper|lower", MAKE | BOOK | RENDER, ENGINE, "the letters of the grid"},
    {"case", "lower|upper", SCRAMBLE, ENGINE, "the letters of the board, in PDF, SVG and PNG"},
    {"paper", "a4|letter", MAKE | RENDER | SCRAMBLE, ENGINE, "by default, that of your locale"},
    {"paper", "letter|a4", BOOK, ENGINE, "another way to say --trim 8.5x11 or 8.27x11.69"},
    {"trim", "WxH", BOOK, ENGINE, "the page in inches, such as 6x9; 8.5x11 by default"},
    {"font", "NAME", PRINTERS, ENGINE, "an installed font family, in place of Noto Sans"},
    {"large-print", NULL, PRINTERS, ENGINE, "18 pt or more"},
    {"label", "NAME=TEXT", PRINTERS, ENGINE,
     "replace a fixed label, such as name=Pupil; may be repeated"},
    {"output", "FILE", ALL & ~(unsigned)PLAY, SHORT,
     "replace FILE with the result, once that is whole"},
    {"help", NULL, ALL, SHORT, "show this help"},
    {0},
};

bool cli_flag_takes(const cli_flag *flag, const char *value)
{
    return flag->value && strcmp(flag->value, value) == 0;
}

bool cli_flag_takes_file(const cli_flag *flag)
{
    return cli_flag_takes(flag, "FILE") || cli_flag_takes(flag, "SHAPE");
}

const char *cli_flag_name(const cli_flag *flag, size_t index)
{
    if (cli_flag_takes(flag, "TAG"))
        return wg_language_tag(index);
    return cli_flag_takes(flag, "SHAPE") ? wg_shape_name(index) : NULL;
}

void cli_describe_flag(const cli_flag *flag, wg_buffer *out)
{
    wg_buffer_put(out, flag->help);
    for (size_t i = 0; cli_flag_name(flag, i); i++)
        wg_buffer_format(out, "%s %s", i ? "," : ":", cli_flag_name(flag, i));
}
