/* JavaScript as the engine's host. web/module/ has the other side of this file. */
#ifndef WG_WEB_HOST_H
#define WG_WEB_HOST_H

#include "host/notice.h"
#include "host/office/office.h"
#include "util/buffer.h"
#include "util/error.h"
#include "util/json.h"
#include "util/json_value.h"
#include "util/span.h"

#include <wordgrid/wordgrid.h>

#define WEB_EXPORT(name) __attribute__((export_name(name)))
#define WEB_IMPORT(name) __attribute__((import_module("host"), import_name(name))) extern

/* For JavaScript to append to a buffer with. The first returns the new bytes, or NULL. */
WEB_EXPORT("extend") char *web_extend(wg_buffer *out, size_t size);
WEB_EXPORT("addGrapheme") void web_add_grapheme(wg_buffer *out, uint32_t size, bool is_letter);

/* Over Intl and String. */
extern const wg_text_services web_text_services;

/* A wg_measure, over a canvas. It takes no context. */
wg_status web_measure(void *context, const char *fonts, bool bold, const char *text, double *width,
                      wg_error *error);

/* Copies the value that JavaScript holds out, at first the request. A Uint8Array in it becomes a
 * string. */
wg_status web_take_value(wg_pool *pool, wg_value *value, wg_error *error);

/* Makes the puzzles, and hands them over for the reply. */
wg_status web_give_puzzles(const wg_edition *edition, const wg_options *options, wg_error *error);

/* A wg_watcher that tells the page. */
wg_status web_watch(void *context, uint64_t done, uint64_t count, wg_error *error);

/* A wg_image_sizer. */
bool web_image_size(const char *uri, int *width, int *height);

/* A wg_qr_encoder. */
WEB_IMPORT("encodeQr")
int web_encode_qr(const char *text, unsigned char *modules);

/* A wg_collator. */
int web_collate(const char *language, const char *first, const char *second);

#endif
