/* A grid is a run of rows that look alike: letters set apart, or unbroken rows of one length. A run
 * of the first sort can hardly be anything else, so the first one is taken. Failing that, the runs
 * are weighed, since a list of words may have one length too: the widest and squarest wins. */
#include "search/find/grid_file.h"

#include "util/buffer.h"

#include "util/error.h"

enum { SURE_SIDE = 3, LONGEST_CELL = 3, SLIP = 2 };

typedef enum row_type { BLANK, RULE, SPACED, UNBROKEN, TEXT } row_type;

typedef struct row {
    row_type type;
    size_t cells;
    bool is_indented;
} row;

typedef struct run {
    wg_lines lines, after;
    size_t rows, width;
    bool is_spaced;
} run;

static bool is_mark(uint32_t c)
{
    return c >= 0x300 && c < 0x370;
}

/* From Devanagari to Khmer, one letter is many characters, and a token's length tells nothing. */
static size_t letters_in(wg_span token, bool is_alone)
{
    uint32_t first = wg_span_first(token);
    size_t count = 0;
    while (token.size)
        count += !is_mark(wg_span_next(&token));
    return first >= 0x900 && first < 0x1E00 && !is_alone ? 1 : count;
}

static row next_row(wg_lines *lines)
{
    wg_span text = wg_span_cut(&lines->text, "\n"), rest = text;
    size_t tokens = wg_span_count_tokens(text, WG_GRID_GAPS "│"), letters = 0, longest = 0;
    lines->first++;
    for (wg_span token; (token = wg_span_token(&rest, WG_GRID_GAPS "│")).size;) {
        size_t count = letters_in(token, tokens == 1);
        letters += count;
        longest = WG_MAX(longest, count);
    }
    bool is_indented = wg_span_first(text) == ' ';
    if (!tokens || !wg_span_trim(text, WG_GRID_RULES).size)
        return (row){tokens ? RULE : BLANK, 0, false};
    if (longest <= LONGEST_CELL && 2 * letters <= 3 * tokens + 1 &&
        (tokens > 1 || letters == 1 || is_indented))
        return (row){SPACED, tokens, is_indented};
    return (row){tokens == 1 && !wg_span_has(text, ":/") ? UNBROKEN : TEXT, letters, is_indented};
}

/* A row that is a little short or long belongs to the grid if it is the last, or if the grid goes
 * on after it. Reading the grid then names the slip. */
static bool goes_on(const run *self, row next, wg_lines after, bool is_shaped)
{
    if (self->is_spaced)
        return next.type == SPACED;
    if (is_shaped || next.is_indented)
        return next.type >= SPACED;
    if (next.type != UNBROKEN || next.cells + SLIP < self->width || next.cells > self->width + SLIP)
        return false;
    row beyond = next_row(&after);
    return next.cells == self->width || beyond.type == BLANK ||
           (beyond.type == UNBROKEN &&
            (beyond.cells == self->width ||
             (self->rows == 1 && beyond.cells == next.cells && beyond.cells > self->width)));
}

/* The next run, which has no rows at the end of the text. */
static run next_run(wg_lines text)
{
    run self = {.after = text};
    bool is_shaped = false, is_double_spaced = false;
    while (text.text.size) {
        wg_lines before = text;
        row next = next_row(&text);
        if (next.type == RULE || (!self.rows && next.type != SPACED && next.type != UNBROKEN))
            continue;
        if (next.type == BLANK && self.is_spaced && (self.rows == 1 || is_double_spaced)) {
            row beyond = next_row(&(wg_lines){text.text, 0});
            is_double_spaced =
                beyond.type == SPACED && beyond.cells == self.width && self.width > 1;
            if (is_double_spaced)
                continue;
        }
        if (self.rows && !goes_on(&self, next, text, is_shaped))
            break;
        if (self.rows++ == 0) {
            self.lines = before;
            self.is_spaced = next.type == SPACED;
        }
        is_shaped |= next.is_indented;
        self.width = self.rows > 1 && !self.is_spaced && !is_shaped
                         ? self.width
                         : WG_MAX(self.width, next.cells);
        self.lines.text = wg_span_between(self.lines.text.text, text.text.text);
        self.after = text;
    }
    return self;
}

static bool is_sure(const run *self)
{
    return self->is_spaced && self->rows >= SURE_SIDE && self->width >= SURE_SIDE;
}

static size_t weight_of(const run *self)
{
    return WG_MIN(self->rows, self->width) * self->width * (self->is_spaced ? 2 : 1);
}

