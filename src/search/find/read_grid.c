#include "search/find/read_grid.h"

#include "core/buffer.h"
#include "core/error.h"
#include "words/tidy.h"

#define DELIMITERS "\t,;|，、"
#define GAPS " \"" DELIMITERS

enum { LONGEST_CELL = 4 * WG_MAX_LETTER_BYTES }; /* as it is typed */

/* Removes and returns the next run of lines that are not blank, and counts the lines before it. */
static wg_span next_block(wg_span *text, size_t *line, size_t *rows)
{
    const char *start = text->text, *end = start;
    for (*rows = 0; text->size;) {
        wg_span row = wg_span_cut(text, "\n");
        if (wg_span_trim(row, GAPS).size) {
            end = wg_span_end(row);
            ++*rows;
        } else if (*rows) {
            break;
        } else {
            start = end = text->text;
            ++*line;
        }
    }
    return wg_span_between(start, end);
}

static bool is_spaced_grid(wg_span block, size_t rows)
{
    if (rows < 2 || rows > (size_t)2 * WG_MAX_GRID + 1) /* even with a rule around each */
        return false;
    size_t tokens = wg_span_count_tokens(block, " \n"), characters = 0;
    for (wg_span token; (token = wg_span_token(&block, " \n")).size;)
        characters += wg_span_first(token) < 0x900 ? wg_span_count_characters(token) : 1;
    return tokens >= 2 * rows && 4 * characters < 5 * tokens;
}

static wg_span before_key(wg_span words)
{
    for (wg_span rest = words; rest.size;) {
        wg_span row = wg_span_cut(&rest, "\n"), after = rest;
        size_t line = 0, rows;
        const char *start = row.text;
        bool is_heading = wg_span_skip(&row, "Key") && (!row.size || *row.text == ':');
        wg_span block = is_heading ? next_block(&after, &line, &rows) : row;
        if ((is_heading && is_spaced_grid(block, rows)) ||
            (wg_span_skip(&row, "The ") && wg_span_last(row) == '.' && wg_is_digit(*row.text)))
            return wg_span_between(words.text, start);
    }
    return words;
}

wg_grid_file wg_split_grid_file(wg_span text)
{
    size_t line = 1, rows, second_rows;
    wg_span first = next_block(&text, &line, &rows), rest = text;
    size_t second_line = line + rows + 1;
    wg_span second = next_block(&rest, &second_line, &second_rows);
    if (is_spaced_grid(first, rows) || !is_spaced_grid(second, second_rows))
        return (wg_grid_file){first, before_key(text), line, line + rows + 1};
    if (rows > 1) /* the words, and then the grid */
        return (wg_grid_file){second, first, second_line, line};
    return (wg_grid_file){second, before_key(rest), second_line, second_line + second_rows + 1};
}

/* A cell, and where it stands in its line: in terminal columns, or in fields. */
typedef struct mark {
    wg_cell cell;
    int row, position;
} mark;

typedef struct grid_reader {
    wg_pool pool;
    wg_folder folder;
    wg_alphabet loose; /* the letters of cells, before any are joined */
    wg_alphabet *alphabet;
    wg_buffer marks, graphemes, text;
    bool delimited, packed;
    int rows;
    int lengths[WG_MAX_GRID];
    size_t lines[WG_MAX_GRID];
    wg_error *error;
} grid_reader;

static wg_status add_mark(grid_reader *self, wg_span token, int position)
{
    mark next = {WG_WALL, self->rows, position};
    if (token.size > LONGEST_CELL)
        return WG_FAIL(self->error, WG_BAD_INPUT, "line %zu: the cell \"%s\" is not one letter",
                       self->lines[self->rows], wg_excerpt_bytes(token.text, token.size).text);
    WG_TRY(wg_fold(&self->folder, token, &self->loose, self->error));
    size_t columns = 0;
    self->text.size = 0;
    wg_alphabet_spell(&self->loose, self->folder.cells, self->folder.count, &self->text);
    for (size_t i = 0; i < self->folder.count; i++)
        columns += self->loose.letters[self->folder.cells[i]].columns;
    WG_TRY(wg_buffer_finish(&self->text, self->error));
    if (self->text.size)
        WG_TRY(wg_alphabet_add(self->alphabet, self->text.data, self->text.size, columns,
                               &next.cell, self->error));
    wg_buffer_append(&self->marks, &next, sizeof next);
    if (++self->lengths[self->rows] > WG_MAX_GRID)
        return WG_FAIL(self->error, WG_BAD_INPUT,
                       "line %zu: the grid is wider than the limit of 1024",
                       self->lines[self->rows]);
    return WG_OK;
}

static wg_status read_packed_row(grid_reader *self, wg_span row)
{
    bool ascii = wg_is_ascii(row.text, row.size);
    self->graphemes.size = 0;
    if (!ascii)
        self->folder.rules.services->split(row.text, row.size, &self->graphemes);
    WG_TRY(wg_buffer_finish(&self->graphemes, self->error));
    const wg_grapheme *graphemes = (const void *)self->graphemes.data;
    for (int i = 0; row.size; i++) {
        wg_span letter = {row.text, ascii ? 1 : graphemes[i].size};
        if (!wg_span_has(letter, GAPS))
            WG_TRY(add_mark(self, letter, i));
        row = wg_span_after(row, letter.size);
    }
    return WG_OK;
}

