/* A listener that keeps what it hears. */
#ifndef TESTS_NOTICES_H
#define TESTS_NOTICES_H

#include "support/support.h"

typedef struct kept_notice {
    char id[32], text[1024], advice[256], message[1024], source[64], option[24];
    wg_severity severity;
    size_t line, fix_count;
    struct {
        char label[64], option[24], value[40];
    } fixes[4];
} kept_notice;

typedef struct heard {
    kept_notice at[8];
    size_t count;
} heard;

/* Options as from options_of, whose notices go to `notices`. */
wg_options *options_heard_by(heard *notices, const char *settings);

/* The only notice with that id. */
const kept_notice *notice_of(const heard *notices, const char *id);

#endif
