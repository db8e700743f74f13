/* The options for printing that flags give as files: images, pages with their pictures, and a font.
 */
#include "cli/cli.h"

#include "host/print/album.h"
#include "host/print/images.h"

#include <string.h>

static wg_status load_image(cli *self, const char *option, const char *path)
{
    wg_buffer bytes = {0};
    wg_status status = wg_file_read(path, &bytes, self->error);
    if (status == WG_OK)
        status = wg_image_set(self->options, option, wg_file_name(path), &bytes, self->error);
    wg_buffer_free(&bytes);
    return status;
}

/* An image stands for a page that shows only it. */
static wg_status read_pages(cli *self, const char *path, wg_buffer *bytes, wg_buffer *text)
{
    g_autofree char *name = g_path_get_basename(path),
                    *address = g_uri_escape_string(name, NULL, false);
    if (wg_is_picture_name(name)) {
        wg_buffer_format(text, "![](%s)", address);
        return wg_buffer_finish(text, self->error);
    }
    WG_TRY(wg_source_text(cli_source(self, path), self->options, bytes, self->error));
    return wg_text_decode(self->options, wg_file_name(path), bytes->data, bytes->size, text,
                          self->error);
}

static wg_status load_pages(cli *self, const char *option, const char *path, wg_art *art)
{
    wg_buffer bytes = {0}, text = {0};
    wg_status status = read_pages(self, path, &bytes, &text);
    if (status == WG_OK)
        status = wg_options_set(self->options, option, wg_buffer_text(&text), self->error);
    if (status == WG_OK)
        status = wg_add_art_of_pages(art, wg_buffer_text(&text), path, self->error);
    wg_buffer_free(&bytes);
    wg_buffer_free(&text);
    return status;
}

static wg_status protect(void *self, const char *path)
{
    return cli_protect(self, path);
}

static wg_status load_files(cli *self, wg_art *art)
{
    const wg_option *option;
    for (size_t i = 0; (option = wg_option_at(i)); i++) {
        const char *path = cli_value(self, option->name), *input = wg_option_input(option);
        if (path && strcmp(input, "image") == 0)
            WG_TRY(load_image(self, option->name, path));
        if (path && strcmp(input, "pages") == 0)
            WG_TRY(load_pages(self, option->name, path, art));
    }
    if (cli_value(self, "art-from"))
        WG_TRY(wg_add_art_in(art, cli_value(self, "art-from"), self->error));
    return art->lines.size
               ? wg_options_set(self->options, "art", wg_buffer_text(&art->lines), self->error)
               : WG_OK;
}

wg_status cli_load_looks(cli *self)
{
    wg_options_size_images_with(self->options, wg_image_size);
    wg_options_encode_qr_with(self->options, wg_encode_qr);
    wg_art art = {.will_read = protect, .context = self};
    wg_status status = load_files(self, &art);
    wg_buffer_free(&art.lines);
    if (status != WG_OK || !cli_value(self, "font"))
        return status;
    WG_TRY(wg_typesetter_new(cli_value(self, "font"), &self->typesetter, self->error));
    return wg_options_set(self->options, "font", wg_typesetter_family(self->typesetter),
                          self->error);
}
