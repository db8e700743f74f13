/* The cut is the first separator that nearly every line has. Failing that, blocks between blank
 * lines are records. Failing that, a line is an entry, whatever commas or colons one line has. */
#include "words/reader/section.h"

#include "util/buffer.h"
#include "words/data.h"

/* A tight one has no space after it, as in a spreadsheet's file. A rare one needs nearly all the
 * rows, and not just most. */
typedef struct candidate {
    wg_cut cut;
    enum { TIGHT, LOOSE, RARE } sort;
} candidate;

static const candidate candidates[] = {{{WG_AT_DELIMITER, "\t"}, TIGHT},
                                       {{WG_AT_DELIMITER, "|"}, TIGHT},
                                       {{WG_AT_DELIMITER, ";"}, TIGHT},
                                       {{WG_AT_DELIMITER, ","}, TIGHT},
                                       {{WG_AT_SEQUENCE, " = "}, LOOSE},
                                       {{WG_AT_GLOSS, ""}, LOOSE},
                                       {{WG_AT_DELIMITER, ";"}, LOOSE},
                                       {{WG_AT_DELIMITER, ","}, LOOSE},
                                       {{WG_AT_MARKERS, ""}, LOOSE},
                                       {{WG_AT_SEQUENCE, NULL}, RARE}, /* the file's own mark */
                                       {{WG_AT_GAPS, ""}, LOOSE},
                                       {{WG_AT_NEW_SCRIPT, ""}, LOOSE},
                                       {{WG_AT_DELIMITER, WG_SEPARATORS}, LOOSE},
                                       {{WG_AT_BRACKET, ""}, RARE}};

/* Whether a cut gives a row two cells that hold a word. *is_tight tells of what stands between. */
static bool divides(const wg_section *section, const wg_row *row, wg_cut cut, bool *is_tight)
{
    wg_pieces pieces = wg_pieces_of(section->vocabulary, row, cut);
    int count = 0;
    for (wg_piece piece; wg_next_piece(&pieces, &piece);)
        if (piece.word.size && !piece.is_marker && ++count == 2) {
            *is_tight = piece.is_quoted || *cut.characters == '\t' || *cut.characters == '|' ||
                        (!piece.after_space && !(row->marker && wg_is_digit(*piece.text.text)));
            return true;
        }
    return false;
}

/* A title or an aside says nothing against a separator that it lacks. */
static bool may_stand_apart(const wg_section *section, const wg_row *row)
{
    return row->look.says_aside || row->look.says_title || row->look.is_label || row->is_stressed ||
           (row == section->rows.at && !row->marker && row->look.capitals != WG_SMALL &&
            !section->has_title);
}

/* The percentage of the rows that it divides, rounded up. */
static int share_of(const wg_section *section, candidate tried)
{
    int divided = 0, all = 0;
    for (const wg_row *row = section->rows.at; row < wg_sample_end(section); row++) {
        bool is_tight = false;
        if (row->role != WG_ROLE_WORD)
            continue;
        bool is_divided =
            divides(section, row, tried.cut, &is_tight) && (is_tight || tried.sort != TIGHT);
        divided += is_divided;
        all += is_divided || !may_stand_apart(section, row);
    }
    return all ? (100 * divided + all - 1) / all : 0;
}

/* Takes the first signs after a letter in the middle row, such as "::" or " / ". Those that words
 * hold too count only before something longer than a word. */
static bool find_own_mark(wg_section *section)
{
    const wg_row *row = section->rows.at + (wg_sample_end(section) - section->rows.at) / 2;
    wg_span rest = wg_span_after(row->text, row->marker);
    while (rest.size && !wg_utf8_contains(":/\\~#*+@>.-_•·^$%&", wg_span_first(rest)))
        wg_span_next(&rest);
    const char *start = rest.text - (rest.text > row->text.text && rest.text[-1] == ' ');
    rest = wg_span_trim_start(rest, ":/\\~#*+@<>.-_•·^$%&= ");
    wg_span mark = wg_span_between(start, rest.text);
    bool is_in_words = wg_span_count_characters(wg_span_trim_end(mark, " ")) == 1 && *start != ':';
    int long_rows = 0, all = 0;
    for (const wg_row *each = section->rows.at; each < wg_sample_end(section); each++, all++)
        long_rows += each->look.tokens > 2;
    if (!mark.size || mark.size >= sizeof section->mark || !row->look.letters ||
        wg_span_has(mark, "_") ||
        (is_in_words && (mark.text[mark.size - 1] == ' ' || all < 3 || !wg_most(long_rows, all))))
        return false;
    memcpy(section->mark, mark.text, mark.size);
    return true;
}

