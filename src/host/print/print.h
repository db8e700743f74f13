/* Pages as PDF and PNG. */
#ifndef WG_HOST_PRINT_PRINT_H
#define WG_HOST_PRINT_PRINT_H

#include "util/base.h"

#include <wordgrid/pages.h>

typedef struct wg_typesetter wg_typesetter;

/* `font` is NULL, an installed family, or the path of a font's file. */
wg_status wg_typesetter_new(const char *font, wg_typesetter **typesetter, wg_error *error);

/* The family of that font, or NULL. */
const char *wg_typesetter_family(const wg_typesetter *typesetter);
void wg_typesetter_free(wg_typesetter *typesetter);

/* A wg_measure, whose context is a typesetter. */
wg_status wg_typesetter_measure(void *context, const char *fonts, bool bold, const char *text,
                                double *width, wg_error *error);

/* These append to `out`. The pages must have been measured with the same typesetter. */
wg_status wg_print_pdf(wg_typesetter *typesetter, const wg_pages *pages, wg_buffer *out,
                       wg_error *error);

/* It holds the page and any that its sheet runs on to, one under another. */
wg_status wg_print_png(wg_typesetter *typesetter, const wg_pages *pages, size_t index, int dpi,
                       wg_buffer *out, wg_error *error);

/* A wg_qr_encoder. */
int wg_encode_qr(const char *text, unsigned char *modules);

#endif
