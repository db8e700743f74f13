/* What the tests share. Each helper fails the test if a call fails. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <wordgrid/wordgrid.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define TEST(name) static void name(void **state __attribute__((unused)))

extern wg_error error;

#define OK(call)                                                                                   \
    do {                                                                                           \
        if ((call) != WG_OK)                                                                       \
            fail_msg("%s", error.message);                                                         \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" lacks \"%s\"", text, part);                                           \
    } while (0)

/* Settings are written as "size=12|level=easy". */
wg_options *options_of(const char *settings);
wg_list *list_of(const char *settings, const char *text);
wg_status try_make(const char *settings, const char *words, uint64_t number, wg_search **puzzle);
wg_search *make(const char *settings, const char *words, uint64_t number);

/* An edition of the lists of a text, or for NULL of the built-in words. */
wg_status try_edition(const wg_options *options, const char *text, wg_edition **edition);

/* A wg_sink, whose context is a wg_buffer. */
wg_status collect(void *buffer, const void *bytes, size_t size, wg_error *fault);

/* The text of a file of the source tree. The caller frees it. */
char *read_source_file(const char *path);

/* The share code of a saved puzzle. */
wg_buffer code_of(const wg_buffer *json);

void append(wg_buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* A number below `bound`, from a generator of the tests' own. It suits wg_draw. */
uint32_t draw(void *state, uint32_t bound);

#endif