/* One line, or lines that are each a run of unconnected words. */
static bool has_words_between_spaces(const wg_section *section)
{
    enum { LONGEST_PHRASE = 4 };
    int runs = 0, all = 0, several = 0;
    for (const wg_row *row = section->rows.at; row < wg_sample_end(section); row++) {
        if (row->role != WG_ROLE_WORD ||
            (section->rows.count > 1 &&
             row->look.tokens <=
                 (row->look.says_title || row->look.says_aside ? LONGEST_PHRASE : 2) &&
             may_stand_apart(section, row)))
            continue;
        all++;
        several += !row->marker && row->look.tokens > 1 && !wg_span_has(row->text, "\"");
        runs += !row->marker && row->look.tokens > LONGEST_PHRASE && !row->look.is_prose &&
                !row->look.is_sentence;
    }
    const wg_look *last = &wg_sample_end(section)[-1].look;
    if (all == 1)
        return several && !(section->may_be_empty && (last->is_prose || last->is_sentence)) &&
               (last->tokens > 2 || (section->rows.count == 1 && !section->has_title));
    return all && runs >= all - (all > 2);
}

static bool opens_definition(const wg_row *row)
{
    return wg_span_skip(&(wg_span){row->text.text, row->text.size}, ": ");
}

/* A record runs to a blank line, or to the term of the next definition. */
static wg_row *end_of_record(wg_row *first, const wg_row *end)
{
    wg_row *row = first + 1;
    while (row < end && (opens_definition(row) ||
                         (!row->after_blank && !(row + 1 < end && opens_definition(row + 1)))))
        row++;
    return row;
}

/* A short line, and then what explains it: not more short lines, as under a title. */
static bool is_record(const wg_section *section, const wg_row *first, const wg_row *end)
{
    enum { LONGEST_TERM = 5, MOST_LINES = 24 };
    const wg_row *gloss = first + 1;
    if (gloss == end || opens_definition(gloss) || wg_is_pronunciation(gloss->text))
        return gloss < end;
    bool is_unlike =
        gloss->look.tokens > first->look.tokens + 1 || gloss->look.script != first->look.script;
    return first->look.tokens <= LONGEST_TERM && end - first <= MOST_LINES && !gloss->marker &&
           !first->look.says_title &&
           (is_unlike ? !gloss->look.items &&
                            !wg_find_gloss(section->vocabulary, gloss->text, &(wg_span){0})
                      : end - first == 2 && !first->look.is_label);
}

/* Flash cards are copied with a term and its meaning on lines in turn. The second is longer, or is
 * in another language. */
static void part_alternate_lines(wg_section *section)
{
    enum { ENOUGH = 60, FEWEST = 3 };
    wg_row *first = section->rows.at + section->rows.at->look.is_label;
    int unlike = 0, all = 0, english[2] = {0}, tried[2] = {0};
    if ((wg_end(section) - first) % 2)
        return;
    for (const wg_row *row = first; row < wg_end(section) && all < ENOUGH; row += 2, all++) {
        if (row[1].marker || row[1].after_blank || row->look.is_label)
            return;
        unlike += (row[1].look.tokens > row->look.tokens + 1 && !row[1].look.items) ||
                  row[1].look.script != row->look.script;
        for (int side = 0; side < 2; side++)
            wg_tally_english(
                wg_span_token(&(wg_span){row[side].text.text, row[side].text.size}, " "),
                &english[side], &tried[side]);
    }
    int side = english[1] > english[0];
    bool are_two_languages = english[side] > FEWEST && wg_nearly_all(english[side], tried[side]) &&
                             tried[!side] >= FEWEST && 3 * english[!side] <= tried[!side];
    if (all >= FEWEST && (wg_nearly_all(unlike, all) || are_two_languages))
        for (wg_row *row = first; row < wg_end(section); row += 2)
            row->after_blank = true;
}

