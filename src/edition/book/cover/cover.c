#include "edition/book/cover/cover.h"

#include "edition/book/cover/back.h"
#include "edition/book/cover/front.h"
#include "edition/book/cover/spine.h"
#include "edition/book/kdp.h"
#include "edition/book/page.h"
#include "layout/parts.h"

/* Between the shapes of an image and of a place, as a share. 0 if the image's is unknown. */
static double difference_of(wg_image image, wg_point place)
{
    double ratio = image.width ? image.width * place.y / (image.height * place.x) : 1;
    return WG_MAX(ratio, 1 / ratio) - 1;
}

static bool has_whole_wrap(const wg_cover *self, wg_point front)
{
    wg_image art = self->document->options->cover_image;
    return difference_of(art, self->document->paper) < difference_of(art, front);
}

/* Art that was made without the bleed, or for a few pages fewer, loses no more than the bleed. Any
 * other is not cropped. */
static void put_finished_art(wg_cover *self, wg_point place)
{
    const wg_options *options = self->document->options;
    wg_image art = options->cover_image;
    wg_report warning = wg_remark(art.uri ? "art-shape.any" : "no-art.any");
    wg_point size = wg_fit_image(art, place);
    bool fills = art.uri && WG_MAX(place.x - size.x, place.y - size.y) <= 2 * WG_BLEED;
    if (art.uri) {
        size = fills ? place : size;
        wg_put(&self->whole,
               (wg_mark){fills ? WG_ART : WG_IMAGE, self->whole.width - (place.x + size.x) / 2,
                         (place.y - size.y) / 2, size.x, size.y, .data = art.uri});
        wg_warn_if_coarse(options, "cover-image", NULL, art, size);
    }
    wg_error_blame(&warning.error, "cover-image", NULL);
    if (!fills)
        wg_report_send(&warning, WG_WARNING, options->audience);
}

void wg_lay_out_cover(wg_document *document, wg_entries entries, size_t pages)
{
    const wg_options *options = document->options;
    const wg_design *design = wg_design_of(options);
    wg_cover self = {document,
                     entries,
                     design,
                     wg_palette_of(options->cover_colour.is_given ? options->cover_colour.value
                                                                  : design->colour),
                     .trim = wg_trim_of(options),
                     .spine = wg_spine_width(options, pages),
                     .title = wg_book_title(document, entries.at),
                     .subtitle = wg_own_text(document, options->subtitle),
                     .author = wg_own_text(document, options->author)};
    document->paper = wg_wrap_size(options, pages);
    document->inside = document->outside = 0;
    document->scale = document->style->scale;
    if (design->family)
        wg_document_set_titles(document, design->family);
    self.whole = wg_flow_for(document, entries.at);
    wg_new_page(&self.whole);
    wg_put_patch(&self.whole, (wg_point){0, 0}, document->paper, 0, self.palette.ground);
    wg_point front = wg_front_size(options);
    if (!design->family && has_whole_wrap(&self, front)) {
        put_finished_art(&self, document->paper);
        return;
    }
    wg_put_back(&self);
    wg_put_spine(&self, pages);
    if (design->family)
        wg_put_front(&self);
    else
        put_finished_art(&self, front);
}