static run find_grid(wg_lines text)
{
    run best = {.lines = text, .after.text = wg_span_after(text.text, text.text.size)};
    for (run next = next_run(text); next.rows && !is_sure(&best); next = next_run(next.after))
        if (is_sure(&next) || weight_of(&next) > weight_of(&best))
            best = next;
    return best;
}

static run next_sure_run(wg_lines text)
{
    run next = next_run(text);
    while (next.rows && !is_sure(&next))
        next = next_run(next.after);
    return next;
}

/* A key has some of its puzzle's letters, in their order, and nothing else but blanks. */
static bool is_key_of(const run *key, const run *grid)
{
    wg_span letters = key->lines.text, all = grid->lines.text;
    for (wg_span letter; (letter = wg_span_token(&letters, "\n._*·" WG_GRID_RULES)).size;) {
        bool is_found = false;
        for (wg_span cell; !is_found && (cell = wg_span_token(&all, "\n._*·" WG_GRID_RULES)).size;)
            is_found = wg_equals_ignoring_case(wg_excerpt_bytes(cell.text, cell.size).text,
                                               wg_excerpt_bytes(letter.text, letter.size).text);
        if (!is_found)
            return false;
    }
    return true;
}

/* The lines up to the next grid, without its heading: a line apart from those before it. */
static wg_lines until(wg_lines lines, const run *next, bool is_key)
{
    if (!next->rows)
        return lines;
    wg_span text = wg_span_trim_end(wg_span_between(lines.text.text, next->lines.text.text), " \n"),
            last = text;
    for (wg_span rest = text; rest.size;)
        last = wg_span_cut(&rest, "\n");
    wg_span before = wg_span_between(text.text, last.text);
    bool is_alone = !wg_span_trim(before, " \n").size;
    bool is_apart = before.size > 1 && memcmp(wg_span_end(before) - 2, "\n\n", 2) == 0;
    bool is_heading = is_alone ? is_key && wg_span_skip(&last, "key") : is_apart;
    return (wg_lines){is_heading ? before : text, lines.first};
}

/* Where a line is the letters of a row, a gap, and then words: the end of the letters. */
static const char *end_of_letters(wg_span line)
{
    const char *end = line.text;
    size_t count = 0;
    for (wg_span token; (token = wg_span_token(&line, WG_GRID_GAPS)).size; count++) {
        if (letters_in(token, false) >= LONGEST_CELL)
            return count > SURE_SIDE && token.text > end + 1 ? end + (*end == '"') : NULL;
        if (letters_in(token, false) > 1)
            return NULL;
        end = wg_span_end(token);
    }
    return NULL;
}

void wg_move_words_below(wg_buffer *tidy_text)
{
    wg_buffer grid = {0}, words = {0};
    for (wg_span rest = {tidy_text->data, tidy_text->size}; rest.size;) {
        wg_span line = wg_span_cut(&rest, "\n");
        const char *end = end_of_letters(line);
        wg_span beside = end ? wg_span_trim_start(wg_span_between(end, wg_span_end(line)),
                                                  " " WG_GRID_DELIMITERS)
                             : (wg_span){0};
        wg_buffer_format(&grid, "%.*s\n", (int)(end ? (size_t)(end - line.text) : line.size),
                         line.text);
        if (end)
            wg_buffer_format(&words, "%.*s\n", (int)beside.size, beside.text);
    }
    if (words.size) {
        tidy_text->size = 0;
        wg_buffer_format(tidy_text, "%s\n%s", wg_buffer_text(&grid), wg_buffer_text(&words));
    }
    tidy_text->failed |= grid.failed || words.failed;
    wg_buffer_free(&grid);
    wg_buffer_free(&words);
}

wg_grid_file wg_split_grid_file(wg_lines tidy_text)
{
    run grid = find_grid(tidy_text), next = next_sure_run(grid.after);
    bool has_key = next.rows && is_key_of(&next, &grid);
    wg_grid_file file = {
        .above = {wg_span_between(tidy_text.text.text, grid.lines.text.text), tidy_text.first},
        .grid = grid.lines,
        .below = until(grid.after, &next, has_key)};
    wg_lines after_key = grid.after;
    for (bool is_key = has_key; is_key;
         is_key = next.rows && next.rows < grid.rows && is_key_of(&next, &grid)) {
        after_key = next.after; /* a key with empty rows comes in pieces */
        next = next_sure_run(after_key);
    }
    if (has_key)
        file.below_key = until(after_key, &next, false);
    if (next.rows)
        file.rest = (wg_lines){wg_span_between(next.lines.text.text, wg_span_end(tidy_text.text)),
                               next.lines.first};
    return file;
}
