/* Holding a grid to the guarantee. Its words may overlap in any way, so unlike the maker's
 * placement this keeps, for each cell and axis, how far the furthest-reaching placed word runs on
 * from it. */
#include "hunt/agreement.h"
#include "search/find/findings.h"
#include "util/buffer.h"
#include "util/error.h"
#include "words/headword.h"

typedef struct auditor {
    wg_findings *findings;
    uint8_t (*reach)[WG_AXES];
} auditor;

static wg_run run_of(const auditor *self, wg_spot spot, int length)
{
    int back = wg_is_backward(spot.direction) ? length - 1 : 0;
    return (wg_run){spot.start + back * wg_grid_step(&self->findings->grid, spot.direction), length,
                    wg_axis_of(spot.direction)};
}

static bool is_covered(const auditor *self, int cell)
{
    const uint8_t *reach = self->reach[cell];
    return reach[0] || reach[1] || reach[2] || reach[3];
}

static bool is_inside_word(const auditor *self, const wg_occurrence *found)
{
    wg_run run = run_of(self, found->spot, found->length);
    return run.length == 1 ? is_covered(self, run.first)
                           : self->reach[run.first][run.axis] >= run.length;
}

/* Returns whether the word shares two cells with one that was entered before. */
static bool enter(auditor *self, wg_run run)
{
    int step = wg_grid_step(&self->findings->grid, wg_direction_of(run.axis, false));
    bool overlaps = false;
    for (int left = run.length, at = run.first; left > 0; left--, at += step) {
        uint8_t *reach = &self->reach[at][run.axis];
        overlaps |= left > 1 && *reach > 1;
        *reach = (uint8_t)WG_MAX(*reach, left);
    }
    return overlaps;
}

static void infer_places(auditor *self)
{
    const wg_findings *findings = self->findings;
    wg_occurrence *all = wg_occurrences(findings);
    for (int length = WG_MAX_WORD_CELLS; length > 0; length--)
        for (size_t word = 0; word < findings->words->count; word++) {
            size_t at = findings->firsts[word], end = findings->firsts[word + 1];
            if (at == end || all[at].length != length)
                continue;
            while (at < end && is_inside_word(self, &all[at]))
                at++;
            if (at < end) {
                all[at].is_own = true;
                enter(self, run_of(self, all[at].spot, all[at].length));
            }
        }
}

static void key_fault(wg_findings *findings, const char *words)
{
    wg_buffer_append(&findings->key_faults, words, strlen(words) + 1);
    findings->faults++;
}

static void follow_key(auditor *self, const wg_hunt *puzzle)
{
    wg_findings *findings = self->findings;
    wg_occurrence *all = wg_occurrences(findings);
    for (size_t index = 0; index < puzzle->list->count; index++) {
        const wg_word *word = &puzzle->list->words[index];
        wg_cells cells = wg_hunt_cells(puzzle, index);
        wg_run keyed = run_of(self, *wg_spot_of(puzzle, index), word->length);
        bool is_there = true;
        for (int i = 0; i < word->length; i++)
            is_there &= puzzle->grid.cells[cells.at[i]] == word->cells[i];
        for (size_t at = findings->firsts[index]; at < findings->firsts[index + 1]; at++) {
            wg_run run = run_of(self, all[at].spot, all[at].length);
            all[at].is_own =
                is_there && run.first == keyed.first && (run.axis == keyed.axis || run.length == 1);
        }
        if (!is_there && findings->firsts[index] < findings->firsts[index + 1])
            key_fault(findings, wg_say("key.misplaced word=%s", word->text).text);
        if (is_there && enter(self, keyed))
            key_fault(findings, wg_say("key.overlap word=%s", word->text).text);
    }
}

static bool leftover_spells_message(const auditor *self, const wg_hunt *puzzle)
{
    const wg_grid *grid = &puzzle->grid;
    int length = 0;
    for (int position = 0; position < grid->width * grid->height; position++) {
        int at = wg_reading_index(grid, puzzle->list->rtl, position);
        if (grid->cells[at] == WG_WALL || is_covered(self, at))
            continue;
        if (length == puzzle->message_length)
            return puzzle->message_is_first;
        if (grid->cells[at] != puzzle->message[length++])
            return false;
    }
    return length == puzzle->message_length;
}

static wg_status compare_texts(wg_findings *findings, const wg_hunt *puzzle, wg_error *error)
{
    const wg_list *list = puzzle->list;
    bool agrees = true;
    for (const wg_word *word = list->words; word < list->words + list->count; word++) {
        WG_TRY(
            wg_text_agrees(list, wg_hidden_text(word), word->cells, word->length, &agrees, error));
        if (!agrees || (word->headword && !wg_headword_in(word->text, word->headword).size))
            key_fault(findings, wg_say("key.word word=%s", word->text).text);
    }
    if (puzzle->message)
        WG_TRY(wg_text_agrees(list, puzzle->message_text, puzzle->message, puzzle->message_length,
                              &agrees, error));
    if (puzzle->message && !agrees)
        key_fault(findings, wg_say("key.message message=%s", puzzle->message_text).text);
    return WG_OK;
}

wg_status wg_audit(wg_findings *findings, const wg_hunt *puzzle, wg_error *error)
{
    auditor self = {findings, wg_pool_alloc(&findings->pool, (size_t)findings->grid.size, WG_AXES)};
    if (!self.reach)
        return WG_OUT_OF_MEMORY(error);
    if (puzzle)
        follow_key(&self, puzzle);
    else
        infer_places(&self);
    if (puzzle && puzzle->message && !leftover_spells_message(&self, puzzle))
        key_fault(findings, wg_say("key.leftover").text);
    if (puzzle)
        WG_TRY(compare_texts(findings, puzzle, error));

    wg_occurrence *all = wg_occurrences(findings);
    for (size_t at = 0; at < findings->firsts[findings->words->count + 1]; at++) {
        all[at].is_stray = !is_inside_word(&self, &all[at]);
        findings->faults += all[at].is_stray;
    }
    for (size_t word = 0; word < findings->words->count; word++)
        findings->faults += findings->firsts[word] == findings->firsts[word + 1];
    return wg_buffer_finish(&findings->key_faults, error);
}
