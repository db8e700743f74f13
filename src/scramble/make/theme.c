#include "scramble/make/theme.h"

#include "core/options.h"
#include "core/random.h"
#include "scramble/make/dictionary.h"
#include "scramble/make/grade.h"
#include "util/number.h"
#include "words/topics/lists.h"

enum { SIMPLE_PAR = 2, PROVERB_SIZE = 6, DAYS_TO_DRAW_FROM = 100000 };

static int day_for(const wg_options *options, uint64_t number)
{
    uint64_t first = options->daily ? (uint64_t)wg_day_number(options->daily)
                                    : wg_mix(options->seed) % DAYS_TO_DRAW_FROM;
    return (int)(first + (number - 1) % DAYS_TO_DRAW_FROM);
}

wg_status wg_deal_theme(const wg_options *options, uint64_t number, wg_variant variant,
                        wg_scramble **puzzle, wg_report *report)
{
    int day = day_for(options, number),
        size = options->size.width ? options->size.width : wg_grade_for(options).size;
    bool is_simple =
        !options->daily && (options->pictures || wg_grade_for(options).par <= SIMPLE_PAR);
    wg_options own = *options;
    wg_list *list = NULL;
    wg_dictionary *dictionary;
    if (size == PROVERB_SIZE && wg_weekday(day) == WG_SUNDAY)
        WG_TRY(wg_list_of_proverb(options, day / WG_DAYS_A_WEEK, &list, &report->error));
    own.deal = list ? WG_DEAL_ALL : WG_DEAL_RANDOM;
    own.size = list ? (wg_size){size, size, false} : own.size;
    if (!list)
        WG_TRY(wg_list_of_day(options, day, is_simple, &list, &report->error));
    wg_status status = wg_dictionary_of(options, list, NULL, &dictionary, &report->error);
    if (status == WG_OK)
        status = wg_deal(dictionary, &own, number, variant, puzzle, report);
    wg_dictionary_free(dictionary);
    wg_list_free(list);
    return status;
}
