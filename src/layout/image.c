#include "layout/image.h"

#include "core/span.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* Some bytes from an offset, as a number with the highest first. Past the end they are 0. */
static uint32_t number_at(wg_span base64, size_t offset, int count)
{
    enum { DIGIT_BITS = 6 };
    uint32_t number = 0;
    for (size_t bit = 8 * offset; bit < 8 * (offset + (size_t)count); bit++) {
        const char *digit =
            bit / DIGIT_BITS < base64.size ? strchr(digits, base64.text[bit / DIGIT_BITS]) : digits;
        number =
            number << 1 | ((uint32_t)(digit - digits) >> (DIGIT_BITS - 1 - bit % DIGIT_BITS) & 1);
    }
    return number;
}

/* A JPEG is a chain of segments, each with a marker and a length. That of a frame has the size. */
static wg_point jpeg_size(wg_span data)
{
    enum { MARKER = 0xFF, FIRST_FRAME = 0xC0, LAST_FRAME = 0xC2, HEIGHT = 5, WIDTH = 7 };
    for (size_t at = 2; number_at(data, at, 1) == MARKER; at += 2 + number_at(data, at + 2, 2)) {
        uint32_t type = number_at(data, at + 1, 1);
        if (type >= FIRST_FRAME && type <= LAST_FRAME)
            return (wg_point){number_at(data, at + WIDTH, 2), number_at(data, at + HEIGHT, 2)};
    }
    return (wg_point){0};
}

bool wg_image_size(const char *uri, wg_point *pixels)
{
    enum { PNG_WIDTH = 16, PNG_HEIGHT = 20 };
    wg_span data = wg_span_of(uri);
    bool is_png = wg_span_skip(&data, "data:image/png;base64,");
    if (!is_png && !wg_span_skip(&data, "data:image/jpeg;base64,"))
        return false;
    data = wg_span_trim_end(data, "=");
    if (strspn(data.text, digits) != data.size)
        return false;
    *pixels = is_png ? (wg_point){number_at(data, PNG_WIDTH, 4), number_at(data, PNG_HEIGHT, 4)}
                     : jpeg_size(data);
    return pixels->x >= 1 && pixels->y >= 1 && pixels->x * pixels->y <= WG_MOST_PIXELS;
}
