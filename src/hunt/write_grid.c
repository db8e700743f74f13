#include "hunt/write_grid.h"

#include "util/buffer.h"

/* Stops a viewer that knows right-to-left scripts from reversing the order of a row's cells. */
#define LEFT_TO_RIGHT_MARK "\u200E"

static wg_cell visible(const wg_grid *grid, const uint8_t *shown, int at)
{
    return shown && !shown[at] && grid->cells[at] != WG_WALL ? WG_EMPTY : grid->cells[at];
}

static void end_row(wg_buffer *out)
{
    while (out->size && !out->failed && out->data[out->size - 1] == ' ')
        out->size--;
    wg_buffer_append(out, "\n", 1);
}

/* The common case, and the one that batches spend their time in: every letter is one byte. */
static void write_bytes(const wg_grid *grid, const wg_alphabet *alphabet, const uint8_t *shown,
                        bool lower, wg_buffer *out)
{
    char pairs[WG_FIRST_LETTER + 128][2] = {[WG_EMPTY] = {'.', ' '}, [WG_WALL] = {' ', ' '}};
    for (size_t cell = WG_FIRST_LETTER; cell < alphabet->count; cell++) {
        char letter = *alphabet->letters[cell].text;
        pairs[cell][0] = (char)(lower ? wg_ascii_lower(letter) : letter);
        pairs[cell][1] = ' ';
    }
    const wg_grid local = *grid; /* stores through char * would force it to be read again */
    char *room = wg_buffer_reserve(out, 2 * (size_t)local.width * (size_t)local.height), *to = room;
    if (!room)
        return;
    for (int row = 0; row < local.height; row++) {
        const char *start = to;
        int first = wg_grid_index(&local, row, 0);
        const wg_cell *cells = local.cells + first;
        for (int col = 0; col < local.width; col++)
            memcpy(to + 2 * col, pairs[cells[col]], 2);
        for (int col = 0; shown && col < local.width; col++)
            memcpy(to + 2 * col, pairs[visible(&local, shown, first + col)], 2);
        to += 2 * local.width;
        while (to > start + 1 && to[-2] == ' ')
            to -= 2;
        to += to == start;
        to[-1] = '\n';
    }
    out->size += (size_t)(to - room);
}

static void write_cell(const wg_list *list, wg_cell cell, size_t columns, bool lower,
                       wg_buffer *out)
{
    const wg_letter *letter = &list->alphabet.letters[cell];
    if (cell < WG_FIRST_LETTER)
        wg_buffer_put(out, cell == WG_EMPTY ? "." : " ");
    else if (lower)
        wg_lower_cell(&list->rules, letter, out);
    else
        wg_buffer_append(out, letter->text, letter->size);
    if (list->rtl && cell >= WG_FIRST_LETTER)
        wg_buffer_put(out, LEFT_TO_RIGHT_MARK);
    wg_buffer_repeat(out, ' ', columns + 1 - (cell < WG_FIRST_LETTER ? 1 : letter->columns));
}

size_t wg_write_text_grid(const wg_grid *grid, const wg_list *list, const uint8_t *shown,
                          bool lower, wg_buffer *out)
{
    const wg_alphabet *alphabet = &list->alphabet;
    if (alphabet->index.count == 0 && !(list->rules.language && list->rules.language->dotted_i)) {
        write_bytes(grid, alphabet, shown, lower, out);
        return 2 * (size_t)grid->width - 1;
    }
    size_t columns = 1;
    for (int at = 0; at < grid->size; at++)
        columns = WG_MAX(columns, alphabet->letters[grid->cells[at]].columns);
    for (int row = 0; row < grid->height; row++) {
        if (list->rtl)
            wg_buffer_put(out, LEFT_TO_RIGHT_MARK);
        for (int col = 0; col < grid->width; col++)
            write_cell(list, visible(grid, shown, wg_grid_index(grid, row, col)), columns, lower,
                       out);
        end_row(out);
    }
    return (columns + 1) * (size_t)grid->width - 1;
}

void wg_write_text_spot(const wg_grid *grid, int start, int direction, wg_buffer *out)
{
    wg_buffer_put(out, "row ");
    wg_buffer_put_number(out, (uint64_t)wg_grid_row(grid, start) + 1);
    wg_buffer_put(out, ", column ");
    wg_buffer_put_number(out, (uint64_t)wg_grid_col(grid, start) + 1);
    wg_buffer_put(out, ", ");
    wg_buffer_put(out, wg_compass[direction].name);
}
