/* The obvious searches, as baselines. Boards are strings of small letters and blanks. */
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include <wordgrid/wordgrid.h>

void plain_rotate(char *board, int size, wg_move move);

/* Reads a dictionary of words of up to five letters. */
bool plain_load_words(const char *path);

/* Counts the ways to undo exactly so many scrambles that end in words, by trying them all. */
long plain_count_undoings(char *board, int size, int scrambles);

/* The fewest moves between two 4×4 boards, by breadth-first search from both ends; -1 past 11. */
int plain_distance(const char *board, const char *goal);

#endif
