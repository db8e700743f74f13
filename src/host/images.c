#include "host/images.h"

#include "core/buffer.h"
#include "core/error.h"
#include "core/span.h"
#include "host/scarcity.h"
#include "layout/image.h"

#include <glib.h>
#include <png.h>
#include <turbojpeg.h>
#include <zlib.h>

static bool is_png(const void *bytes, size_t size)
{
    return size >= 4 && png_sig_cmp(bytes, 0, 4) == 0;
}

wg_status wg_image_to_uri(const char *name, const wg_buffer *bytes, wg_buffer *uri, wg_error *error)
{
    WG_TRY(wg_prepare_for_glib(error));
    char *digits = g_base64_encode((const guchar *)bytes->data, bytes->size);
    wg_buffer_format(uri, "data:image/%s;base64,%s",
                     is_png(bytes->data, bytes->size) ? "png" : "jpeg", digits);
    g_free(digits);
    WG_TRY(wg_buffer_finish(uri, error));
    if (uri->size <= WG_MAX_INPUT && wg_image_size(uri->data, &(wg_point){0}))
        return WG_OK;
    return WG_FAIL(error, WG_BAD_INPUT,
                   "%s is not a PNG or a JPEG within the limits of 12 MiB and 64 million pixels",
                   name);
}

static bool read_png(const guchar *bytes, size_t size, cairo_surface_t *surface)
{
    int width = cairo_image_surface_get_width(surface),
        height = cairo_image_surface_get_height(surface);
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool is_read = png_image_begin_read_from_memory(&png, bytes, size) && (int)png.width == width &&
                   (int)png.height == height;
    uint8_t *pixels = cairo_image_surface_get_data(surface);
    png.format = PNG_FORMAT_RGBA;
    is_read = is_read && png_image_finish_read(&png, NULL, pixels, 0, NULL);
    png_image_free(&png);
    for (uint8_t *at = pixels; is_read && at < pixels + 4 * (size_t)width * (size_t)height;
         at += 4) {
        uint32_t colour = 0;
        for (int i = 0; i < 3; i++)
            colour = colour << 8 | (uint32_t)(UINT8_MAX - (UINT8_MAX - at[i]) * at[3] / UINT8_MAX);
        memcpy(at, &colour, sizeof colour);
    }
    return is_read;
}

static bool read_jpeg(const guchar *bytes, size_t size, cairo_surface_t *surface)
{
    tjhandle decoder = tjInitDecompress();
    bool is_read =
        decoder && tjDecompress2(decoder, bytes, size, cairo_image_surface_get_data(surface),
                                 cairo_image_surface_get_width(surface),
                                 cairo_image_surface_get_stride(surface),
                                 cairo_image_surface_get_height(surface),
                                 G_BYTE_ORDER == G_LITTLE_ENDIAN ? TJPF_BGRX : TJPF_XRGB,
                                 TJFLAG_LIMITSCANS) == 0;
    tjDestroy(decoder);
    return is_read;
}

cairo_surface_t *wg_image_decode(const char *uri)
{
    wg_point pixels;
    gsize size;
    if (!wg_image_size(uri, &pixels))
        return NULL;
    guchar *bytes = g_base64_decode(strchr(uri, ',') + 1, &size);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)pixels.x, (int)pixels.y);
    bool is_read = !cairo_surface_status(surface) &&
                   (is_png(bytes, size) ? read_png : read_jpeg)(bytes, size, surface);
    cairo_surface_mark_dirty(surface);
    /* A PDF then holds the JPEG as it is, which is far smaller. */
    if (!is_read || is_png(bytes, size) ||
        cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, bytes, size, g_free, bytes))
        g_free(bytes);
    if (is_read)
        return surface;
    cairo_surface_destroy(surface);
    return NULL;
}

/* The chunk goes after the signature and the header. */
void wg_png_record_dpi(wg_buffer *png, size_t start, int dpi)
{
    enum { HEAD = 33, LENGTH = 4, NAME = 4, DATA = 9, IN_METRES = 1 };
    png_byte chunk[LENGTH + NAME + DATA + 4] = {
        0, 0, 0, DATA, 'p', 'H', 'Y', 's', [LENGTH + NAME + 8] = IN_METRES};
    png_uint_32 per_metre = ((png_uint_32)dpi * 10000 + 127) / 254;
    png_save_uint_32(chunk + LENGTH + NAME, per_metre);
    png_save_uint_32(chunk + LENGTH + NAME + 4, per_metre);
    png_save_uint_32(chunk + LENGTH + NAME + DATA,
                     (png_uint_32)crc32(0, chunk + LENGTH, NAME + DATA));
    if (!wg_buffer_reserve(png, sizeof chunk))
        return;
    char *at = png->data + start + HEAD;
    memmove(at + sizeof chunk, at, png->size - start - HEAD);
    memcpy(at, chunk, sizeof chunk);
    png->size += sizeof chunk;
}
