/* The start screen, and making the puzzles that it offers. */
#include "terminal/scenes.h"

enum {
    RESUME,
    DAILY,
    DAILY_TRAIL,
    DAILY_SEARCH,
    NEW_BOARD,
    SIZE,
    DIFFICULTY,
    NEW_GRID,
    NEW_TRAIL,
    TOPIC,
    LEVEL,
    LESSON,
    LINES_IN_MENU
};
enum { SIZES = 9, FIRST_ROW = 3, LEFT = 4, RECORD_LEFT = 40 };

static const int rows[LINES_IN_MENU] = {0, 3, 4, 5, 7, 8, 9, 11, 12, 13, 14, 16};

static const char *choice_at(const char *option, int index)
{
    return wg_option_choice(wg_option_named(option), (size_t)index).value;
}

static int count_choices(const char *option)
{
    int count = 0;
    while (choice_at(option, count))
        count++;
    return count;
}

void menu_init(session *self)
{
    while (strcmp(choice_at("level", self->menu.level), wg_option_named("level")->start) != 0)
        self->menu.level++;
}

static const wg_list *topic_at(const session *self, int index, int *count)
{
    const wg_list *chosen = NULL;
    *count = 0;
    for (const wg_list *list = self->topics; list; list = wg_list_next(list))
        if ((*count)++ == index)
            chosen = list;
    return chosen;
}

static wg_status deal_daily(int line, const char *day, wg_options *options, wg_buffer *code,
                            wg_error *error)
{
    static const char *const kinds[] = {[DAILY] = "scramble", "trail", "search"};
    WG_TRY(wg_options_set(options, "kind", kinds[line], error));
    WG_TRY(wg_options_set(options, "seed", NULL, error));
    WG_TRY(wg_options_set(options, "daily", day, error));
    return terminal_make_code(NULL, options, code, error);
}

static wg_status deal(const session *self, wg_options *options, wg_buffer *code, wg_error *error)
{
    wg_short_text size = wg_number_text((uint64_t)WG_MIN_BOARD + (uint64_t)self->menu.size);
    WG_TRY(wg_options_set(options, "kind", "scramble", error));
    WG_TRY(wg_options_set(options, "size", size.text, error));
    WG_TRY(wg_options_set(options, "difficulty", choice_at("difficulty", self->menu.difficulty),
                          error));
    return terminal_make_code(NULL, options, code, error);
}

static wg_status make(const session *self, wg_options *options, wg_buffer *code, wg_error *error)
{
    int count;
    WG_TRY(wg_options_set(options, "kind", self->menu.kind, error));
    WG_TRY(wg_options_set(options, "level", choice_at("level", self->menu.level), error));
    return terminal_make_code(topic_at(self, self->menu.topic, &count), options, code, error);
}

static wg_status teach(const session *self, wg_options *options, wg_buffer *code, wg_error *error)
{
    WG_TRY(wg_options_set(options, "kind", "scramble", error));
    WG_TRY(wg_options_set(options, "lesson", choice_at("lesson", self->menu.lesson), error));
    return terminal_make_code(NULL, options, code, error);
}

static wg_status start_line(session *self, int line, wg_error *error)
{
    unsigned long seed;
    wg_short_text day = wg_days_ago(line >= DAILY && line < NEW_BOARD ? -self->menu.day : 0);
    wg_buffer code = {0};
    wg_options *options = wg_options_new(wg_icu());
    wg_status status = options ? wg_seed_afresh(options, &seed, error) : WG_OUT_OF_MEMORY(error);
    if (status == WG_OK && line == RESUME)
        wg_buffer_put(&code, wg_unfinished_game(&self->save, (size_t)self->menu.game).code);
    else if (status == WG_OK && line == LESSON)
        status = teach(self, options, &code, error);
    else if (status == WG_OK)
        status = line >= NEW_GRID    ? make(self, options, &code, error)
                 : line >= NEW_BOARD ? deal(self, options, &code, error)
                                     : deal_daily(line, day.text, options, &code, error);
    if (status == WG_OK)
        status = session_start(self, wg_buffer_text(&code), day.text, error);
    self->menu.game = self->menu.lesson = 0;
    wg_options_free(options);
    wg_buffer_free(&code);
    return status;
}

