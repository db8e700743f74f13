/* Sheets and books of seeded random lists, read back from their SVG. The test lends the layout a
 * measure of its own, so it knows where each piece of text begins and ends. */
#include "support/support.h"

enum { MOST_BOXES = 4000, MOST_WORDS = 36, MARGIN = 18 };

#define LONG_TEXT                                                                                  \
    "A list of all that we met on the way from the hill to the sea and home again by the old "     \
    "road past the mill and the inn at dusk"

typedef struct box {
    double left, right, top, bottom, size;
    char text[400];
} box;

static double ems_of(const char *text)
{
    double ems = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        ems += *at == 0xE3 ? 1 : (*at & 0xC0) == 0x80 ? 0 : 0.6; /* kana are square */
    return ems;
}

static wg_status measure(void *context, const char *fonts, bool bold, const char *text,
                         double *width, wg_error *fault)
{
    (void)context, (void)fonts, (void)bold, (void)fault;
    *width = ems_of(text);
    return WG_OK;
}

static double number_after(const char *text, const char *name)
{
    return strtod(strstr(text, name) + strlen(name), NULL);
}

static box box_of(const char *line)
{
    char tag[400];
    box self = {0};
    assert_int_equal(sscanf(line, "<text%399[^>]>%399[^<]", tag, self.text), 2);
    for (char *at = self.text; (at = strstr(at, "&#34;")); at++)
        memmove(at + 1, at + 5, strlen(at + 5) + 1);
    self.size = number_after(tag, "font-size=\"");
    double width = self.size * ems_of(self.text), baseline = number_after(tag, " y=\"");
    bool is_rtl = strstr(tag, "\"rtl\""), at_start = strstr(tag, "\"start\"");
    double before = !strstr(tag, "text-anchor") ? 0.5 : at_start != is_rtl ? 0 : 1;
    self.left = number_after(tag, " x=\"") - before * width;
    self.right = self.left + width;
    self.top = baseline - 0.7 * self.size;
    self.bottom = baseline + 0.15 * self.size;
    return self;
}

static bool overlap(const box *a, const box *b)
{
    const double slack = 0.05;
    return a->left + slack < b->right && b->left + slack < a->right && a->top + slack < b->bottom &&
           b->top + slack < a->bottom;
}

/* Appends the page's texts to `all`, each between spaces. */
static void check_page(const char *svg, double least, const char *settings, wg_buffer *all)
{
    static box boxes[MOST_BOXES];
    double width = number_after(svg, "width=\""), height = number_after(svg, "height=\"");
    size_t count = 0;
    for (const char *at = svg; (at = strstr(at + 1, "<text ")); count++) {
        assert_true(count < MOST_BOXES);
        const box *own = &boxes[count];
        boxes[count] = box_of(at);
        if (own->size < least - 0.01)
            fail_msg("%s: \"%s\" is of %g pt", settings, own->text, own->size);
        if (own->left < MARGIN || own->right > width - MARGIN || own->top < MARGIN ||
            own->bottom > height - MARGIN)
            fail_msg("%s: \"%s\" leaves the margins", settings, own->text);
        for (const box *other = boxes; other < own; other++)
            if (overlap(own, other))
                fail_msg("%s: \"%s\" overlaps \"%s\"", settings, own->text, other->text);
        if (strstr(settings, "book=yes") && strstr(own->text, "…"))
            fail_msg("%s: \"%s\" is cut short", settings, own->text);
        append(all, " %s ", own->text);
    }
}

typedef struct script {
    const char *letters;
    int bytes;
} script;

typedef struct trial {
    char words[MOST_WORDS][64];
    size_t count;
    wg_buffer list, settings;
    bool is_large;
} trial;

