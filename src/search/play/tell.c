#include "search/play/tell.h"

#include "search/play/game.h"
#include "util/buffer.h"

wg_game_entry *wg_search_entries(const void *puzzle, wg_pool *pool, size_t *count)
{
    const wg_list *list = wg_search_words(puzzle);
    wg_game_entry *entries = WG_NEW(pool, wg_game_entry, *count = list->count);
    for (size_t i = 0; entries && i < list->count; i++)
        entries[i] = (wg_game_entry){.text = list->words[i].text,
                                     .clue = list->words[i].clue,
                                     .length = (size_t)list->words[i].length};
    return entries;
}

static void explain(const wg_search *puzzle, wg_buffer *out)
{
    static const struct {
        wg_direction direction;
        const char *name;
    } ways[] = {{WG_E, "right →"},     {WG_W, "left ←"},        {WG_S, "down ↓"},
                {WG_N, "up ↑"},        {WG_SE, "down-right ↘"}, {WG_SW, "down-left ↙"},
                {WG_NE, "up-right ↗"}, {WG_NW, "up-left ↖"}};
    const char *before = "Words run ";
    unsigned left = puzzle->directions;
    if (left == WG_ALL_DIRECTIONS)
        wg_buffer_put(out, "Words run in all eight directions, even backward");
    for (size_t i = 0; i < WG_COUNT(ways) && left != WG_ALL_DIRECTIONS; i++)
        if (left >> ways[i].direction & 1) {
            left &= ~(1U << ways[i].direction);
            wg_buffer_format(out, "%s%s", before, ways[i].name);
            before = left & (left - 1) ? ", " : " and ";
        }
    wg_buffer_put(out, ".");
    if (puzzle->message)
        wg_buffer_format(out, " The %sletters left over spell a message.",
                         puzzle->message_is_first ? "first " : "");
}

void wg_search_tell(const void *played, wg_game_text text, const char *lesson, wg_buffer *out)
{
    const wg_search_game *game = played;
    const wg_search *puzzle = game->puzzle;
    size_t count = puzzle->list->count;
    (void)lesson;
    if (text == WG_GAME_RULES)
        explain(puzzle, out);
    else if (text == WG_GAME_SUMMARY)
        wg_buffer_format(out, "Word search %d×%d, %zu word%s", puzzle->grid.width,
                         puzzle->grid.height, count, wg_plural(count));
    else if (text == WG_GAME_STANDING)
        wg_buffer_format(out, "%zu of %zu word%s", wg_search_game_count_found(game), count,
                         wg_plural(count));
    else if (text == WG_GAME_CATEGORY)
        wg_buffer_format(out, "search %dx%d words %zu", puzzle->grid.width, puzzle->grid.height,
                         count);
}
