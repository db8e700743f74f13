#include "util/buffer.h"

#include "util/error.h"
#include "util/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *wg_buffer_reserve(wg_buffer *buffer, size_t size)
{
    if (size >= SIZE_MAX / 2 - buffer->size)
        buffer->failed = true;
    if (buffer->failed)
        return NULL;
    if (buffer->size + size >= buffer->capacity) {
        size_t capacity = WG_MAX(2 * buffer->capacity, buffer->size + size + 64);
        char *data = realloc(buffer->data, capacity);
        if (!data) {
            buffer->failed = true;
            return NULL;
        }
        buffer->data = data;
        buffer->capacity = capacity;
    }
    return buffer->data + buffer->size;
}

void wg_buffer_append(wg_buffer *buffer, const void *bytes, size_t size)
{
    char *room = wg_buffer_reserve(buffer, size);
    if (room && size) {
        memcpy(room, bytes, size);
        buffer->size += size;
    }
}

void wg_buffer_free(wg_buffer *buffer)
{
    if (buffer) {
        free(buffer->data);
        *buffer = (wg_buffer){0};
    }
}

void wg_buffer_put(wg_buffer *buffer, const char *text)
{
    wg_buffer_append(buffer, text, strlen(text));
}

void wg_buffer_repeat(wg_buffer *buffer, char byte, size_t count)
{
    char *room = wg_buffer_reserve(buffer, count);
    if (room) {
        memset(room, byte, count);
        buffer->size += count;
    }
}

void wg_buffer_put_number(wg_buffer *buffer, uint64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    wg_buffer_append(buffer, digits + first, sizeof digits - first);
}

void wg_buffer_put_code_point(wg_buffer *buffer, uint32_t code_point)
{
    char *room = wg_buffer_reserve(buffer, 4);
    if (room)
        buffer->size += wg_utf8_encode(code_point, room);
}

void wg_buffer_vformat(wg_buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    char *room = wg_buffer_reserve(buffer, size);
    if (room)
        buffer->size += (size_t)vsnprintf(room, size + 1, format, again);
    va_end(again);
}

void wg_buffer_format(wg_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    wg_buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *wg_buffer_text(wg_buffer *buffer)
{
    char *end = wg_buffer_reserve(buffer, 0);
    if (!end)
        return "";
    *end = '\0';
    return buffer->data;
}

wg_status wg_buffer_finish(wg_buffer *buffer, wg_error *error)
{
    wg_buffer_text(buffer);
    return buffer->failed ? WG_OUT_OF_MEMORY(error) : WG_OK;
}
