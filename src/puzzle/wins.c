/* Personal bests and the daily streak. */
#include "puzzle/kinds.h"
#include "util/buffer.h"
#include "util/number.h"

#include <string.h>
#include <wordgrid/game.h>

static bool beats(const wg_win *win, const wg_win *other)
{
    return win->moves != other->moves ? win->moves < other->moves : win->seconds < other->seconds;
}

size_t wg_best_win(const wg_win *wins, size_t count, const char *category)
{
    size_t best = count;
    for (size_t i = 0; i < count; i++)
        if (!wins[i].helped && strcmp(wins[i].category, category) == 0 &&
            (best == count || beats(&wins[i], &wins[best])))
            best = i;
    return best;
}

/* 0 for what is no date. */
static int day_number(const char *text)
{
    int date;
    return text && wg_parse_date(text, &date) ? wg_day_number(date) : 0;
}

size_t wg_streak(const wg_win *wins, size_t count, const char *today)
{
    enum { LONGEST = 36525 };       /* a century */
    bool is_won[LONGEST + 1] = {0}; /* by the days since */
    int now = day_number(today);
    for (size_t i = 0; i < count; i++) {
        int day = day_number(wins[i].daily);
        if (day && day <= now && now - day < LONGEST)
            is_won[now - day] = true;
    }
    size_t first = !is_won[0], end = first;
    while (is_won[end])
        end++;
    return end - first;
}

wg_status wg_write_category(const char *category, wg_buffer *out, wg_error *error)
{
    int numbers[WG_MOST_IN_CATEGORY] = {0};
    const char *at = category + strcspn(category, " ");
    const wg_kind *kind;
    bool is_known = wg_kind_named(wg_excerpt_bytes(category, (size_t)(at - category)).text, &kind,
                                  NULL) == WG_OK;
    for (size_t i = 0; i < WG_COUNT(numbers); i++) {
        at += strcspn(at, "0123456789");
        wg_read_count(&at, WG_MAX_WORDS, &numbers[i]);
    }
    wg_buffer_put(out, is_known ? kind->summarise(numbers).text : category);
    return wg_buffer_finish(out, error);
}
