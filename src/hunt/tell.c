/* What a game says of a hunt. */
#include "hunt/game.h"
#include "hunt/members.h"
#include "hunt/twists.h"
#include "util/buffer.h"

#include <stdio.h>

wg_game_entry *wg_hunt_entries(const void *hunt, wg_pool *pool, size_t *count)
{
    const wg_list *list = wg_hunt_words(hunt);
    wg_game_entry *entries = WG_NEW(pool, wg_game_entry, *count = list->count);
    for (size_t i = 0; entries && i < list->count; i++)
        entries[i] = (wg_game_entry){.text = list->words[i].text,
                                     .clue = list->words[i].clue,
                                     .length = (size_t)list->words[i].length};
    return entries;
}

static wg_sentence explain(const wg_hunt *hunt)
{
    wg_sentence rules = hunt->lie->explain(hunt, wg_host_language());
    wg_buffer twists = {0};
    wg_tell_twists(hunt, wg_host_language(), &twists);
    size_t size = strlen(rules.text);
    if (twists.size)
        snprintf(rules.text + size, sizeof rules.text - size, " %.*s", (int)twists.size - 1,
                 twists.data);
    wg_buffer_free(&twists);
    return hunt->message ? wg_say(hunt->message_is_first ? "game.message-first rules=%s"
                                                         : "game.message rules=%s",
                                  rules.text)
                         : rules;
}

static wg_sentence remark(const wg_hunt_game *game)
{
    static const char *const verdicts[] = {[WG_FOUND] = "game.found word=%s count=%zu",
                                           [WG_FOUND_BEFORE] = "game.found-before word=%s",
                                           [WG_INSIDE_ANOTHER] = "game.inside-another",
                                           [WG_NOT_A_WORD] = "game.not-a-word",
                                           [WG_NOT_A_LINE] = "game.not-a-line"};
    const wg_list *list = game->hunt->list;
    if (!game->has_picked)
        return (wg_sentence){""};
    if (game->verdict == WG_NOT_A_LINE && game->hunt->lie->winds)
        return wg_say("game.not-a-route");
    return wg_say(verdicts[game->verdict], list->words[game->picked].text,
                  list->count - wg_hunt_game_count_found(game));
}

wg_sentence wg_hunt_tell(const void *played, wg_game_text text, const char *lesson)
{
    const wg_hunt_game *game = played;
    const wg_hunt *hunt = game->hunt;
    wg_sentence category;
    (void)lesson;
    if (text == WG_GAME_RULES)
        return explain(hunt);
    if (text == WG_GAME_STANDING)
        return wg_say("game.words found=%zu count=%zu", wg_hunt_game_count_found(game),
                      hunt->list->count);
    if (text == WG_GAME_REMARK)
        return remark(game);
    snprintf(category.text, sizeof category.text, "%s %dx%d words %zu", hunt->lie->kind,
             hunt->grid.width, hunt->grid.height, hunt->list->count);
    return category;
}
