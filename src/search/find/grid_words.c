/* Anyone's list goes to the reader, which has to guess. The lists that wordgrid prints have a form
 * that leaves nothing to guess, so they go to it as a table of words. */
#include "search/find/grid_words.h"

#include "core/options.h"
#include "util/buffer.h"
#include "util/number.h"
#include "words/reader/read.h"
#include "words/text/tidy.h"

#define COLUMN_GAP "   "
#define COUNT_SIGN " ×"
#define DIGITS "0123456789"

static wg_span next_line(wg_span *text)
{
    return wg_span_trim_end(wg_span_cut(text, "\n"), " ");
}

static wg_span next_cell(wg_span *line)
{
    const char *gap = wg_span_find(*line, wg_span_of(COLUMN_GAP));
    wg_span cell = gap ? wg_span_between(line->text, gap) : *line;
    *line = wg_span_trim_start(wg_span_after(*line, cell.size), " ");
    return cell;
}

/* The first lines that are not blank, and the lines after those. */
static wg_lines first_block(wg_lines lines, wg_span *after)
{
    for (; wg_span_skip(&lines.text, "\n");)
        lines.first++;
    const char *end = wg_span_find(lines.text, wg_span_of("\n\n"));
    wg_span block = end ? wg_span_between(lines.text.text, end) : lines.text;
    *after = wg_span_trim(wg_span_after(lines.text, block.size), " \n");
    return (wg_lines){block, lines.first};
}

/* "The 12 letters left over spell a message." */
static bool tells_of_message(wg_span text)
{
    return (wg_span_skip(&text, "The first ") || wg_span_skip(&text, "The ")) && text.size &&
           wg_is_digit(*text.text) && wg_span_last(text) == '.' && !wg_span_has(text, "\n");
}

/* "cat   row 2, column 5, SE", or "cat   - It purrs" */
static bool has_words_first(wg_span block)
{
    wg_span line = next_line(&block);
    next_cell(&line);
    return wg_span_skip(&line, "- ") ||
           (wg_span_skip(&line, "row ") && wg_span_find(line, wg_span_of(", column ")));
}

/* " 1. It purrs (3)", on any line, since a word without a clue stands for itself. */
static bool has_clues(wg_span block)
{
    while (block.size) {
        wg_span line = wg_span_trim_start(next_line(&block), " ");
        bool is_numbered = line.size && wg_is_digit(*line.text);
        if (is_numbered && wg_span_last(line) == ')' &&
            wg_span_last(wg_span_trim_end((wg_span){line.text, line.size - 1}, DIGITS)) == '(')
            return true;
    }
    return false;
}

/* The letters of a key whose other cells are blank. */
static bool is_sparse_key(wg_span text)
{
    size_t letters = 0;
    for (wg_span rest = text, token; (token = wg_span_token(&rest, " \n")).size; letters++)
        if (wg_span_count_characters(token) > 1)
            return false;
    return text.size > 2 * letters && wg_span_has(text, " ");
}

/* Whether there are several columns, and each is as wide as the longest entry and a gap. */
static bool is_in_even_columns(const wg_text_services *services, wg_span block, wg_buffer *scratch)
{
    size_t longest = 0, pitch = 0;
    while (block.size)
        for (wg_span line = next_line(&block); line.size;) {
            wg_span cell = next_cell(&line);
            size_t width = wg_text_columns(services, cell, scratch);
            size_t padded = width + (size_t)(line.text - wg_span_end(cell));
            if (line.size && pitch && padded != pitch)
                return false;
            pitch = line.size ? padded : pitch;
            longest = WG_MAX(longest, width);
        }
    return pitch == longest + strlen(COLUMN_GAP);
}

