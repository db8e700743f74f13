/* Every command. Parsing, help, the manual and the completions come from here. */
#include "cli/cli.h"

const cli_command cli_commands[] = {
    {"make", cli_make, "LIST", 0, 1, "make word searches from a list of words",
     "Hides the words of LIST, a text, a document or a workbook. Every word is placed, none can be "
     "found "
     "twice, and no rude word appears by chance. A file of several titled lists gives puzzles for "
     "each.",
     "wordgrid make examples/animals.txt\n"
     "wordgrid make --words 'cat, dog, polar bear' --size 10 --level easy\n"
     "wordgrid make examples/animals.txt --count 30 -o class.pdf\n",
     "words topic language title size level count seed list style output"},
    {"trail", cli_trail, "[LIST]", 0, 1, "make trails, in which the words wind",
     "Lays the words of LIST so that they wind through the grid and use every cell. Each has one "
     "route, and no rude word can be traced. A topic gives words that fill the grid exactly.",
     "wordgrid trail examples/animals.txt -o trail.pdf\n"
     "wordgrid trail --topic space --size 6x8 --span 'solar system'\n"
     "wordgrid trail --daily\n",
     "words topic language title size level count seed list style output"},
    {"words", cli_words, "LIST", 0, 1, "show how a list is read",
     "Shows the title, and each word with its cells and its clue, as the other commands read them.",
     "wordgrid words examples/space.csv\n"
     "wordgrid words --words 'ijsbeer, vrij' --language nl\n",
     NULL},
    {"find", cli_find, "GRID [LIST]", 1, 2, "find words in anyone's grid",
     "Finds every occurrence of each word, and the letters left over. With no LIST, the words "
     "follow the grid after a blank line. Exits with 1 if a word isn't there.",
     "wordgrid find examples/grid.txt\n"
     "wordgrid find examples/grid.txt --words 'cow, hen' --format json\n",
     NULL},
    {"check", cli_check, "FILE [LIST]", 1, 2, "audit a saved puzzle, or anyone's grid",
     "Reports words that are missing, words that can be found twice, and blocked words. FILE is "
     "saved JSON, or a grid as for find. Exits with 1 if there is a fault.",
     "wordgrid check examples/grid.txt\n"
     "wordgrid make examples/animals.txt --count 100 --format json | wordgrid check -\n",
     NULL},
    {"render", cli_render, "FILE", 1, 1, "print saved puzzles again, in any format",
     "Validates the puzzles of FILE, which is JSON from make, trail or scramble, and prints them "
     "again.",
     "wordgrid make examples/animals.txt -o saved.json\n"
     "wordgrid render saved.json --case lower -o sheet.pdf\n",
     NULL},
    {"topics", cli_topics, "[QUERY]", 0, SIZE_MAX, "find a built-in list",
     "Lists the topics that --topic takes. QUERY searches their names, their titles and their "
     "words. Those with pictures are in every language, and the rest are in English.",
     "wordgrid topics ocean\nwordgrid topics --language es\n", NULL},
    {"book", cli_book, "LIST...", 0, SIZE_MAX, "make a puzzle book and its cover",
     "Makes a word search for each list, and sets them as a paperback that meets Amazon KDP's "
     "rules. Each LIST is a file of one or more titled lists, a file of saved puzzles, or a folder "
     "of such files.",
     "wordgrid book examples/themes.txt --title 'A Little of Everything' --trim 6x9 -o book.pdf\n",
     "topic puzzles title author trim level large-print cover output"},
    {"scramble", cli_scramble, "[LIST]", 0, 1, "deal Unscrambler boards",
     "Deals boards with their par and share code: from a theme, from a dictionary, or "
     "spelling all the words of LIST or --words in order.",
     "wordgrid scramble --daily\n"
     "wordgrid scramble --level easy --count 8 -o boards.pdf\n"
     "wordgrid scramble --words 'el gato duerme al sol' --language es\n",
     "words topic language size level count daily output"},
    {"unscramble", cli_unscramble, "BOARD", 1, 1, "solve an Unscrambler board",
     "BOARD is its cells in reading order, with _ or a space for a blank. With --goal, finds the "
     "shortest way there; without, recovers the words from a dictionary. BOARD - reads a board a "
     "line, or a board, a tab and its goal.",
     "wordgrid unscramble reea_bat_bagle__\n"
     "wordgrid unscramble a_gebra_etab_le_ --goal bear_bat_eagle__\n",
     NULL},
    {"play", cli_play, "[FILE|CODE]", 0, 1, "play any puzzle in the terminal",
     "With no argument, shows a start screen. FILE is saved JSON, or a list of words to make a "
     "word search from; CODE is a share code. The game is saved after each move, and ? shows the "
     "keys.",
     "wordgrid play\n"
     "wordgrid play examples/animals.txt --level easy\n",
     NULL},
    {0},
};