static wg_status read_row(grid_reader *self, wg_span row)
{
    if (self->packed)
        return read_packed_row(self, row);
    for (int position = 0; row.size; position++) {
        wg_span token = wg_span_cut(&row, self->delimited ? DELIMITERS : " ");
        wg_span rest = token; /* a field may hold a whole row: "| A B C |" */
        for (wg_span cell; (cell = wg_span_token(&rest, GAPS)).size;)
            WG_TRY(add_mark(self, cell, position));
        if (!self->delimited)
            position += (int)wg_text_columns(self->folder.rules.services, token, &self->graphemes);
    }
    return WG_OK;
}

static int common_divisor(int a, int b)
{
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static wg_status ragged(const grid_reader *self, int row)
{
    int usual = self->rows > 2 && self->lengths[1] == self->lengths[2] ? 1 : 0;
    if (usual == 1 && self->lengths[0] != self->lengths[1])
        row = 0;
    return WG_FAIL(self->error, WG_BAD_INPUT,
                   "line %zu: this row has %d cells but line %zu has %d; make the rows equal, and "
                   "leave a blank line before the words",
                   self->lines[row], self->lengths[row], self->lines[usual], self->lengths[usual]);
}

/* Rows of one length are simply stacked. Otherwise the cells' positions have to draw a shape. */
static wg_status arrange(grid_reader *self, wg_grid *grid)
{
    mark *marks = (void *)self->marks.data;
    size_t count = self->marks.size / sizeof *marks;
    int odd_row = 0, left = INT32_MAX, pitch = 0, width = self->lengths[0];
    for (int row = self->rows - 1; row > 0; row--)
        odd_row = self->lengths[row] != width ? row : odd_row;
    for (size_t i = 0; i < count; i++)
        left = WG_MIN(left, marks[i].position);
    for (size_t i = 0; i < count; i++)
        pitch = common_divisor(marks[i].position - left, pitch);
    bool has_gaps = false, collides = false;
    for (size_t i = 0, col = 0; i < count; i++, col++) {
        col = i && marks[i].row == marks[i - 1].row ? col : 0;
        marks[i].position = odd_row ? (marks[i].position - left) / WG_MAX(pitch, 1) : (int)col;
        has_gaps |= marks[i].position > (int)col;
        collides |= marks[i].position < (int)col;
        width = WG_MAX(width, marks[i].position + 1);
    }
    if (odd_row && (!has_gaps || collides || width > WG_MAX_GRID ||
                    (pitch < 2 && !self->delimited && !self->packed)))
        return ragged(self, odd_row);
    if (!wg_grid_init(grid, self->alphabet->pool, width, self->rows))
        return WG_OUT_OF_MEMORY(self->error);
    for (int at = 0; at < grid->size; at++)
        grid->cells[at] = WG_WALL;
    for (size_t i = 0; i < count; i++)
        grid->cells[wg_grid_index(grid, marks[i].row, marks[i].position)] = marks[i].cell;
    return WG_OK;
}

/* Whether letters stand side by side, as opposed to one cell, or one digraph, between gaps. */
static wg_status decide_packing(grid_reader *self, wg_span text)
{
    enum { SAMPLE = 200 };
    size_t tokens = 0, letters = 0;
    for (wg_span token; tokens < SAMPLE && (token = wg_span_token(&text, "\n" GAPS)).size;) {
        WG_TRY(wg_fold(&self->folder, token.size > LONGEST_CELL ? wg_span_of("long") : token,
                       &self->loose, self->error));
        tokens += self->folder.count > 0;
        letters += self->folder.count;
        self->packed |= self->folder.count > 3;
    }
    self->packed |= 2 * letters > 3 * tokens;
    return WG_OK;
}

static wg_status read_grid(grid_reader *self, wg_span text, size_t line, wg_grid *grid)
{
    if (!wg_alphabet_init(&self->loose, &self->pool))
        return WG_OUT_OF_MEMORY(self->error);
    WG_TRY(decide_packing(self, text));
    self->packed |= !wg_span_has(text, GAPS);
    self->delimited = wg_span_has(text, DELIMITERS);
    for (; text.size; line++) {
        wg_span row = wg_span_cut(&text, "\n");
        if (!wg_span_trim(row, "-=+:─┌┐└┘┬┴┼├┤" GAPS).size)
            continue; /* a rule between rows */
        if (self->rows == WG_MAX_GRID)
            return WG_FAIL(self->error, WG_BAD_INPUT,
                           "line %zu: the grid is taller than the limit of 1024", line);
        self->lines[self->rows] = line;
        WG_TRY(read_row(self, row));
        self->rows++;
    }
    WG_TRY(wg_buffer_finish(&self->marks, self->error));
    if (self->alphabet->count == WG_FIRST_LETTER)
        return WG_FAIL(self->error, WG_BAD_INPUT, "line %zu: there is no grid of letters", line);
    return arrange(self, grid);
}

wg_status wg_grid_from_text(wg_span text, size_t line, const wg_rules *rules, wg_alphabet *alphabet,
                            wg_grid *grid, wg_error *error)
{
    grid_reader self = {.folder.rules = *rules, .alphabet = alphabet, .error = error};
    self.folder.rules.no_digraphs = true;
    wg_status status = read_grid(&self, text, line, grid);
    wg_buffer_free(&self.marks);
    wg_buffer_free(&self.graphemes);
    wg_buffer_free(&self.text);
    wg_folder_free(&self.folder);
    wg_pool_free(&self.pool);
    return status;
}
