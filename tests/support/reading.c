#include "support/reading.h"

char *reading_of(const wg_list *list)
{
    static const char *const details[] = {"message", "level", "size",   "shape",
                                          "kind",    "note",  "chapter"};
    wg_buffer text = {0};
    for (; list; list = wg_list_next(list)) {
        if (wg_list_title(list))
            append(&text, "[%s] ", wg_list_title(list));
        for (size_t i = 0; i < COUNT(details); i++)
            if (wg_list_detail(list, details[i]))
                append(&text, "{%s=%s} ", details[i], wg_list_detail(list, details[i]));
        for (size_t i = 0; i < wg_list_count(list); i++) {
            const char *clue = wg_list_clue(list, i);
            append(&text, "%s%s%s%s", i ? "|" : "", wg_list_text(list, i), clue ? "=" : "",
                   clue ? clue : "");
        }
        append(&text, "%s", wg_list_next(list) ? " // " : "");
    }
    return text.data;
}

void check_reading(const char *settings, const char *bytes, size_t size, const char *expected,
                   const char *note)
{
    wg_options *options = options_of(settings);
    wg_list *list;
    OK(wg_list_read(options, "list.txt", bytes, size, &list, &error));
    char *reading = reading_of(list);
    assert_string_equal(reading, expected);
    if (note && *note)
        assert_contains(wg_list_notes(list), note);
    else if (note)
        assert_string_equal(wg_list_notes(list), "");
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
