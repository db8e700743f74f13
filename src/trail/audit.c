#include "trail/audit.h"

#include "hunt/agreement.h"
#include "trail/strays.h"
#include "util/buffer.h"
#include "words/blocked.h"

/* A grid of one letter has routes without end. Past so many steps, a word counts as a stray. */
#define MOST_STEPS INT64_C(50000000)

enum { MOST_TOLD = 200 };

typedef struct auditor {
    wg_pool pool;
    const wg_hunt *trail;
    wg_list *blocked;
    uint32_t *owners;
    uint8_t *crossings; /* by cell: the diagonal steps through its lower right corner */
    wg_json *json;      /* or NULL */
    wg_buffer *out;
    size_t faults;
} auditor;

static void key_fault(auditor *self, const char *sentence)
{
    self->faults++;
    if (self->json)
        wg_json_string(self->json, NULL, sentence);
    else
        wg_buffer_format(self->out, "key: %s\n", sentence);
}

static wg_status check_word(auditor *self, size_t index, wg_error *error)
{
    const wg_hunt *trail = self->trail;
    const wg_grid *grid = &trail->grid;
    const wg_word *word = &trail->list->words[index];
    const int *cells = wg_route_of(trail, index)->at;
    bool is_there = wg_is_route(grid, (int)trail->rule, cells, word->length), is_apart = true,
         agrees;
    for (int i = 0; i < word->length; i++) {
        is_there &= grid->cells[cells[i]] == word->cells[i];
        is_apart &= self->owners[cells[i]] == index + 1;
        if (i && wg_direction_between(grid, cells[i - 1], cells[i]) % 2)
            is_apart &= !self->crossings[(cells[i - 1] + cells[i] - grid->stride - 1) / 2]++;
    }
    WG_TRY(wg_text_agrees(trail->list, wg_hidden_text(word), word->cells, word->length, &agrees,
                          error));
    if (!is_there || !agrees)
        key_fault(self, wg_say("key.misplaced word=%s", word->text).text);
    else if (!is_apart)
        key_fault(self, wg_say("key.crossing word=%s", word->text).text);
    return WG_OK;
}

static void tell_stray(auditor *self, const wg_suspect *suspect, int cell)
{
    const wg_grid *grid = &self->trail->grid;
    int row = wg_grid_row(grid, cell), col = wg_grid_col(grid, cell);
    self->faults++;
    if (!self->json) {
        wg_buffer_format(self->out, "%s: %s from row %d, column %d\n",
                         suspect->is_blocked ? "blocked" : "stray", suspect->word->text, row + 1,
                         col + 1);
        return;
    }
    wg_json_object(self->json, NULL);
    wg_json_string(self->json, "text", suspect->word->text);
    wg_json_number(self->json, "row", (uint64_t)row);
    wg_json_number(self->json, "col", (uint64_t)col);
    wg_json_end(self->json);
}

static void find_strays(auditor *self, const wg_suspects *suspects, bool blocked)
{
    const wg_grid *grid = &self->trail->grid;
    wg_prowl prowl = {suspects, grid, self->owners, (int)self->trail->rule, .steps = MOST_STEPS};
    size_t most = self->faults + MOST_TOLD;
    for (int at = 0; at < grid->size; at++)
        for (uint32_t passed = 0; grid->cells[at] != WG_WALL && self->faults < most &&
                                  wg_next_stray_from(&prowl, at, &passed);)
            if (prowl.suspect->is_blocked == blocked)
                tell_stray(self, prowl.suspect, at);
}

static void start_group(auditor *self, const char *name)
{
    if (self->json && self->json->depth > 1)
        wg_json_end(self->json);
    if (self->json)
        wg_json_array(self->json, name);
}

static wg_status audit(auditor *self, const wg_options *options, wg_error *error)
{
    const wg_hunt *trail = self->trail;
    const wg_list *list = trail->list;
    wg_suspects suspects;
    self->owners = WG_NEW(&self->pool, uint32_t, (size_t)trail->grid.size);
    self->crossings = WG_NEW(&self->pool, uint8_t, (size_t)trail->grid.size);
    if (self->pool.failed)
        return WG_OUT_OF_MEMORY(error);
    WG_TRY(wg_blocked_new(list, options, WG_LONG_FOREIGN, &self->blocked, error));
    WG_TRY(wg_suspects_build(&suspects, &self->pool, list, self->blocked, error));
    for (uint32_t word = 0; word < list->count; word++)
        for (int i = 0; i < list->words[word].length; i++)
            self->owners[wg_route_of(trail, word)->at[i]] = word + 1;
    start_group(self, "missing");
    start_group(self, "stray");
    find_strays(self, &suspects, false);
    start_group(self, "blocked");
    find_strays(self, &suspects, true);
    start_group(self, "key");
    for (size_t word = 0; word < list->count; word++)
        WG_TRY(check_word(self, word, error));
    return WG_OK;
}

wg_status wg_audit_trail(const void *trail, const wg_options *options, wg_buffer *out,
                         size_t *faults, wg_error *error)
{
    wg_json json = {.out = out};
    auditor self = {
        .trail = trail, .json = options->format == WG_FORMAT_JSON ? &json : NULL, .out = out};
    if (self.json)
        wg_json_object(&json, NULL);
    wg_status status = audit(&self, options, error);
    if (self.json && status == WG_OK) {
        wg_json_end(&json);
        wg_json_flag(&json, "sound", !self.faults);
        wg_json_end(&json);
    }
    *faults = self.faults;
    wg_list_free(self.blocked);
    wg_pool_free(&self.pool);
    return status == WG_OK ? wg_buffer_finish(out, error) : status;
}
