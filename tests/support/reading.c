#include "support/reading.h"

#include <jansson.h>

static void append_details(const wg_list *list, wg_buffer *text)
{
    static const char *const details[] = {"message", "level", "size",   "shape",
                                          "kind",    "note",  "chapter"};
    wg_options *options = options_of("format=json");
    wg_buffer json = {0};
    OK(wg_list_write(list, options, &json, &error));
    json_t *object = json_loads(json.data, 0, NULL);
    assert_non_null(object);
    for (size_t i = 0; i < COUNT(details); i++)
        if (json_object_get(object, details[i]))
            append(text, "{%s=%s} ", details[i],
                   json_string_value(json_object_get(object, details[i])));
    json_decref(object);
    wg_buffer_free(&json);
    wg_options_free(options);
}

char *reading_of(const wg_list *list)
{
    wg_buffer text = {0};
    for (; list; list = wg_list_next(list)) {
        if (wg_list_title(list))
            append(&text, "[%s] ", wg_list_title(list));
        append_details(list, &text);
        for (size_t i = 0; i < wg_list_count(list); i++) {
            const char *clue = wg_list_clue(list, i);
            append(&text, "%s%s%s%s", i ? "|" : "", wg_list_text(list, i), clue ? "=" : "",
                   clue ? clue : "");
        }
        append(&text, "%s", wg_list_next(list) ? " // " : "");
    }
    return text.data;
}

static void keep_note(void *notes, const wg_notice *notice)
{
    append(notes, "%s\n", notice->message);
}

void check_reading(const char *settings, const char *bytes, size_t size, const char *expected,
                   const char *note)
{
    wg_options *options = options_of(settings);
    wg_list *list;
    wg_buffer notes = {0};
    append(&notes, "%s", "");
    wg_options_listen(options, keep_note, &notes);
    OK(wg_list_read(options, "list.txt", bytes, size, &list, &error));
    char *reading = reading_of(list);
    assert_string_equal(reading, expected);
    if (note && *note)
        assert_contains(notes.data, note);
    else if (note)
        assert_string_equal(notes.data, "");
    wg_buffer_free(&notes);
    free(reading);
    wg_list_free(list);
    wg_options_free(options);
}

void check_refused(const char *settings, const char *bytes, size_t size, const char *message)
{
    wg_options *options = options_of(settings);
    wg_list *list;
    assert_int_equal(wg_list_read(options, "list.txt", bytes, size, &list, &error), WG_BAD_INPUT);
    assert_null(list);
    assert_contains(error.message, message);
    wg_options_free(options);
}
