#include "layout/gallery.h"

#include "layout/parts.h"
#include "words/letters/letters.h"
#include "words/pictures.h"

wg_artwork *wg_gallery_of(wg_document *document)
{
    if (document->gallery)
        return document->gallery;
    wg_artwork **end = &document->gallery;
    for (const char *line = document->options->art; line && *(line += strspn(line, "\n"));) {
        wg_span data = {line, strcspn(line, "\n")};
        line = wg_span_end(data);
        if (!(*end = WG_NEW(&document->pool, wg_artwork, 1)))
            break;
        (*end)->name = wg_span_cut(&data, "=");
        (*end)->data = data;
        end = &(*end)->next;
    }
    return document->gallery;
}

static wg_span without_ending(wg_span name)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg"};
    for (size_t i = 0; i < WG_COUNT(endings); i++) {
        size_t size = name.size - WG_MIN(name.size, strlen(endings[i]));
        if (wg_equals_in_any_case(wg_span_after(name, size), wg_span_of(endings[i])))
            return (wg_span){name.text, size};
    }
    return name;
}

/* A file's name can't have every sign of a title, and often has dashes for its spaces. */
static bool is_named(wg_span file, wg_span name)
{
    static const char signs[] = " -_.,:;!?¡¿'’\"“”«»*/&()";
    if (without_ending(name).size < name.size)
        while (wg_span_has(name, "/\\"))
            wg_span_cut(&name, "/\\");
    file = without_ending(file);
    name = without_ending(name);
    for (;;) {
        file = wg_span_trim_start(file, signs);
        name = wg_span_trim_start(name, signs);
        if (!file.size || !name.size)
            return !file.size && !name.size;
        if (wg_small_letter(wg_span_next(&file)) != wg_small_letter(wg_span_next(&name)))
            return false;
    }
}

wg_artwork *wg_art_named(wg_document *document, const char *name)
{
    wg_artwork *like = NULL;
    for (wg_artwork *art = name ? wg_gallery_of(document) : NULL; art; art = art->next)
        if (wg_span_equals(art->name, wg_span_of(name)))
            return art;
        else if (!like && is_named(art->name, wg_span_of(name)))
            like = art;
    return like;
}

wg_artwork *wg_art_of_word(wg_document *document, const char *language, const wg_word *word)
{
    const char *picture = wg_picture_of(language, word);
    wg_artwork *art = picture ? WG_NEW(&document->texts, wg_artwork, 1) : NULL;
    if (art)
        art->image = (wg_image){picture, 1, 1};
    return art;
}

wg_image wg_open_art(wg_document *document, wg_artwork *art)
{
    wg_image_sizer *size_image = document->options->size_image;
    wg_image *image = &art->image;
    if (image->uri)
        return *image;
    image->uri = wg_keep(document, art->data);
    if (!wg_is_image_uri(image->uri) ||
        (size_image && (!size_image(image->uri, &image->width, &image->height) ||
                        (int64_t)image->width * image->height > WG_MOST_PIXELS))) {
        wg_report report = {0};
        wg_document_fail(document,
                         WG_FAIL_OPTION(&report.error, WG_BAD_INPUT, "art",
                                        "bad-value.picture word=%s",
                                        wg_excerpt_bytes(art->name.text, art->name.size).text),
                         &report);
    }
    return *image;
}

void wg_put_art(wg_flow *flow, wg_artwork *art, wg_point corner, wg_point box)
{
    if (flow->is_trial || !art)
        return;
    wg_image image = wg_open_art(flow->document, art);
    wg_point size = wg_fit_image(image, box);
    art->largest = size.x > art->largest.x ? size : art->largest;
    wg_put(flow, (wg_mark){WG_PICTURE, corner.x + (box.x - size.x) / 2,
                           corner.y + (box.y - size.y) / 2, size.x, size.y, .data = image.uri});
}

void wg_put_row_of_art(wg_flow *flow, wg_artwork *const *all, size_t count, double height)
{
    const double share = 0.86;
    double pitch = flow->width / (double)WG_MAX(count, 1),
           width = count > 1 ? share * pitch : pitch;
    wg_need(flow, height);
    for (size_t i = 0; i < count; i++)
        wg_put_art(flow, all[i], (wg_point){(double)i * pitch + (pitch - width) / 2, flow->y},
                   (wg_point){width, height});
    flow->y += height;
}
