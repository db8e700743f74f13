#include "scramble/set.h"

#include "core/number.h"
#include "core/random.h"
#include "scramble/deal.h"
#include "scramble/puzzle.h"

enum { MOST_VARIANTS = 200 };

typedef struct planner {
    const wg_dictionary *dictionary;
    const wg_options *options;
    uint64_t hashes[WG_MOST_IN_SET];
    size_t count;
    bool has_plenty; /* of scrambles, so that no two will ever be the same */
} planner;

static bool has_plenty(int size, int scrambles)
{
    const double plenty = 1e11;
    double ways = 1;
    for (int i = 0; i < scrambles && ways < plenty; i++)
        ways *= size * size;
    return ways >= plenty;
}

static wg_status try_variant(planner *self, uint32_t variant, bool *is_new, wg_report *report)
{
    wg_scramble *puzzle;
    WG_TRY(wg_deal(self->dictionary, self->options, self->count + 1, variant, &puzzle, report));
    int size = puzzle->start->size;
    self->hashes[self->count] = wg_hash(puzzle->start->cells, wg_board_bytes(size));
    self->has_plenty = has_plenty(size, self->options->scrambles);
    wg_scramble_free(puzzle);
    *is_new = true;
    for (size_t i = 0; i < self->count; i++)
        *is_new &= self->hashes[i] != self->hashes[self->count];
    return WG_OK;
}

static void warn_of_repeats(const planner *self)
{
    wg_report warning = {0};
    wg_short_text more = wg_number_text((uint64_t)self->options->scrambles + 1);
    WG_REMARK(&warning, "boards-repeat",
              "only %zu different boards were found, so the later ones repeat them", self->count);
    wg_report_way(&warning, (wg_way){.flagged = wg_phrase("use --scrambles %s", more.text).text,
                                     .fix = {"Scramble them more", "scrambles", more.text}});
    wg_report_send(&warning, WG_WARNING, self->options->audience);
}

wg_status wg_set_plan(wg_set *set, const wg_dictionary *dictionary, const wg_options *options,
                      wg_report *report)
{
    planner self = {.dictionary = dictionary, .options = options};
    uint64_t last = WG_MIN(options->first + options->count - 1, WG_MOST_IN_SET);
    if (last == 1 || options->first > last || dictionary->is_built_in ||
        has_plenty(WG_MIN_BOARD, options->scrambles))
        return WG_OK;
    for (; self.count < last && !self.has_plenty; self.count++) {
        bool is_new = false;
        uint32_t variant = 0;
        for (; variant < MOST_VARIANTS && !is_new; variant++)
            WG_TRY(try_variant(&self, variant, &is_new, report));
        if (!is_new) {
            warn_of_repeats(&self);
            break;
        }
        set->variants[self.count] = (uint8_t)(variant - 1);
    }
    return WG_OK;
}
