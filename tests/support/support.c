#include "support/support.h"

wg_error error;

wg_options *options_of(const char *settings)
{
    wg_options *options = wg_options_new(wg_icu());
    char *copy = strdup(settings), *rest = copy;
    for (char *value; (value = strsep(&rest, "|")) && *value;) {
        const char *name = strsep(&value, "=");
        OK(wg_options_set(options, name, value, &error));
    }
    free(copy);
    return options;
}

wg_list *list_of(const char *settings, const char *text)
{
    wg_options *options = options_of(settings);
    wg_list *list;
    OK(wg_list_read(options, "list.txt", text, strlen(text), &list, &error));
    wg_options_free(options);
    return list;
}

wg_status try_make(const char *settings, const char *words, uint64_t number, wg_search **puzzle)
{
    wg_options *options = options_of(settings);
    wg_list *list = list_of(settings, words);
    wg_maker *maker;
    wg_status status = wg_maker_new(list, options, &maker, &error);
    wg_list_free(list); /* nothing may depend on what it was made from */
    wg_options_free(options);
    *puzzle = NULL;
    if (status == WG_OK)
        status = wg_maker_make(maker, number, puzzle, &error);
    wg_maker_free(maker);
    return status;
}

wg_search *make(const char *settings, const char *words, uint64_t number)
{
    wg_search *puzzle;
    OK(try_make(settings, words, number, &puzzle));
    return puzzle;
}

wg_status try_edition(const wg_options *options, const char *text, wg_edition **edition)
{
    wg_list *lists = NULL;
    wg_status status = wg_edition_new(options, edition, &error);
    if (status == WG_OK && text)
        status = wg_list_read(options, "list.txt", text, strlen(text), &lists, &error);
    if (status == WG_OK)
        status = wg_edition_add_lists(*edition, lists, &error);
    wg_list_free(lists);
    return status;
}

wg_status collect(void *buffer, const void *bytes, size_t size, wg_error *fault)
{
    wg_buffer *text = buffer;
    wg_buffer_append(text, bytes, size);
    wg_buffer_append(text, "", 1);
    if (text->failed)
        return fault->status = WG_NO_MEMORY;
    text->size--;
    return WG_OK;
}

char *read_source_file(const char *path)
{
    char full[4096], *text = NULL;
    snprintf(full, sizeof full, "%s/%s", SOURCE_DIR, path);
    FILE *file = fopen(full, "r");
    if (!file)
        abort();
    assert_true(getdelim(&text, &(size_t){0}, '\0', file) > 0);
    fclose(file);
    return text;
}

void append(wg_buffer *buffer, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    assert_true(size >= 0);
    wg_buffer_append(buffer, text, (size_t)size + 1);
    buffer->size--;
    free(text);
}

uint32_t draw(void *state, uint32_t bound)
{
    uint64_t *value = state;
    *value = *value * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*value >> 33) % bound;
}

wg_buffer code_of(const wg_buffer *json)
{
    wg_options *options = options_of("");
    wg_puzzle *puzzle;
    wg_buffer code = {0};
    OK(wg_puzzle_read(options, json->data, json->size, &(size_t){0}, &puzzle, &error));
    OK(wg_puzzle_write_code(puzzle, &code, &error));
    wg_puzzle_free(puzzle);
    wg_options_free(options);
    return code;
}
