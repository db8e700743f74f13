/* Markdown that is to be printed, as a row of blocks. */
#ifndef WG_WORDS_TEXT_PROSE_H
#define WG_WORDS_TEXT_PROSE_H

#include "util/pool.h"
#include "util/span.h"

typedef enum wg_block_type {
    WG_TEXT_BLOCK,
    WG_HEADING_BLOCK,
    WG_PICTURE_BLOCK,
    WG_RULE_BLOCK
} wg_block_type;

enum { WG_STRESSED = 1, WG_SLANTED = 2 };

/* A stretch of text in one type. */
typedef struct wg_run {
    const char *text;
    unsigned emphasis;
} wg_run;

typedef struct wg_prose_block {
    wg_block_type type;
    int rank;         /* of a heading, from 1 */
    int depth;        /* in lists and quotations */
    int item;         /* that it opens: its number, WG_BULLET, or 0 */
    bool is_tight;    /* it is the next line of the block before */
    const char *name; /* of a picture's file */
    wg_run *runs;
    size_t run_count;
} wg_prose_block;

enum { WG_BULLET = -1 };

typedef struct wg_prose {
    wg_prose_block *at;
    size_t count;
} wg_prose;

/* A line so short that it was ended on purpose stays a line. The text may be NULL. A lack of memory
 * shows in the pool. */
wg_prose wg_read_prose(wg_pool *pool, const char *markdown);

#endif
