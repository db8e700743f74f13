#include "host/print/images.h"

#include "util/buffer.h"
#include "util/error.h"
#include "util/span.h"

bool wg_is_png(const void *bytes, size_t size)
{
    return size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
}

/* A loader gives up on an image that is to have no size. */
static void refuse_if_vast(GdkPixbufLoader *loader, int width, int height)
{
    if ((int64_t)width * height > WG_MOST_PIXELS)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* A loader makes no complaint of a file that is cut short. */
static void note_last_row(GdkPixbufLoader *loader, int x, int y, int width, int height,
                          bool *is_whole)
{
    (void)x, (void)width;
    *is_whole |= y + height == gdk_pixbuf_get_height(gdk_pixbuf_loader_get_pixbuf(loader));
}

GdkPixbuf *wg_image_read(const void *bytes, size_t size)
{
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_type(wg_is_png(bytes, size) ? "png" : "jpeg", NULL);
    bool is_whole = false;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(refuse_if_vast), NULL);
    g_signal_connect(loader, "area-updated", G_CALLBACK(note_last_row), &is_whole);
    bool is_read = size && gdk_pixbuf_loader_write(loader, bytes, size, NULL) && is_whole;
    return gdk_pixbuf_loader_close(loader, NULL) && is_read
               ? gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader))
               : NULL;
}

static GdkPixbuf *read_uri(const char *uri)
{
    gsize size;
    g_autofree guchar *bytes = g_base64_decode(strchr(uri, ',') + 1, &size);
    return wg_image_read(bytes, size);
}

bool wg_image_size(const char *uri, int *width, int *height)
{
    g_autoptr(GdkPixbuf) image = read_uri(uri);
    if (image)
        g_object_get(image, "width", width, "height", height, NULL);
    return image != NULL;
}

void wg_write_image_uri(const void *bytes, size_t size, wg_buffer *out)
{
    g_autofree char *digits = g_base64_encode(bytes, size);
    wg_buffer_format(out, "data:image/%s;base64,%s", wg_is_png(bytes, size) ? "png" : "jpeg",
                     digits);
}

wg_status wg_image_set(wg_options *options, const char *option, const char *name,
                       const wg_buffer *bytes, wg_error *error)
{
    wg_buffer uri = {0};
    wg_write_image_uri(bytes->data, bytes->size, &uri);
    wg_status status = wg_buffer_finish(&uri, error);
    if (status == WG_OK)
        status = uri.size > WG_MAX_INPUT ? WG_BAD_INPUT
                                         : wg_options_set(options, option, uri.data, error);
    wg_buffer_free(&uri);
    if (status != WG_BAD_INPUT)
        return status;
    return WG_COMPLAIN(
        error, status,
        "%s is not a whole PNG or JPEG within the limits of 12 MiB and 64 million pixels", name);
}

static void copy_onto_white(const GdkPixbuf *image, uint32_t *to)
{
    int channels = gdk_pixbuf_get_n_channels(image), width = gdk_pixbuf_get_width(image);
    const uint8_t *row = gdk_pixbuf_read_pixels(image);
    for (int y = gdk_pixbuf_get_height(image); y > 0; y--, row += gdk_pixbuf_get_rowstride(image))
        for (const uint8_t *at = row; at < row + (ptrdiff_t)width * channels; at += channels, to++)
            for (int i = 0, alpha = channels > 3 ? at[3] : UINT8_MAX; i < 3; i++)
                *to = *to << 8 | (uint32_t)(UINT8_MAX - (UINT8_MAX - at[i]) * alpha / UINT8_MAX);
}

/* A PDF then holds a JPEG, which is far smaller than the pixels. The user's own won't do, as it may
 * lie on its side or be in CMYK. */
static bool attach_jpeg(cairo_surface_t *surface, GdkPixbuf *image)
{
    char *jpeg;
    gsize size;
    return gdk_pixbuf_save_to_buffer(image, &jpeg, &size, "jpeg", NULL, "quality", "92", NULL) &&
           !cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, (guchar *)jpeg, size, g_free,
                                        jpeg);
}

cairo_surface_t *wg_image_decode(const char *uri)
{
    g_autoptr(GdkPixbuf) image = read_uri(uri);
    if (!image)
        return NULL;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image));
    if (cairo_surface_status(surface))
        return NULL;
    copy_onto_white(image, (void *)cairo_image_surface_get_data(surface));
    cairo_surface_mark_dirty(surface);
    if (!g_str_has_prefix(uri, "data:image/jpeg") || gdk_pixbuf_get_has_alpha(image) ||
        attach_jpeg(surface, image))
        return surface;
    cairo_surface_destroy(surface);
    return NULL;
}

/* cairo has a word for each pixel, whose colours are multiplied by its alpha. */
static void unpack_in_place(uint8_t *pixels, size_t count, int channels)
{
    uint8_t *to = pixels;
    for (uint32_t word; count--; pixels += sizeof word) {
        memcpy(&word, pixels, sizeof word);
        uint32_t alpha = channels > 3 ? word >> 24 : UINT8_MAX;
        for (int shift = 16; shift >= 0; shift -= 8)
            *to++ = (uint8_t)(alpha % UINT8_MAX ? (word >> shift & UINT8_MAX) * UINT8_MAX / alpha
                                                : word >> shift);
        if (channels > 3)
            *to++ = (uint8_t)alpha;
    }
}

bool wg_write_png(cairo_surface_t *surface, int dpi, wg_buffer *out)
{
    int width = cairo_image_surface_get_width(surface),
        height = cairo_image_surface_get_height(surface),
        channels = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_ARGB32 ? 4 : 3;
    cairo_surface_flush(surface);
    uint8_t *pixels = cairo_image_surface_get_data(surface);
    unpack_in_place(pixels, (size_t)width * (size_t)height, channels);
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_data(
        pixels, GDK_COLORSPACE_RGB, channels > 3, 8, width, height, width * channels, NULL, NULL);
    g_autofree char *png = NULL;
    gsize size;
    wg_short_text dots = wg_number_text((uint64_t)dpi);
    if (!gdk_pixbuf_save_to_buffer(image, &png, &size, "png", NULL, "x-dpi", dots.text, "y-dpi",
                                   dots.text, NULL))
        return false;
    wg_buffer_append(out, png, size);
    return !out->failed;
}
