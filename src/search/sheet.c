#include "search/sheet.h"

#include "layout/columns.h"
#include "layout/labels.h"
#include "search/puzzle.h"

static const char *instruction_for(const wg_flow *flow, unsigned directions)
{
    static const struct {
        unsigned directions;
        const char *label;
    } ways[] = {{1U << WG_E, "right"},
                {1U << WG_W, "left"},
                {1U << WG_S, "down"},
                {1U << WG_N, "up"},
                {1U << WG_NE | 1U << WG_SE | 1U << WG_SW | 1U << WG_NW, "diagonal"}};
    wg_document *document = flow->document;
    const char *own = wg_label(document, flow->language, "instruction");
    if (*own || directions == WG_ALL_DIRECTIONS)
        return *own ? own : wg_label(document, flow->language, "find-all");
    const char *text = wg_label(document, flow->language, "find"), *comma = "";
    for (size_t i = 0; i < WG_COUNT(ways); i++)
        if (directions & ways[i].directions) {
            text = wg_format(document, "%s%s %s", text, comma,
                             wg_label(document, flow->language, ways[i].label));
            comma = wg_label(document, flow->language, "comma");
        }
    return text;
}

/* The words, and after them an arrow for each direction: on one line if the type can allow it. */
static void put_instruction(wg_flow *flow, unsigned directions)
{
    wg_document *document = flow->document;
    const char *text = instruction_for(flow, directions);
    int arrows = __builtin_popcount(directions);
    wg_type type = {document->scale->body, WG_GREY, false};
    double ems = wg_width(document, text, (wg_type){.size = 1}) + 1.15 * arrows + 0.3;
    bool one_line = ems * document->scale->small <= flow->width;
    type.size = one_line ? WG_MIN(type.size, flow->width / ems) : document->scale->small;
    if (!one_line && arrows == WG_DIRECTIONS) { /* the words say it all */
        wg_put_paragraph(flow, text, WG_CENTRE, type);
        return;
    }
    if (!one_line)
        wg_put_paragraph(flow, text, WG_CENTRE, type);
    wg_need(flow, wg_leading(type));
    double x = (flow->width - (one_line ? ems : 1.15 * arrows + 0.3) * type.size) / 2;
    if (one_line) {
        wg_put_words(flow, text, x, flow->y, WG_LEFT, type);
        x += wg_width(document, text, type);
    }
    for (int turn = 0; turn < WG_DIRECTIONS; turn++) {
        int direction = (flow->rtl ? WG_W + WG_DIRECTIONS - turn : WG_E + turn) % WG_DIRECTIONS;
        if (!(directions >> direction & 1))
            continue;
        wg_put(flow, (wg_mark){WG_ARROW, x + 0.6 * type.size, flow->y + 0.36 * type.size,
                               0.75 * type.size, .direction = direction});
        x += 1.15 * type.size;
    }
    flow->y += wg_leading(type);
}

/* A place for each letter of the message, with an empty one between its words. */
static const char *blanks_for(wg_document *document, const wg_search *puzzle)
{
    char *blanks = WG_NEW(&document->texts, char, 2 * (size_t)puzzle->message_length + 1);
    wg_folder folder = {.rules = puzzle->list->rules};
    wg_alphabet letters;
    if (!wg_alphabet_init(&letters, &document->texts) || !blanks)
        return "";
    size_t size = 0, left = (size_t)puzzle->message_length;
    wg_span rest = wg_span_of(puzzle->message_text);
    for (wg_span word; left > 0 && document->status == WG_OK;) {
        wg_report report = {0};
        word = wg_span_token(&rest, " ");
        wg_document_fail(document, wg_fold(&folder, word, &letters, &report.error), &report);
        size_t length = word.size ? WG_MIN(folder.count, left) : left;
        if (size && length)
            blanks[size++] = ' ';
        memset(blanks + size, '_', length);
        size += length;
        left -= length;
    }
    wg_folder_free(&folder);
    return blanks;
}

static double blank_pitch(const wg_document *document)
{
    return 1.6 * document->scale->list;
}

/* Returns how many places go on the next line: whole words, where they fit. */
static size_t next_line_of_blanks(const wg_flow *flow, const char *blanks)
{
    size_t most = (size_t)(flow->width / blank_pitch(flow->document)), count = 0, whole = 0;
    for (; blanks[count] && count < most; count++)
        whole = blanks[count + 1] == '_' ? whole : count + 1;
    return whole ? whole : count;
}

/* Returns their height, and puts them only if `for_real`. */
static double put_blanks(wg_flow *flow, const wg_search *puzzle, const char *blanks, bool for_real)
{
    wg_document *document = flow->document;
    wg_type type = {document->scale->body, WG_GREY, false};
    const char *label =
        wg_label(document, flow->language, puzzle->message_is_first ? "message-first" : "message");
    double pitch = blank_pitch(document), line = 1.25 * pitch;
    double height = (double)wg_wrap(document, label, type, flow->width).count * wg_leading(type);
    if (for_real) {
        wg_need(flow, height + line);
        wg_put_paragraph(flow, label, WG_CENTRE, type);
    }
    for (size_t count; (count = next_line_of_blanks(flow, blanks));
         blanks += count + (blanks[count] == ' ')) {
        height += line;
        if (!for_real)
            continue;
        wg_need(flow, line);
        flow->y += line;
        for (size_t i = 0; i < count; i++)
            if (blanks[i] == '_')
                wg_put_rule(flow, flow->width / 2 + ((double)i - (double)count / 2 + 0.1) * pitch,
                            flow->y - 2, 0.8 * pitch, WG_BLACK);
    }
    return height;
}

void wg_search_put_body(wg_flow *flow, const wg_figure *figure)
{
    wg_document *document = flow->document;
    const wg_search *puzzle = figure->subject;
    const wg_scale *scale = document->scale;
    double gap = document->options->large_print ? 10 : flow->width / 32;
    put_instruction(flow, puzzle->directions);
    flow->y += gap;
    const char *blanks = puzzle->message ? blanks_for(document, puzzle) : NULL;
    double room =
        flow->bottom - flow->y - (blanks ? gap + put_blanks(flow, puzzle, blanks, false) : 0);

    /* The list is large if the grid leaves room, and gives way a little for a good grid. If even
     * then the grid would be hard to read, the grid takes the page and the list runs on. */
    double full = wg_cell_within(figure, flow->width, room), cell;
    double good = WG_MIN(full, wg_cell_for(figure, scale->good_letter) * 1.25);
    wg_columns columns;
    double size = WG_MAX(scale->list, WG_MIN(scale->list + 4, (int)(flow->width / 32)));
    do {
        columns = wg_plan_columns(flow, puzzle->list, size--);
        cell = wg_cell_within(figure, flow->width, room - gap - wg_columns_height(&columns));
    } while (cell < (size >= scale->list ? 0.97 * full : good) && size >= scale->small);
    if (cell < wg_cell_for(figure, scale->least_letter)) {
        cell = full;
        columns = wg_plan_columns(flow, puzzle->list, scale->body);
    }
    double height = cell * wg_figure_extent(figure).y;
    double slack = WG_MAX(0, room - gap - wg_columns_height(&columns) - height);
    flow->y += WG_MIN(slack / 5, 2 * gap);
    wg_put_figure(flow, figure, false, height);
    flow->y += gap + WG_MIN(slack / 5, gap);
    wg_put_columns(flow, &columns);
    if (blanks) {
        flow->y += columns.item_count ? gap : 0;
        put_blanks(flow, puzzle, blanks, true);
    }
}
