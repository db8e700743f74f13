#include "words/data.h"

#include "core/span.h"

const char *wg_data(const char *folder, const char *name)
{
    for (const wg_data_file *file = wg_data_files; file->name; file++) {
        wg_span path = wg_span_of(file->name);
        if (wg_span_skip(&path, folder) && wg_span_skip(&path, name) &&
            wg_span_equals(path, wg_span_of(".txt")))
            return file->text;
    }
    return NULL;
}
