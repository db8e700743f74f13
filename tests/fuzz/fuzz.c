#include "fuzz.h"

#include <expat.h>
#include <jansson.h>
#include <stdio.h>

wg_error error;

static bool is_printable(const char *text);

static void hear(void *context, const wg_notice *notice)
{
    (void)context;
    REQUIRE(is_printable(notice->message));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    wg_options *options = wg_options_new(wg_icu());
    char *bytes = calloc(size + 1, 1);
    REQUIRE(options && bytes);
    wg_options_listen(options, hear, NULL);
    if (size)
        memcpy(bytes, data, size);
    fuzz(bytes, size, options);
    free(bytes);
    wg_options_free(options);
    return 0;
}

void fuzz_fail(const char *claim, const char *file, int line)
{
    printf("%s:%d: not so: %s\nThe last error: %s\n", file, line, claim, error.message);
    fflush(stdout);
    abort();
}

/* Valid UTF-8, with no control character but the line feed. */
static bool is_printable(const char *text)
{
    json_t *string = json_string(text);
    bool is_valid = string != NULL;
    json_decref(string);
    for (const uint8_t *at = (const uint8_t *)text; is_valid && *at; at++)
        is_valid = (*at >= ' ' || *at == '\n') && *at != 0x7F && (*at != 0xC2 || at[1] >= 0xA0);
    return is_valid;
}

bool accepted(wg_status status)
{
    if (status == WG_OK)
        return true;
    REQUIRE(status == error.status && status != WG_NO_MEMORY);
    REQUIRE(*error.message && is_printable(error.message));
    return false;
}

void require_json(wg_buffer *out)
{
    json_t *parsed = json_loadb(out->data, out->size, 0, NULL);
    REQUIRE(parsed);
    json_decref(parsed);
    wg_buffer_free(out);
}

void require_printable(wg_buffer *out)
{
    REQUIRE(strlen(out->data) == out->size && is_printable(out->data));
    wg_buffer_free(out);
}

static void require_xml(wg_buffer *out)
{
    XML_Parser parser = XML_ParserCreate(NULL);
    REQUIRE(XML_Parse(parser, out->data, (int)out->size, true) == XML_STATUS_OK);
    XML_ParserFree(parser);
    wg_buffer_free(out);
}

void exercise_lists(const wg_list *first, wg_options *options)
{
    wg_buffer out = {0};
    for (const wg_list *list = first; list; list = wg_list_next(list)) {
        REQUIRE(wg_list_count(list) > 0);
        for (size_t i = 0; i < wg_list_count(list); i++)
            REQUIRE(wg_list_length(list, i) > 0 && wg_list_length(list, i) <= WG_MAX_WORD_CELLS);
        MUST(wg_options_set(options, "format", "text", &error));
        MUST(wg_list_write(list, options, &out, &error));
        require_printable(&out);
        MUST(wg_options_set(options, "format", "json", &error));
        MUST(wg_list_write(list, options, &out, &error));
        require_json(&out);
    }
}

static void write_puzzle(const wg_puzzle *puzzle, wg_options *options, const char *format,
                         wg_buffer *out)
{
    MUST(wg_options_set(options, "format", format, &error));
    MUST(wg_puzzle_write(puzzle, options, out, &error));
}

static void require_code(const wg_puzzle *puzzle, const char *code)
{
    wg_buffer again = {0};
    MUST(wg_puzzle_write_code(puzzle, &again, &error));
    REQUIRE(strcmp(again.data, code) == 0);
    wg_buffer_free(&again);
}

static bool has_plain_cells(const wg_board *board)
{
    int size = wg_board_size(board);
    for (int i = 0; i < size * size; i++) {
        const char *cell = wg_board_cell(board, i / size, i % size);
        if (cell[1] || *cell == '_')
            return false;
    }
    return true;
}

