#include "hunt/agreement.h"

#include "core/options.h"
#include "util/buffer.h"

typedef struct comparer {
    wg_pool pool;
    wg_alphabet alphabet;
    wg_folding folding;
    wg_buffer spelled, of_text, of_cells;
} comparer;

static wg_status plain_letters(comparer *self, wg_span text, wg_buffer *out, wg_error *error)
{
    WG_TRY(wg_fold(&self->folding, text, &self->alphabet, error));
    wg_alphabet_spell(&self->alphabet, self->folding.cells, self->folding.count, out);
    return wg_buffer_finish(out, error);
}

/* Release 1.0 lost joiners, and some of the signs of Myanmar and Tai Tham. */
static bool could_be_lost(uint32_t c)
{
    return c == 0x200D || (c >= 0x102B && c <= 0x103E) || (c >= 0x1056 && c <= 0x109D) ||
           (c >= 0x1A55 && c <= 0x1A7F) || (c >= 0xAA7B && c <= 0xAA7D);
}

/* It also spelled և as ԵՒ. */
static bool are_alike(wg_span text, wg_span cells)
{
    while (text.size) {
        wg_span rest = cells;
        uint32_t written = wg_span_next(&text), stored = wg_span_next(&rest);
        if (written == stored || (written == U'Վ' && stored == U'Ւ'))
            cells = rest;
        else if (!could_be_lost(written))
            return false;
    }
    return !cells.size;
}

static wg_status compare(comparer *self, const char *text, bool *agrees, wg_error *error)
{
    WG_TRY(wg_buffer_finish(&self->spelled, error));
    if (!wg_alphabet_init(&self->alphabet, &self->pool))
        return WG_OUT_OF_MEMORY(error);
    WG_TRY(plain_letters(self, wg_span_of(text), &self->of_text, error));
    WG_TRY(plain_letters(self, wg_span_of(self->spelled.data), &self->of_cells, error));
    *agrees = are_alike(wg_span_of(self->of_text.data), wg_span_of(self->of_cells.data));
    return WG_OK;
}

wg_status wg_text_agrees(const wg_list *list, const char *text, const wg_cell *cells, int count,
                         bool *agrees, wg_error *error)
{
    comparer self = {.folding.rules = {list->rules.services, list->language, WG_ACCENTS_DROP,
                                       .no_digraphs = true, .no_signs = true}};
    wg_alphabet_spell(&list->alphabet, cells, (size_t)count, &self.spelled);
    *agrees = wg_equals_ignoring_case(text, wg_buffer_text(&self.spelled)); /* as most do */
    wg_status status = *agrees ? WG_OK : compare(&self, text, agrees, error);
    wg_buffer_free(&self.spelled);
    wg_buffer_free(&self.of_text);
    wg_buffer_free(&self.of_cells);
    wg_folding_free(&self.folding);
    wg_pool_free(&self.pool);
    return status;
}