wg_status menu_start_another(session *self, wg_error *error)
{
    if (self->another) {
        wg_buffer code = {0};
        wg_status status = self->another(self->context, &code, error);
        if (status == WG_OK)
            status = session_start(self, code.data, wg_today().text, error);
        wg_buffer_free(&code);
        return status;
    }
    const char *lesson = wg_puzzle_look(wg_game_puzzle(self->game), "lesson");
    for (int next = 1; lesson && choice_at("lesson", next); next++)
        if (strcmp(choice_at("lesson", next - 1), lesson) == 0) {
            self->menu.lesson = next;
            return start_line(self, LESSON, error);
        }
    const wg_scramble *puzzle = wg_puzzle_scramble(wg_game_puzzle(self->game));
    if (!puzzle) {
        int count;
        self->menu.kind = wg_puzzle_kind(wg_game_puzzle(self->game));
        topic_at(self, 0, &count);
        self->menu.topic = (self->menu.topic + 1) % WG_MAX(count, 1);
        return start_line(self, NEW_GRID, error);
    }
    self->menu.size = wg_board_size(wg_scramble_goal(puzzle)) - WG_MIN_BOARD;
    self->menu.difficulty = (int)wg_scramble_difficulty(puzzle);
    return start_line(self, NEW_BOARD, error);
}

static int count_unfinished(const session *self)
{
    int count = 0;
    while (wg_unfinished_game(&self->save, (size_t)count).code)
        count++;
    return count;
}

static int first_line(const session *self)
{
    return wg_unfinished_game(&self->save, 0).code ? RESUME : DAILY;
}

static void describe_game(const session *self, wg_kept_game kept)
{
    wg_game *game;
    if (wg_game_open(self->options, kept.code, &game, NULL) != WG_OK)
        return;
    wg_buffer line = {0};
    const char *title = wg_puzzle_title(wg_game_puzzle(game));
    if (title || kept.daily)
        wg_buffer_format(&line, title ? "%s" : "The board of %s",
                         wg_excerpt(title ? title : kept.daily).text);
    else
        wg_game_write(game, WG_GAME_SUMMARY, &line, NULL);
    wg_buffer_put(&line, ": ");
    wg_game_write(game, WG_GAME_STANDING, &line, NULL);
    screen_put(FIRST_ROW + 1, LEFT + 2, screen_columns(), FAINT, "%s, %s", wg_buffer_text(&line),
               session_clock(kept.seconds).text);
    wg_buffer_free(&line);
    wg_game_free(game);
}

/* Another terminal may have finished the game that was chosen. */
static wg_long_text draw_unfinished(session *self)
{
    int count = count_unfinished(self);
    self->menu.game = WG_MAX(0, WG_MIN(self->menu.game, count - 1));
    wg_kept_game game = wg_unfinished_game(&self->save, (size_t)self->menu.game);
    if (game.code)
        describe_game(self, game);
    return wg_phrase(count > 1 ? "Resume your game ‹ %d of %d ›" : "Resume your game",
                     self->menu.game + 1, count);
}

