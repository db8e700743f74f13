/* Office files. Checksums would stop most changes to a zip, so any other input is taken for the XML
 * of its parts, with form feeds between, and zipped here. */
#include "fuzz.h"

#include "host/office/office.h"

#include <zip.h>

static void pack(const char *text, const char *const *parts, wg_buffer *packed)
{
    zip_source_t *file = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = file ? zip_open_from_source(file, ZIP_TRUNCATE, NULL) : NULL;
    REQUIRE(file && zip);
    zip_source_keep(file);
    for (size_t i = 0; parts[i] && (i == 0 || *text++); i++) {
        size_t size = strcspn(text, "\f");
        zip_source_t *part = zip_source_buffer(zip, text, size, 0);
        REQUIRE(part && zip_file_add(zip, parts[i], part, 0) >= 0);
        zip_set_file_compression(zip, i, ZIP_CM_STORE, 0);
        text += size;
    }
    REQUIRE(zip_close(zip) == 0 && zip_source_open(file) == 0);
    char chunk[4096];
    for (zip_int64_t got; (got = zip_source_read(file, chunk, sizeof chunk)) > 0;)
        wg_buffer_append(packed, chunk, (size_t)got);
    zip_source_close(file);
    zip_source_free(file);
}

void exercise_office(const char *bytes, size_t size, const char *const *parts, wg_options *options)
{
    wg_buffer packed = {0};
    wg_list *lists = NULL;
    wg_buffer_append(&packed, bytes, size);
    if (!wg_is_zip(&packed)) {
        packed.size = 0;
        pack(bytes, parts, &packed);
    }
    if (accepted(wg_office_read_lists("file", &packed, "all", options, &lists, &error)))
        exercise_lists(lists, options);
    wg_list_free(lists);
    wg_buffer_free(&packed);
}
