#include "search/make/plan.h"

#include "hunt/hand.h"
#include "util/error.h"

void wg_plan_free(wg_plan *plan)
{
    if (plan) {
        wg_list_free(plan->list);
        wg_pool_free(&plan->pool);
    }
}

static void order_by_length(wg_plan *plan)
{
    const wg_list *list = plan->list;
    size_t starts[WG_MAX_WORD_CELLS + 1] = {0};
    for (size_t i = 0; i < list->count; i++) {
        starts[list->words[i].length - 1]++;
        plan->letters += list->words[i].length;
    }
    for (int length = WG_MAX_WORD_CELLS; length > 0; length--)
        starts[length - 1] += starts[length];
    plan->long_words = starts[1];
    for (uint32_t i = 0; i < list->count; i++)
        plan->order[starts[list->words[i].length]++] = i;
}

/* A cell has two arms on each axis. A word takes both of them, or one if it ends there, and no
 * two words can take the same. */
static void bound_cells(wg_plan *plan, int *arms)
{
    const wg_list *list = plan->list;
    int arms_per_cell = 0;
    for (int axis = 0; axis < WG_AXES; axis++)
        arms_per_cell += 2 * wg_plan_allows_axis(plan, axis);
    for (const wg_word *word = list->words; word < list->words + list->count; word++)
        for (int i = 0; i < word->length; i++)
            arms[word->cells[i]] += (i > 0) + (i < word->length - 1);
    plan->least_cells = (int)(list->count - plan->long_words);
    for (size_t cell = WG_FIRST_LETTER; cell < list->alphabet.count && arms_per_cell; cell++)
        plan->least_cells += (arms[cell] + arms_per_cell - 1) / arms_per_cell;
    if (plan->recipe->placement == WG_PLACEMENT_APART)
        plan->least_cells = plan->letters;
}

static wg_status fold_message(wg_plan *plan, wg_error *error)
{
    wg_folding folding = {.rules = plan->list->rules};
    wg_status status =
        wg_fold(&folding, wg_span_of(plan->recipe->message), &plan->list->alphabet, error);
    if (status == WG_OK) {
        plan->message = wg_pool_copy(&plan->pool, folding.cells, folding.count * sizeof(wg_cell));
        plan->message_length = (int)folding.count;
    }
    wg_folding_free(&folding);
    if (status != WG_OK || plan->message_length)
        return status;
    return WG_FAIL_OPTION(error, WG_BAD_INPUT, "message", "bad-message.empty message=%s",
                          wg_excerpt(plan->recipe->message).text);
}

/* A letter of the message that is a word by itself would be a stray wherever it stood. */
static wg_status check_message(const wg_plan *plan, wg_error *error)
{
    for (int i = 0; i < plan->message_length; i++)
        if (wg_matcher_step(&plan->matcher, 0, plan->message[i]) & WG_MATCHED)
            return WG_FAIL_OPTION(error, WG_NO_RESULT, "message", "bad-message.word letter=%s",
                                  plan->list->alphabet.letters[plan->message[i]].text);
    return WG_OK;
}

void wg_advise_shorter_list(wg_report *report)
{
    wg_report_way(report, "way.split-list");
    wg_report_way(report, "way.pick");
}

static wg_status build(wg_plan *plan, const wg_list *source, const uint32_t *chosen, size_t count,
                       wg_report *report)
{
    const wg_recipe *recipe = plan->recipe;
    WG_TRY(wg_select_for_hunt(source, chosen, count, recipe->unlisted, recipe->seed, &plan->list,
                              &report->error));
    plan->order = WG_NEW(&plan->pool, uint32_t, count);
    int *arms = WG_NEW(&plan->pool, int, plan->list->alphabet.count);
    if (plan->pool.failed)
        return WG_OUT_OF_MEMORY(&report->error);
    order_by_length(plan);
    bound_cells(plan, arms);
    if (plan->least_cells > WG_MAX_GRID * WG_MAX_GRID) {
        wg_advise_shorter_list(report);
        return WG_REFUSE(report, WG_NO_RESULT, "wont-fit.any-grid letters=%d limit=%d",
                         plan->letters, WG_MAX_GRID);
    }
    if (recipe->message)
        WG_TRY(fold_message(plan, &report->error));
    wg_filler_kind kind =
        recipe->has_spare_filler ? WG_SPARE_LETTERS : wg_filler_kind_of(recipe->filler);
    if (!wg_plan_is_exact(plan))
        WG_TRY(wg_filler_build(&plan->filler, &plan->pool, plan->list, recipe->blocked, kind,
                               recipe->avoided, &report->error));
    if (recipe->placement == WG_PLACEMENT_WOVEN &&
        !wg_letter_index_build(&plan->index, &plan->pool, plan->list, plan->order,
                               plan->long_words))
        return WG_OUT_OF_MEMORY(&report->error);
    WG_TRY(wg_matcher_build(&plan->matcher, &plan->pool, plan->list, recipe->blocked,
                            recipe->twists & WG_VOWELS_MISSING, &report->error));
    return check_message(plan, &report->error);
}

wg_status wg_plan_new(const wg_recipe *recipe, const wg_list *source, const uint32_t *chosen,
                      size_t count, wg_plan **plan, wg_report *report)
{
    *plan = wg_pool_new_owner(sizeof **plan);
    if (!*plan)
        return WG_OUT_OF_MEMORY(&report->error);
    (*plan)->recipe = recipe;
    wg_status status = build(*plan, source, chosen, count, report);
    if (status != WG_OK) {
        wg_plan_free(*plan);
        *plan = NULL;
    }
    return status;
}