static void draw_list(uint64_t *seed, trial *self)
{
    static const script scripts[] = {{"bcdfghjklmnpqrstvwxz", 1},
                                     {"бвгджзклмнпрстфхцчшщ", 2},
                                     {"אבגדהוזחטיכלמנסעפצקר", 2},
                                     {"あいうえおかきくけこさしすせそたちつてと", 3}};
    script chosen = scripts[draw(seed, COUNT(scripts))];
    uint32_t longest = 2 + draw(seed, 8);
    append(&self->list, "# %.*s\n%s", 6 + (int)draw(seed, 2) * (int)draw(seed, 120), LONG_TEXT,
           draw(seed, 4) ? "" : "Note: Bring it back on Friday.\n");
    self->count = 2 + draw(seed, MOST_WORDS - 1);
    for (size_t i = 0; i < self->count; i++) {
        char *end = self->words[i];
        for (uint32_t left = 5 + draw(seed, longest); left > 0; left--, end += chosen.bytes)
            memcpy(end, chosen.letters + (size_t)chosen.bytes * draw(seed, 20),
                   (size_t)chosen.bytes);
        append(&self->list, "%s\t%.*s\n", self->words[i], 6 + 4 * (int)draw(seed, 10),
               "It is one and two and six and ten and all the rest");
    }
}

static void draw_settings(uint64_t *seed, trial *self)
{
    static const char *const styles[] = {"plain", "young", "bookish", "playful"},
                             *const forms[] =
                                 {"paper=a4",
                                  "paper=letter",
                                  "per-page=2|count=2",
                                  "per-page=4|count=4",
                                  "book=yes|trim=6x9|count=3",
                                  "book=yes|facing=yes",
                                  "book=yes|trim=8.5x8.5",
                                  "book=yes|trim=5x8|label=solution-on=The solution: p. #",
                                  ("book=yes|trim=6x9|book-title=" LONG_TEXT)},
                             *const extras[] = {"sort=yes",
                                                "footer=Class 2",
                                                "shape=circle",
                                                "level=easy",
                                                "list=both",
                                                "list=clues",
                                                "message=12 345|message-fit=first"};
    self->is_large = draw(seed, 4) == 0;
    const char *style = styles[draw(seed, COUNT(styles))], *form = forms[draw(seed, COUNT(forms))];
    append(&self->settings, "no-block=yes|read=clues|style=%s|%s|%s|large-print=%s", style, form,
           extras[draw(seed, COUNT(extras))], self->is_large ? "yes" : "no");
}

/* Between spaces, which may be the kind that doesn't break. */
static size_t times_in(const char *text, const char *word)
{
    size_t times = 0;
    for (const char *at = text; (at = strstr(at + 1, word));)
        times += strchr(" \xA0", at[-1]) && strchr(" ,:\xC2", at[strlen(word)]);
    return times;
}

/* Returns whether it could be printed. */
static bool check_trial(const trial *self)
{
    wg_options *options = options_of(self->settings.data);
    wg_edition *edition;
    wg_pages *pages;
    OK(try_edition(options, self->list.data, &edition));
    wg_status status = wg_edition_print(edition, measure, NULL, &pages, &error);
    assert_true(status == WG_OK || status == WG_NO_RESULT);
    wg_buffer svg = {0}, all = {0};
    for (size_t page = 0; pages && page < wg_pages_count(pages); page++) {
        svg.size = 0;
        OK(wg_pages_write_svg(pages, page, &svg, &error));
        check_page(svg.data, self->is_large ? 18 : 7, self->settings.data, &all);
    }
    /* With clues alone, it is the key that has the words. A book's example has three again. */
    size_t spare = strstr(self->settings.data, "book=yes") ? 3 : 0,
           count = wg_edition_count(edition);
    for (size_t i = 0; all.data && i < self->count; i++) {
        size_t times = times_in(all.data, self->words[i]);
        if (times != count && (times != count + 1 || spare-- == 0))
            fail_msg("%s: \"%s\" is printed %zu times", self->settings.data, self->words[i], times);
    }
    wg_buffer_free(&svg);
    wg_buffer_free(&all);
    wg_pages_free(pages);
    wg_edition_free(edition);
    wg_options_free(options);
    return status == WG_OK;
}

TEST(nothing_overlaps_strays_shrinks_or_is_lost)
{
    enum { TRIALS = 220 };
    uint64_t seed = 16;
    int printed = 0;
    for (int i = 0; i < TRIALS; i++) {
        trial self = {0};
        draw_list(&seed, &self);
        draw_settings(&seed, &self);
        printed += check_trial(&self);
        wg_buffer_free(&self.list);
        wg_buffer_free(&self.settings);
    }
    assert_true(printed > TRIALS * 8 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_strays_shrinks_or_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
