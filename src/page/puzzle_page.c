/* The body of a word search's page. */
#include "page/columns.h"
#include "page/figure.h"
#include "page/labels.h"
#include "page/parts.h"

const char *wg_title_for(wg_pages *pages, const wg_entry *entry)
{
    return entry->title
               ? entry->title
               : wg_label(pages, entry->language, entry->search ? "word-search" : "unscrambler");
}

static const char *instruction_for(const wg_flow *flow, unsigned directions)
{
    static const struct {
        unsigned directions;
        const char *label;
    } ways[] = {{1U << WG_E, "right"},
                {1U << WG_W, "left"},
                {1U << WG_S, "down"},
                {1U << WG_N, "up"},
                {0xAA, "diagonal"}};
    wg_pages *pages = flow->pages;
    const char *own = wg_label(pages, flow->language, "instruction");
    if (*own || directions == 0xFF)
        return *own ? own : wg_label(pages, flow->language, "find-all");
    const char *text = wg_label(pages, flow->language, "find"), *comma = "";
    for (size_t i = 0; i < WG_COUNT(ways); i++)
        if (directions & ways[i].directions) {
            text = wg_format(pages, "%s%s %s", text, comma,
                             wg_label(pages, flow->language, ways[i].label));
            comma = wg_label(pages, flow->language, "comma");
        }
    return text;
}

/* The words, and after them an arrow for each direction: on one line if the type can allow it. */
static void put_instruction(wg_flow *flow, unsigned directions)
{
    wg_pages *pages = flow->pages;
    const char *text = instruction_for(flow, directions);
    int arrows = __builtin_popcount(directions);
    wg_type type = {pages->scale->body, WG_GREY, false};
    double ems = wg_width(pages, text, (wg_type){.size = 1}) + 1.15 * arrows + 0.3;
    bool one_line = ems * pages->scale->small <= flow->width;
    type.size = one_line ? WG_MIN(type.size, flow->width / ems) : pages->scale->small;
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
        x += wg_width(pages, text, type);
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
static const char *blanks_for(wg_pages *pages, const wg_search *puzzle)
{
    char *blanks = WG_NEW(&pages->texts, char, 2 * (size_t)puzzle->message_length + 1);
    wg_folder folder = {.rules = puzzle->list->rules};
    wg_alphabet letters;
    if (!wg_alphabet_init(&letters, &pages->texts) || !blanks)
        return "";
    size_t size = 0, left = (size_t)puzzle->message_length;
    wg_span rest = wg_span_of(puzzle->message_text);
    for (wg_span word; left > 0 && pages->status == WG_OK;) {
        wg_error error;
        word = wg_span_token(&rest, " ");
        wg_pages_fail(pages, wg_fold(&folder, word, &letters, &error), &error);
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

static double blank_pitch(const wg_pages *pages)
{
    return 1.6 * pages->scale->list;
}

/* Returns how many places go on the next line: whole words, where they fit. */
static size_t next_line_of_blanks(const wg_flow *flow, const char *blanks)
{
    size_t most = (size_t)(flow->width / blank_pitch(flow->pages)), count = 0, whole = 0;
    for (; blanks[count] && count < most; count++)
        whole = blanks[count + 1] == '_' ? whole : count + 1;
    return whole ? whole : count;
}

/* Returns their height, and puts them only if `for_real`. */
static double put_blanks(wg_flow *flow, const char *blanks, bool for_real)
{
    wg_pages *pages = flow->pages;
    wg_type type = {pages->scale->body, WG_GREY, false};
    const char *label = wg_label(pages, flow->language, "message");
    double pitch = blank_pitch(pages), line = 1.25 * pitch;
    double height = (double)wg_wrap(pages, label, type, flow->width).count * wg_leading(type);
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

void wg_put_search(wg_flow *flow, const wg_entry *entry)
{
    wg_pages *pages = flow->pages;
    const wg_search *puzzle = entry->search;
    const wg_scale *scale = pages->scale;
    double gap = pages->options->large_print ? 10 : flow->width / 32;
    put_instruction(flow, puzzle->directions);
    flow->y += gap;
    const char *blanks = puzzle->message ? blanks_for(pages, puzzle) : NULL;
    double room = flow->bottom - flow->y - (blanks ? gap + put_blanks(flow, blanks, false) : 0);

    /* The list is large if the grid leaves room, and gives way a little for a good grid. If even
     * then the grid would be hard to read, the grid takes the page and the list runs on. */
    double full = wg_cell_within(entry, flow->width, room), cell;
    double good = WG_MIN(full, wg_cell_for(pages, entry, scale->good_letter) * 1.25);
    wg_columns columns;
    double size = WG_MAX(scale->list, WG_MIN(scale->list + 4, (int)(flow->width / 32)));
    do {
        columns = wg_plan_columns(flow, puzzle->list, size--);
        cell = wg_cell_within(entry, flow->width, room - gap - wg_columns_height(&columns));
    } while (cell < (size >= scale->list ? 0.97 * full : good) && size >= scale->small);
    if (cell < wg_cell_for(pages, entry, scale->least_letter)) {
        cell = full;
        columns = wg_plan_columns(flow, puzzle->list, scale->body);
    }
    double height = cell * wg_figure_extent(entry).y;
    double slack = WG_MAX(0, room - gap - wg_columns_height(&columns) - height);
    flow->y += WG_MIN(slack / 5, 2 * gap);
    wg_put_figure(flow, entry, false, height);
    flow->y += gap + WG_MIN(slack / 5, gap);
    wg_put_columns(flow, &columns);
    if (blanks) {
        flow->y += columns.item_count ? gap : 0;
        put_blanks(flow, blanks, true);
    }
}
