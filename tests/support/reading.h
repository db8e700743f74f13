/* Checks of what the reader makes of a text. */
#ifndef TESTS_READING_H
#define TESTS_READING_H

#include "support/support.h"

/* A reading in one line: "[title] {level=easy} word=clue|word", with " // " between lists. The
 * caller frees it. */
char *reading_of(const wg_list *list);

/* `note` is part of what the reader must say, "" if it must say nothing, or NULL if it may doubt.
 */
void check_reading(const char *settings, const char *bytes, size_t size, const char *expected,
                   const char *note);
void check_refused(const char *settings, const char *bytes, size_t size, const char *message);

#define READS_WITH(settings, bytes, ...)                                                           \
    check_reading(settings, bytes, sizeof(bytes) - 1, __VA_ARGS__)
#define READS(...) READS_WITH("", __VA_ARGS__)
#define REFUSES_WITH(settings, bytes, message)                                                     \
    check_refused(settings, bytes, sizeof(bytes) - 1, message)
#define REFUSES(...) REFUSES_WITH("", __VA_ARGS__)

#endif