void exercise_puzzle(const wg_puzzle *puzzle, wg_options *options)
{
    wg_buffer code = {0}, out = {0};
    wg_options *plain = wg_options_new(wg_icu());
    wg_game *game;
    write_puzzle(puzzle, options, "text", &out);
    require_printable(&out);
    MUST(wg_puzzle_write_code(puzzle, &code, &error));
    MUST(wg_game_open(plain, code.data, &game, &error));
    require_code(wg_game_puzzle(game), code.data);
    wg_game_free(game);
    write_puzzle(puzzle, plain, "json", &out);
    /* A board's string depends on how this version of Unicode parts letters, and a code doesn't. */
    if (wg_puzzle_hunt(puzzle) || has_plain_cells(wg_scramble_goal(wg_puzzle_scramble(puzzle)))) {
        wg_puzzle *copy;
        MUST(wg_puzzle_read(plain, out.data, out.size, &(size_t){0}, &copy, &error));
        require_code(copy, code.data);
        wg_puzzle_free(copy);
    }
    exercise_edition(NULL, puzzle, options);
    wg_options_free(plain);
    wg_buffer_free(&out);
    wg_buffer_free(&code);
}

static void write_pages(const wg_pages *pages)
{
    enum { MOST_PAGES = 8 };
    wg_buffer out = {0};
    for (size_t i = 0; i < wg_pages_count(pages) && i < MOST_PAGES; i++) {
        MUST(wg_pages_write_svg(pages, i, &out, &error));
        require_xml(&out);
    }
}

void exercise_edition(const wg_list *lists, const wg_puzzle *puzzle, wg_options *options)
{
    wg_edition *edition;
    wg_pages *pages = NULL, *cover = NULL;
    wg_buffer html = {0};
    if (accepted(wg_edition_new(options, &edition, &error)) &&
        accepted(puzzle ? wg_edition_add_puzzle(edition, puzzle, &error)
                        : wg_edition_add_lists(edition, lists, &error)) &&
        accepted(wg_edition_print(edition, NULL, NULL, &pages, &error))) {
        write_pages(pages);
        if (accepted(wg_pages_cover(pages, &cover, &error)))
            write_pages(cover);
        if (accepted(wg_pages_write_html(pages, &html, &error)))
            REQUIRE(is_printable(html.data) && !strstr(html.data, "<script"));
    }
    wg_buffer_free(&html);
    wg_pages_free(cover);
    wg_pages_free(pages);
    wg_edition_free(edition);
}

static void play_hunt(wg_hunt_game *game)
{
    size_t word;
    if (wg_hunt_game_hint(game, &word)) {
        wg_track track = wg_hunt_track(wg_hunt_game_puzzle(game), word);
        REQUIRE(wg_hunt_game_trace(game, &track, &word) == WG_FOUND);
    }
}

static void play_scramble(wg_scramble_game *game)
{
    static const wg_action actions[] = {WG_UNDO,  WG_REDO, WG_REDO, WG_RESET, WG_UNDO,
                                        WG_WATCH, WG_REDO, WG_UNDO, WG_WATCH};
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        MUST(wg_scramble_game_act(game, actions[i], &(wg_move){0}, &error));
    MUST(wg_scramble_game_move(game, (wg_move){true, 1, -1}, &error));
}

static void read_out(const wg_game *game)
{
    wg_buffer text = {0};
    for (wg_game_text what = WG_GAME_RULES; what <= WG_GAME_CATEGORY; what++) {
        MUST(wg_game_write(game, what, &text, &error));
        require_printable(&text);
    }
    const wg_game_entry *entry;
    for (size_t i = 0; (entry = wg_game_entry_at(game, i)); i++)
        REQUIRE(!entry->text || is_printable(entry->text));
}

void exercise_game(const char *code, wg_options *options)
{
    wg_game *game;
    wg_buffer save = {0};
    if (!accepted(wg_game_open(options, code, &game, &error)))
        return;
    read_out(game);
    exercise_puzzle(wg_game_puzzle(game), options);
    if (wg_game_hunt(game))
        play_hunt(wg_game_hunt(game));
    else
        play_scramble(wg_game_scramble(game));
    MUST(wg_game_save(game, &save, &error));
    wg_game_free(game);
    MUST(wg_game_open(options, save.data, &game, &error));
    wg_game_free(game);
    wg_buffer_free(&save);
}