static void draw(session *self)
{
    int count, size = WG_MIN_BOARD + self->menu.size;
    char dimensions[32];
    snprintf(dimensions, sizeof dimensions, "%d × %d", size, size);
    wg_long_text resume = draw_unfinished(self);
    wg_short_text day = self->menu.day ? wg_days_ago(-self->menu.day) : wg_excerpt("Today's");
    wg_long_text dailies[] = {wg_phrase("%s Unscrambler", day.text),
                              wg_phrase("%s word trail", day.text),
                              wg_phrase("%s word search", day.text)};
    const char *const texts[LINES_IN_MENU][2] = {
        {resume.text},
        {dailies[0].text},
        {dailies[1].text},
        {dailies[2].text},
        {"A new Unscrambler"},
        {"size", dimensions},
        {"difficulty", choice_at("difficulty", self->menu.difficulty)},
        {"A word search"},
        {"A word trail"},
        {"topic", wg_list_title(topic_at(self, self->menu.topic, &count))},
        {"level", choice_at("level", self->menu.level)},
        {"How to play the Unscrambler"}};
    record_draw(self, FIRST_ROW + rows[DAILY], RECORD_LEFT);
    for (int i = 0; i < 8; i++)
        screen_put(1, LEFT - 2 + 4 * i, 3, MARKED | (i < 4 ? STRONG : ACCENT), " %c ",
                   "WORDGRID"[i]);
    self->menu.line = WG_MAX(self->menu.line, first_line(self));
    for (int line = first_line(self); line < LINES_IN_MENU; line++) {
        int row = FIRST_ROW + rows[line], style = line == self->menu.line ? ACCENT : PLAIN;
        screen_put(row, LEFT - 2, 1, ACCENT, "%s", line == self->menu.line ? "›" : "");
        if (texts[line][1])
            screen_put(row, LEFT + 2, RECORD_LEFT - LEFT - 3, style, "%-10s ‹ %s ›", texts[line][0],
                       texts[line][1]);
        else
            screen_put(row, LEFT, screen_columns(), style | STRONG, "%s", texts[line][0]);
    }
}

static void adjust(session *self, int step)
{
    int topics;
    topic_at(self, 0, &topics);
    int *const values[LINES_IN_MENU] = {[RESUME] = &self->menu.game,
                                        [NEW_BOARD] = &self->menu.size,
                                        &self->menu.size,
                                        &self->menu.difficulty,
                                        &self->menu.topic,
                                        &self->menu.topic,
                                        &self->menu.topic,
                                        &self->menu.level};
    const int counts[LINES_IN_MENU] = {[RESUME] = count_unfinished(self),
                                       [NEW_BOARD] = SIZES,
                                       SIZES,
                                       count_choices("difficulty"),
                                       topics,
                                       topics,
                                       topics,
                                       count_choices("level")};
    if (self->menu.line >= DAILY && self->menu.line < NEW_BOARD)
        self->menu.day = WG_MIN(self->menu.day + step, 0);
    int *value = values[self->menu.line], count = counts[self->menu.line];
    if (value && count)
        *value = (*value + count + step) % count;
}

static bool handle(session *self, event input)
{
    bool chosen = input.type == KEY && (input.key == ENTER || input.key == ' ');
    for (int line = first_line(self); line < LINES_IN_MENU && input.type == PRESS; line++)
        if (input.down == FIRST_ROW + rows[line]) {
            self->menu.line = line;
            chosen = line <= NEW_BOARD || line == NEW_GRID || line == NEW_TRAIL || line == LESSON;
            adjust(self, !chosen);
        }
    if (input.type == ARROW) {
        adjust(self, input.right);
        self->menu.line =
            WG_MAX(first_line(self), WG_MIN(self->menu.line + input.down, LINES_IN_MENU - 1));
    }
    if (chosen && self->menu.line >= first_line(self)) {
        wg_error error;
        self->status[0] = '\0';
        self->another = NULL;
        self->menu.kind = self->menu.line == NEW_TRAIL ? "trail" : NULL;
        if (start_line(self, self->menu.line, &error) != WG_OK)
            session_say(self, "%s", error.message);
    }
    return true;
}

static const char *const keys[] = {
    "↑ ↓ or k j", "choose a line", "← → or h l", "change a setting, or go to an earlier day",
    "Enter",      "play",          NULL};

const scene menu_scene = {.draw = draw,
                          .handle = handle,
                          .reminder = "↑↓ choose   ←→ change   Enter play   ? keys   q quit",
                          .keys = keys};
