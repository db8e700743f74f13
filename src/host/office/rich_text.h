/* Gathering the text of a cell or a shared string, which may come in runs of different styles. */
#ifndef WG_HOST_OFFICE_RICH_TEXT_H
#define WG_HOST_OFFICE_RICH_TEXT_H

#include "util/buffer.h"

#include <string.h>

/* Start from {0}, and free the value. */
typedef struct wg_rich_text {
    wg_buffer value;
    bool in_text, in_phonetics;
} wg_rich_text;

static inline void wg_rich_text_open(wg_rich_text *self, const char *element)
{
    self->in_phonetics |= strcmp(element, "rPh") == 0; /* how Japanese is read, not more of it */
    self->in_text = !self->in_phonetics && (strcmp(element, "t") == 0 || strcmp(element, "v") == 0);
}

static inline void wg_rich_text_add(wg_rich_text *self, const char *text, size_t size)
{
    if (self->in_text)
        wg_buffer_append(&self->value, text, size);
}

static inline void wg_rich_text_close(wg_rich_text *self, const char *element)
{
    self->in_text = false;
    self->in_phonetics &= strcmp(element, "rPh") != 0;
}

/* The text so far, which lasts until more is added. */
static inline const char *wg_rich_text_take(wg_rich_text *self)
{
    const char *text = wg_buffer_text(&self->value);
    self->value.size = 0;
    return text;
}

#endif
