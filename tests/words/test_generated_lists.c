/* Lists put together at random from the parts that people's lists have. */
#include "support/reading.h"

#include <iconv.h>
#include <stdbool.h>

static const struct entry {
    const char *word, *clue;
} entries[] = {
    {"verb", "A doing word"},
    {"word", "A unit of language"},
    {"meaning", "What a word tells you"},
    {"clue", "It helps a detective"},
    {"answer", "A reply to a question"},
    {"question", "It needs an answer"},
    {"title", "The name of a book"},
    {"term", "A part of the school year"},
    {"name", "What you are called"},
    {"date", "A sweet brown fruit"},
    {"list", "Things in a column"},
    {"test", "A short exam"},
    {"island", "Land with sea all around"},
    {"glacier", "A slow river of ice"},
    {"café", "A place to sit and drink"},
    {"piñata", "It is full of sweets"},
    {"sea lion", "It barks on the rocks"},
    {"ice cream", "A cold treat"},
    {"x-ray", "It shows your bones"},
    {"o'clock", "On the hour"},
    {"rhythm", "The beat of a song"},
    {"because", "For the reason that"},
    {"friend", "Someone that you like"},
    {"library", "A room full of books"},
    {"scissors", "They cut paper"},
    {"weather", "Sun, wind and rain"},
    {"great white shark", "A hunter of the sea"},
    {"knight", "He wears armour"},
    {"bridge", "It crosses a river"},
    {"orange", "A fruit and a colour"},
};

static const char *const titles[] = {NULL,
                                     NULL,
                                     NULL,
                                     "Week 5 – Spelling Words",
                                     "Unit 3: Vocabulary",
                                     "Spelling List 12",
                                     "Year 4 Words (Spring)",
                                     "Rivers, Lakes and Seas",
                                     "Garden Birds",
                                     "Lesson 7 - Tricky Sounds",
                                     "Our Favourite Things"};
static const char *const markers[] = {"", "", "", "%zu. ", "%zu) ", "%zu.\t", "• ", "- "};
static const char *const headers[][2] = {{"Word", "Clue"},
                                         {"Term", "Definition"},
                                         {"word", "meaning"},
                                         {"Key word", "What it means"},
                                         {"Thing", "About it"}};
static const char *const line_ends[] = {"\n", "\r\n", "\r"};
static const char *const encodings[] = {"UTF-8", "UTF-8", "UTF-16", "WINDOWS-1252"};

typedef struct layout {
    const char *between_words, *before_clue, *after_clue;
    bool is_table;
} layout;

static const layout layouts[] = {{0},
                                 {0},
                                 {.between_words = ", "},
                                 {.between_words = "; "},
                                 {.before_clue = ": "},
                                 {.before_clue = " - "},
                                 {.before_clue = " = "},
                                 {.before_clue = " (", .after_clue = ")"},
                                 {.before_clue = "\t", .is_table = true},
                                 {.before_clue = ";", .is_table = true},
                                 {.before_clue = ",\"", .after_clue = "\"", .is_table = true}};

#define ANY(array) (array)[draw(seed, COUNT(array))]

static void write_entry(const layout *form, const struct entry *entry, wg_buffer *text,
                        wg_buffer *expected)
{
    append(text, "%s", entry->word);
    append(expected, "%s", entry->word);
    if (form->before_clue) {
        append(text, "%s%s%s", form->before_clue, entry->clue,
               form->after_clue ? form->after_clue : "");
        append(expected, "=%s", entry->clue);
    }
}

static void write_list(uint64_t *seed, wg_buffer *text, wg_buffer *expected)
{
    const char *title = ANY(titles), *end = ANY(line_ends), *marker = ANY(markers);
    const layout *form = &ANY(layouts);
    append(expected, "%s", "");
    if (draw(seed, 6) == 0)
        append(text, "Name: ________  Date: ________%s", end);
    if (title) {
        append(text, "%s%s%s", title, end, draw(seed, 2) ? end : "");
        append(expected, "[%s] ", title);
    }
    if (form->is_table && draw(seed, 2)) {
        const char *const *header = ANY(headers);
        append(text, "%s%c%s%s", header[0], *form->before_clue, header[1], end);
    }
    size_t count = 5 + draw(seed, 16), first = draw(seed, COUNT(entries));
    for (size_t i = 0; i < count; i++) {
        if (!form->is_table && !form->between_words)
            append(text, marker, i + 1);
        append(expected, "%s", i ? "|" : "");
        write_entry(form, &entries[(first + 7 * i) % COUNT(entries)], text, expected);
        append(text, "%s", form->between_words && i + 1 < count ? form->between_words : end);
    }
}

static size_t encode(const char *encoding, wg_buffer text, char *bytes, size_t room)
{
    iconv_t converter = iconv_open(encoding, "UTF-8");
    size_t left = room;
    assert_int_equal(iconv(converter, &text.data, &text.size, &bytes, &left), 0);
    iconv_close(converter);
    return room - left;
}

static bool reads_rightly(uint64_t *seed, const wg_options *options)
{
    wg_buffer text = {0}, expected = {0};
    char bytes[4096];
    write_list(seed, &text, &expected);
    size_t size = encode(ANY(encodings), text, bytes, sizeof bytes);
    wg_list *list;
    char *reading = wg_list_read(options, "list.txt", bytes, size, &list, &error) == WG_OK
                        ? reading_of(list)
                        : strdup(error.message);
    bool is_right = strcmp(reading, expected.data) == 0;
    if (!is_right)
        print_message("%.200s\nwas read as %.200s\n", text.data, reading);
    free(reading);
    wg_list_free(list);
    wg_buffer_free(&text);
    wg_buffer_free(&expected);
    return is_right;
}

TEST(of_a_thousand_lists_ninety_nine_in_a_hundred_read_rightly)
{
    wg_options *options = options_of("");
    uint64_t seed = 14;
    int right = 0;
    for (int i = 0; i < 1000; i++)
        right += reads_rightly(&seed, options);
    print_message("%d of 1000 were read rightly\n", right);
    assert_in_range(right, 990, 1000);
    wg_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_a_thousand_lists_ninety_nine_in_a_hundred_read_rightly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
