#include "host/print/album.h"

#include "host/host.h"
#include "host/print/images.h"
#include "util/buffer.h"
#include "words/text/prose.h"

/* In pixels. The first is 400 to the inch, at the size that sheets print a word's picture. */
enum { WORD_SIDE = 320, CHAPTER_SIDE = 1560 };

enum { MOST_IN_FOLDER = 5000 };

static wg_status read_image(const char *path, wg_buffer *bytes, GdkPixbuf **image, wg_error *error)
{
    WG_TRY(wg_file_read(path, bytes, error));
    return (*image = wg_image_read(bytes->data, bytes->size))
               ? WG_OK
               : WG_COMPLAIN(error, WG_BAD_INPUT,
                             "%s is not a whole PNG or JPEG within the limit of 64 million pixels",
                             path);
}

/* Appends the data URI of an image on white, whose longer side has so many pixels. */
static wg_status write_scaled(GdkPixbuf *image, int side, bool is_square, wg_buffer *uri,
                              wg_error *error)
{
    int width = gdk_pixbuf_get_width(image), height = gdk_pixbuf_get_height(image);
    double scale = (double)side / WG_MAX(width, height);
    int across = WG_MAX(1, (int)(scale * width)), down = WG_MAX(1, (int)(scale * height));
    int left = is_square * (side - across) / 2, top = is_square * (side - down) / 2;
    g_autoptr(GdkPixbuf) scaled = gdk_pixbuf_new(
        GDK_COLORSPACE_RGB, false, 8, is_square ? side : across, is_square ? side : down);
    if (!scaled)
        return WG_OUT_OF_MEMORY(error);
    gdk_pixbuf_fill(scaled, UINT32_MAX);
    gdk_pixbuf_composite(image, scaled, left, top, across, down, left, top, scale, scale,
                         GDK_INTERP_BILINEAR, UINT8_MAX);
    g_autofree char *jpeg = NULL;
    gsize size;
    if (!gdk_pixbuf_save_to_buffer(scaled, &jpeg, &size, "jpeg", NULL, "quality", "85", NULL))
        return WG_OUT_OF_MEMORY(error);
    wg_write_image_uri(jpeg, size, uri);
    return wg_buffer_finish(uri, error);
}

static wg_status load_for_word(const char *path, wg_buffer *uri, wg_error *error)
{
    wg_buffer bytes = {0};
    g_autoptr(GdkPixbuf) image = NULL;
    wg_status status = read_image(path, &bytes, &image, error);
    wg_buffer_free(&bytes);
    return status == WG_OK ? write_scaled(image, WORD_SIDE, true, uri, error) : status;
}

bool wg_is_picture_name(const char *name)
{
    return g_utf8_validate(name, -1, NULL) &&
           g_regex_match_simple("^[^.=\n][^=\n]*\\.(png|jpe?g)$", name, G_REGEX_CASELESS, 0);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* They are sorted, so that of cat.jpg and cat.png the same one is taken everywhere. */
static wg_status list_pictures(const char *folder, GPtrArray *names, wg_error *error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (wg_is_picture_name(name) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(names, g_strdup(name));
        if (names->len > MOST_IN_FOLDER)
            return WG_COMPLAIN(error, WG_BAD_INPUT,
                               "%s has more than the limit of 5,000 pictures; copy those that you "
                               "need to a folder of their own",
                               folder);
    }
    g_ptr_array_sort(names, compare_names);
    return names->len ? WG_OK
                      : WG_COMPLAIN(error, WG_BAD_INPUT,
                                    listing ? "%s has no PNG or JPEG files"
                                            : "%s is not a folder that can be read",
                                    folder);
}

wg_status wg_use_pictures_in(wg_options *options, const char *folder, wg_error *error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) lines = g_string_new("");
    WG_TRY(list_pictures(folder, names, error));
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_string_append_printf(lines, "%s%.*s=%s/%s", i ? "\n" : "",
                               (int)(strrchr(name, '.') - name), name, folder, name);
    }
    options->load_picture = load_for_word;
    return wg_options_set(options, "own-pictures", lines->str, error);
}

static wg_status add_art(wg_art *art, const char *name, const char *path, int most_side,
                         wg_error *error)
{
    g_autofree char *opening = g_strdup_printf("\n%s=", name);
    if (strstr(wg_buffer_text(&art->lines), opening))
        return WG_OK;
    WG_TRY(art->will_read(art->context, path));
    wg_buffer bytes = {0};
    g_autoptr(GdkPixbuf) image = NULL;
    wg_status status = read_image(path, &bytes, &image, error);
    wg_buffer_put(&art->lines, opening);
    if (status == WG_OK &&
        WG_MAX(gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image)) > most_side)
        status = write_scaled(image, most_side, false, &art->lines, error);
    else if (status == WG_OK)
        wg_write_image_uri(bytes.data, bytes.size, &art->lines);
    wg_buffer_free(&bytes);
    WG_TRY(status);
    return art->lines.size > WG_MAX_INPUT ? WG_COMPLAIN(error, WG_BAD_INPUT,
                                                        "with %s, the book's pictures pass the "
                                                        "limit of 12 MiB in all; save them smaller",
                                                        path)
                                          : wg_buffer_finish(&art->lines, error);
}

/* A name with no ending is that of a built-in picture. */
wg_status wg_add_art_of_pages(wg_art *art, const char *markdown, const char *path, wg_error *error)
{
    wg_pool pool = {0};
    wg_prose prose = wg_read_prose(&pool, markdown);
    wg_status status = pool.failed ? WG_OUT_OF_MEMORY(error) : WG_OK;
    g_autofree char *folder = g_path_get_dirname(path);
    for (size_t i = 0; i < prose.count && status == WG_OK; i++) {
        const char *name = prose.at[i].name;
        if (!name || !strchr(name, '.'))
            continue;
        g_autofree char *file =
            g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
        status =
            !g_file_test(file, G_FILE_TEST_IS_REGULAR) || strpbrk(name, "=\n")
                ? WG_COMPLAIN(
                      error, WG_BAD_INPUT,
                      "%s shows \"%s\", but a picture must be a file here, with no = in its name",
                      path, wg_excerpt(name).text)
                : add_art(art, name, file, INT_MAX, error);
    }
    wg_pool_free(&pool);
    return status;
}

wg_status wg_add_art_in(wg_art *art, const char *folder, wg_error *error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    WG_TRY(list_pictures(folder, names, error));
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        WG_TRY(add_art(art, names->pdata[i], path, CHAPTER_SIDE, error));
    }
    return WG_OK;
}
