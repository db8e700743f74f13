#include "host/mask.h"

#include "core/buffer.h"
#include "core/error.h"
#include "words/decode.h"

#include <png.h>
#include <stdlib.h>

enum { MOST_PIXELS = 64 * 1024 * 1024, MOST_MASK_SIDE = 512, HALF = 128 };

typedef struct pixel {
    uint8_t grey, alpha;
} pixel;

typedef struct picture {
    size_t width, height;
    pixel *pixels;
} picture;

/* The background is what most of the border is: clear, or else some grey. Returns -1 for clear. */
static int background_of(const picture *image)
{
    size_t clear = 0, light = 0, count = 0, darkest = 255, lightest = 0;
    for (size_t y = 0; y < image->height; y++)
        for (size_t x = 0; x < image->width; x++) {
            pixel p = image->pixels[y * image->width + x];
            darkest = WG_MIN(darkest, p.grey);
            lightest = WG_MAX(lightest, p.grey);
            if (x && y && x + 1 < image->width && y + 1 < image->height)
                continue;
            clear += p.alpha < HALF;
            light += p.grey >= HALF;
            count++;
        }
    if (clear || darkest == lightest)
        return -1;
    /* A dark figure may fill its frame, so only a wholly dark border makes the figure light. */
    return (int)(light * 20 > count || darkest >= HALF ? lightest : darkest);
}

static void trace(const picture *image, wg_buffer *mask)
{
    int background = background_of(image);
    size_t stride = (WG_MAX(image->width, image->height) + MOST_MASK_SIDE - 1) / MOST_MASK_SIDE;
    for (size_t y = stride / 2; y < image->height; y += stride) {
        for (size_t x = stride / 2; x < image->width; x += stride) {
            pixel p = image->pixels[y * image->width + x];
            bool inside = p.alpha >= HALF && (background < 0 || abs(p.grey - background) > 24);
            wg_buffer_put(mask, inside ? "#" : ".");
        }
        wg_buffer_put(mask, "\n");
    }
}

static wg_status read_png(const char *name, const wg_buffer *bytes, png_image *png, picture *image,
                          wg_error *error)
{
    if (png_image_begin_read_from_memory(png, bytes->data, bytes->size)) {
        *image = (picture){png->width, png->height, NULL};
        if ((uint64_t)png->width * png->height > MOST_PIXELS)
            return WG_FAIL(error, WG_BAD_INPUT,
                           "%s has more than the limit of 64 million pixels; scale it down", name);
        png->format = PNG_FORMAT_GA;
        image->pixels = calloc(image->width * image->height, sizeof(pixel));
        if (!image->pixels)
            return WG_OUT_OF_MEMORY(error);
        if (png_image_finish_read(png, NULL, image->pixels, 0, NULL))
            return WG_OK;
    }
    return WG_FAIL(error, WG_BAD_INPUT, "%s is a damaged PNG (%s); save it again", name,
                   png->message);
}

wg_status wg_mask_from_file(const char *name, const wg_buffer *bytes, wg_buffer *mask,
                            wg_error *error)
{
    if (bytes->size < 4 || png_sig_cmp((png_const_bytep)bytes->data, 0, 4) != 0) {
        wg_report report = {0}; /* any letter marks a cell, so the encoding is no matter */
        wg_status status = wg_decode(bytes->data, bytes->size, mask, (wg_audience){0}, &report);
        if (status == WG_BAD_INPUT)
            return WG_FAIL(error, status,
                           "%s is not a mask; use a PNG, or a text file drawn with #", name);
        return status == WG_OK ? WG_OK : WG_OUT_OF_MEMORY(error);
    }
    png_image png = {.version = PNG_IMAGE_VERSION};
    picture image = {0};
    wg_status status = read_png(name, bytes, &png, &image, error);
    if (status == WG_OK) {
        trace(&image, mask);
        status = wg_buffer_finish(mask, error);
    }
    png_image_free(&png);
    free(image.pixels);
    return status;
}