/* Takes the count off the end of "banana ×3". It is 1 if there is none. */
static int take_count(wg_span *cell)
{
    enum { MOST_COPIES = 100 }; /* which keeps the table in proportion to the file */
    const char *sign = wg_span_find(*cell, wg_span_of(COUNT_SIGN)),
               *end = sign ? sign + strlen(COUNT_SIGN) : NULL;
    int count;
    if (!sign || !wg_read_count(&end, MOST_COPIES, &count) || end != wg_span_end(*cell))
        return 1;
    *cell = wg_span_between(cell->text, sign);
    return count;
}

static bool has_counts(wg_span block)
{
    while (block.size) {
        wg_span line = next_line(&block);
        if (take_count(&line) > 1)
            return true;
    }
    return false;
}

static void write_cell(wg_span cell, wg_buffer *out)
{
    wg_buffer_put(out, "\"");
    for (; cell.size; cell = wg_span_after(cell, 1))
        wg_buffer_repeat(out, *cell.text, *cell.text == '"' ? 2 : 1);
    wg_buffer_put(out, "\"\t");
}

static void write_as_table(wg_span block, bool takes_first_only, wg_buffer *out)
{
    while (block.size) {
        for (wg_span line = next_line(&block); line.size; line.size *= !takes_first_only) {
            wg_span cell = next_cell(&line);
            for (int left = take_count(&cell); left > 0; left--)
                write_cell(cell, out);
        }
        wg_buffer_put(out, "\n");
    }
}

/* It gives no list, and no error, if the lines have no words. */
static wg_status read_lines(const wg_options *options, const char *name, wg_lines lines,
                            wg_list **words, wg_error *error)
{
    wg_span after;
    wg_lines block = first_block(lines, &after);
    if (!block.text.size || tells_of_message(block.text) || has_clues(block.text))
        return WG_OK;
    wg_buffer text = {0};      /* blank lines stand in for the grid, to keep the line numbers */
    wg_options own = *options; /* whose texts are borrowed */
    bool is_own = has_words_first(block.text) || has_counts(block.text) ||
                  ((!after.size || tells_of_message(after)) &&
                   is_in_even_columns(options->services, block.text, &text));
    if (!is_own && is_sparse_key(lines.text))
        lines.text = block.text = (wg_span){block.text.text, 0};
    text.size = 0;
    wg_buffer_repeat(&text, '\n', block.first - 1);
    if (is_own && options->read == WG_READ_AUTO) {
        own.read = WG_READ_WORDS;
        own.repeats = WG_REPEATS_KEEP;
        own.separator = "\t";
        write_as_table(block.text, has_words_first(block.text), &text);
    } else {
        const char *end = wg_span_end(tells_of_message(after) ? block.text : lines.text);
        wg_buffer_append(&text, block.text.text, (size_t)(end - block.text.text));
    }
    wg_status status = wg_buffer_finish(&text, error);
    if (status == WG_OK)
        status = wg_read_words_of_grid(&own, name, (wg_span){text.data, text.size}, words, error);
    wg_buffer_free(&text);
    return status;
}

wg_status wg_read_grid_words(const wg_options *options, const char *name, const wg_grid_file *file,
                             wg_list **words, wg_error *error)
{
    wg_span after;
    bool lists_clues = has_clues(first_block(file->below, &after).text);
    /* One line and a gap above a grid is its title, unless it has the commas of a list. */
    wg_span above = first_block(file->above, &after).text;
    bool is_title_above = !after.size && !wg_span_has(above, "\n" WG_GRID_DELIMITERS) &&
                          wg_span_end(above) + 1 < file->grid.text.text;
    WG_TRY(read_lines(options, name, file->below, words, error));
    if (!*words)
        WG_TRY(read_lines(options, name, file->below_key, words, error));
    if (!*words && !lists_clues && !is_title_above)
        WG_TRY(read_lines(options, name, file->above, words, error));
    if (*words)
        return WG_OK;
    return WG_FAIL(error, WG_BAD_INPUT,
                   lists_clues ? "no-words.answers name=%s" : "no-words.grid name=%s", name);
}
