/* The title that a file's name gives. */
#include "util/buffer.h"
#include "util/span.h"

#include <wordgrid/words.h>

static const char *base_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static bool are_numbered(const char *const *paths, size_t count)
{
    size_t numbered = 0;
    for (size_t i = 0; i < count; i++)
        numbered += wg_is_digit(*base_name(paths[i]));
    return numbered > 1 && 2 * numbered > count;
}

wg_status wg_write_file_title(const char *const *paths, size_t count, size_t index, wg_buffer *out,
                              wg_error *error)
{
    const char *name = base_name(paths[index]), *dot = strrchr(name, '.');
    size_t size = dot ? (size_t)(dot - name) : strlen(name), digits = strspn(name, "0123456789");
    bool is_ordinal = digits && (*name == '0' || are_numbered(paths, count));
    size_t gap = strspn(name + digits, is_ordinal ? "-_ .)" : "-_"), start = out->size;
    size_t skipped = digits && gap && digits + gap < size ? digits + gap : 0;
    for (size_t i = skipped; i < size; i++) {
        char byte = (char)(name[i] == '-' || name[i] == '_' ? ' ' : name[i]);
        wg_buffer_repeat(out, (char)(i == skipped ? wg_ascii_upper(byte) : byte), 1);
    }
    WG_TRY(wg_buffer_finish(out, error));
    wg_utf8_make_printable(out->data + start);
    return WG_OK;
}