/* A definition that was copied from a PDF may go on in small letters on the next line. */
static void join_wrapped_lines(wg_section *section)
{
    wg_row *last = section->rows.at;
    for (const wg_row *row = last + 1; row < wg_end(section); row++) {
        if (!row->is_divided && !last->look.tokens)
            wg_look_at_row(section, last);
        if (!row->is_divided && !row->marker && !row->after_blank && row->role == WG_ROLE_WORD &&
            row->look.capitals == WG_SMALL && last->is_divided &&
            (last->look.capitals > WG_SMALL || last->marker) && last->look.tokens > 3 &&
            !last->look.is_sentence)
            last->text = wg_span_between(last->text.text, wg_span_end(row->text));
        else
            *++last = *row;
    }
    section->rows.count = (size_t)(last + 1 - section->rows.at);
}

static bool join_records(wg_section *section)
{
    part_alternate_lines(section);
    wg_row *rows = section->rows.at, *end = rows + section->rows.count, *joined = rows;
    int records = 0, blocks = 0, definitions = 0;
    for (wg_row *first = rows, *next; first < wg_sample_end(section); first = next) {
        next = end_of_record(first, end);
        records += is_record(section, first, next);
        definitions += next > first + 1 && opens_definition(first + 1);
        blocks += next > first + 1 || first > rows;
    }
    if (!wg_most(definitions, blocks) && (records < 3 || !wg_nearly_all(records, blocks)))
        return false;
    for (wg_row *first = rows, *next; first < end; first = next, joined++) {
        next = end_of_record(first, end);
        *joined = *first;
        joined->text = wg_span_between(first->text.text, wg_span_end(next[-1].text));
    }
    section->rows.count = (size_t)(joined - rows);
    return true;
}

static candidate best_candidate(wg_section *section)
{
    enum { MOST = 51, NEARLY_ALL = 80, CLOSE = 90 };
    int shares[WG_COUNT(candidates)] = {0}, best = 0;
    candidate tried[WG_COUNT(candidates)] = {0};
    bool has_signs = false; /* or spaces, which most lists lack */
    for (const wg_row *row = section->rows.at; row < wg_sample_end(section) && !has_signs; row++) {
        wg_span rest = row->text;
        wg_skip_plain(&rest);
        has_signs = rest.size;
    }
    for (size_t i = 0; i < WG_COUNT(candidates) && best < 100 && has_signs; i++) {
        tried[i] = candidates[i];
        if (!tried[i].cut.characters && find_own_mark(section))
            tried[i].cut.characters = section->mark;
        shares[i] = tried[i].cut.characters ? share_of(section, tried[i]) : 0;
        shares[i] *= tried[i].sort != RARE || shares[i] >= NEARLY_ALL;
        best = WG_MAX(best, shares[i]);
    }
    if (shares[0] >= MOST) /* nobody types a tab within a cell */
        return tried[0];
    if (best < 100 && join_records(section))
        return (candidate){{WG_AT_RECORD, ""}, TIGHT};
    for (size_t i = 0; i < WG_COUNT(candidates); i++)
        if (best >= MOST ? 100 * shares[i] >= CLOSE * best : shares[i] && tried[i].sort == TIGHT)
            return tried[i];
    bool spells_sentences = section->draft->options->deal == WG_DEAL_ALL;
    if (!spells_sentences && has_words_between_spaces(section))
        return (candidate){{WG_AT_DELIMITER, " "}, LOOSE};
    return (candidate){{WG_WHOLE_LINES, ""}, LOOSE};
}

void wg_choose_cut(wg_section *section)
{
    candidate chosen =
        wg_asked_mode(section) == WG_READ_LINES ? (candidate){{WG_WHOLE_LINES, ""}, LOOSE}
        : section->separator ? (candidate){{WG_AT_DELIMITER, section->separator}, TIGHT}
                             : best_candidate(section);
    section->cut = chosen.cut;
    section->is_loose = chosen.sort != TIGHT;
    /* Above a table, the comma of "Rivers, Lakes and Seas" divides nothing. */
    bool has_begun = section->is_loose || section->separator;
    for (wg_row *row = section->rows.at; row < wg_end(section); row++) {
        bool is_tight = false, has_cells = chosen.cut.type != WG_WHOLE_LINES &&
                                           divides(section, row, chosen.cut, &is_tight);
        has_begun |= is_tight || row->look.capitals == WG_SMALL;
        row->is_divided = has_cells && has_begun;
        bool is_sure = row->is_divided && (row->marker || !section->is_loose); /* to be an entry */
        if (!is_sure && !row->look.tokens)
            wg_look_at_row(section, row);
    }
    if (chosen.cut.type == WG_AT_GLOSS)
        join_wrapped_lines(section);
}
