#include "plain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void plain_rotate(char *board, int size, wg_move move)
{
    int first = move.is_column ? move.line : move.line * size, step = move.is_column ? size : 1;
    char old[WG_MAX_BOARD];
    for (int i = 0; i < size; i++)
        old[(i + move.distance + size) % size] = board[first + i * step];
    for (int i = 0; i < size; i++)
        board[first + i * step] = old[i];
}

static bool is_word[1 << 25]; /* by five bits a letter */

static size_t key_of(const char *word, size_t length)
{
    size_t key = 0;
    for (size_t i = 0; i < length && length <= 5; i++)
        key = key << 5 | (size_t)(word[i] & 31);
    return key;
}

bool plain_load_words(const char *path)
{
    FILE *file = fopen(path, "r");
    for (char word[8]; file && fscanf(file, "%7s", word) == 1;)
        is_word[key_of(word, strlen(word))] = true;
    return file && fclose(file) == 0;
}

static bool is_all_words(const char *board, size_t area)
{
    size_t at = 0;
    for (size_t length; at + 3 <= area; at += length + 1)
        if (!is_word[key_of(board + at, length = strcspn(board + at, " "))])
            return false;
    return at >= area || strspn(board + at, " ") == area - at;
}

long plain_count_undoings(char *board, int size, int scrambles)
{
    if (scrambles == 0)
        return is_all_words(board, (size_t)size * (size_t)size);
    long count = 0;
    for (int col = 0; col < size; col++) {
        plain_rotate(board, size, (wg_move){true, col, -1});
        for (int row = 0; row < size; row++) {
            plain_rotate(board, size, (wg_move){false, row, -1});
            count += plain_count_undoings(board, size, scrambles - 1);
            plain_rotate(board, size, (wg_move){false, row, 1});
        }
        plain_rotate(board, size, (wg_move){true, col, 1});
    }
    return count;
}

/* A side's boards, four bits a cell: in the order found, and in a hash set. */
typedef struct side {
    uint64_t *queue, *set;
    size_t done, count;
} side;

enum { SET_BITS = 23 };

static uint64_t *slot_of(const side *self, uint64_t board)
{
    size_t at = (size_t)(board * 0x9E3779B97F4A7C15 >> (64 - SET_BITS));
    while (self->set[at] && self->set[at] != board)
        at = (at + 1) % (1U << SET_BITS);
    return &self->set[at];
}

static void visit(side *self, uint64_t board)
{
    uint64_t *slot = slot_of(self, board);
    if (!*slot && self->count < 1U << (SET_BITS - 1))
        *slot = self->queue[self->count++] = board;
}

static uint64_t pack(const char *cells)
{
    uint64_t board = 0;
    for (int i = 0; i < 16; i++)
        board |= (uint64_t)cells[i] << 4 * i;
    return board;
}

/* Goes one level deeper, and returns whether that met the other side. */
static bool deepen(side *self, const side *other)
{
    for (size_t end = self->count; self->done < end; self->done++)
        for (int move = 0; move < 24; move++) {
            char cells[16];
            for (int i = 0; i < 16; i++)
                cells[i] = (char)(self->queue[self->done] >> 4 * i & 15);
            plain_rotate(cells, 4, (wg_move){move / 12, move / 3 % 4, move % 3 + 1});
            if (*slot_of(other, pack(cells)))
                return true;
            visit(self, pack(cells));
        }
    return false;
}

int plain_distance(const char *board, const char *goal)
{
    uint64_t *memory = calloc((size_t)3 << SET_BITS, sizeof *memory);
    if (!memory)
        return -1;
    side sides[2];
    for (int which = 0; which < 2; which++) {
        char cells[16];
        for (int i = 0; i < 16; i++)
            cells[i] = (char)(strchr(goal, (which ? goal : board)[i]) - goal);
        uint64_t *own = memory + ((size_t)which * 3 << (SET_BITS - 1));
        sides[which] = (side){own + (1U << SET_BITS), own, 0, 0};
        visit(&sides[which], pack(cells));
    }
    int moves = strcmp(board, goal) != 0;
    while (moves && moves <= 11 && !deepen(&sides[moves % 2], &sides[!(moves % 2)]))
        moves++;
    free(memory);
    return moves <= 11 ? moves : -1;
}
