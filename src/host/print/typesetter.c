#include "host/print/typesetter.h"

#include "host/print/images.h"
#include "util/error.h"
#include "util/span.h"
#include "words/letters/language.h"

#include <fontconfig/fontconfig.h>
#include <hb-ot.h>
#include <sys/stat.h>
#include <unicode/uchar.h>

struct wg_typesetter {
    PangoFontMap *font_map;
    PangoContext *contexts[2]; /* left to right, and right to left */
    GHashTable *shaped[2][2];  /* by direction and weight: from its key to wg_shaped */
    GPtrArray *font_lists;     /* that have been asked for; a key is an index here, and the text */
    GString *key;
    GHashTable *images; /* by their URI */
    char *family;
};

static void free_shaped(void *shaped)
{
    g_object_unref(((wg_shaped *)shaped)->layout);
    g_free(shaped);
}

/* Unhinted, so that widths scale exactly. */
static PangoContext *new_context(PangoFontMap *font_map, bool rtl)
{
    PangoContext *context = pango_font_map_create_context(font_map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_base_dir(context, rtl ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    pango_context_set_language(context, pango_language_from_string("en")); /* not the locale's */
    return context;
}

static bool is_installed(PangoFontMap *font_map, const char *font)
{
    PangoFontFamily **families;
    int count;
    bool found = wg_equals_ignoring_case(font, "sans-serif");
    pango_font_map_list_families(font_map, &families, &count);
    for (int i = 0; i < count; i++)
        found |= wg_equals_ignoring_case(pango_font_family_get_name(families[i]), font);
    g_free(families);
    return found;
}

/* Makes a font's file known to all that follow, and returns its family or NULL. */
static char *add_font_file(const char *path)
{
    int count;
    FcPattern *pattern = FcFreeTypeQuery((const FcChar8 *)path, 0, NULL, &count);
    FcChar8 *family = NULL;
    if (pattern && FcConfigAppFontAddFile(NULL, (const FcChar8 *)path))
        FcPatternGetString(pattern, FC_FAMILY, 0, &family);
    char *copy = g_strdup((const char *)family);
    if (pattern)
        FcPatternDestroy(pattern);
    return copy;
}

const char *wg_typesetter_family(const wg_typesetter *typesetter)
{
    return typesetter->family;
}

cairo_surface_t *wg_image_surface(wg_typesetter *typesetter, const char *uri)
{
    cairo_surface_t *image = g_hash_table_lookup(typesetter->images, uri);
    if (!image && (image = wg_image_decode(uri)))
        g_hash_table_insert(typesetter->images, g_strdup(uri), image);
    return image;
}

static void free_image(void *image)
{
    cairo_surface_destroy(image);
}

wg_status wg_typesetter_new(const char *font, wg_typesetter **typesetter, wg_error *error)
{
    enum { LARGEST_FONT = 64 << 20 };
    struct stat file;
    bool is_regular = font && stat(font, &file) == 0 && S_ISREG(file.st_mode),
         is_file = is_regular || (font && strchr(font, '/'));
    *typesetter = NULL;
    if (is_regular && file.st_size > LARGEST_FONT)
        return WG_COMPLAIN(error, WG_BAD_INPUT, "the font %s is larger than the limit of 64 MiB",
                           font);
    wg_typesetter *self = *typesetter = g_new0(wg_typesetter, 1);
    self->family = is_regular ? add_font_file(font) : is_file ? NULL : g_strdup(font);
    self->font_lists = g_ptr_array_new_with_free_func(g_free);
    self->key = g_string_new("");
    self->images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_image);
    self->font_map = pango_cairo_font_map_new();
    for (int rtl = 0; rtl < 2; rtl++) {
        self->contexts[rtl] = new_context(self->font_map, rtl);
        for (int bold = 0; bold < 2; bold++)
            self->shaped[rtl][bold] =
                g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_shaped);
    }
    if (!font || (self->family && is_installed(self->font_map, self->family)))
        return WG_OK;
    wg_typesetter_free(self);
    *typesetter = NULL;
    return WG_COMPLAIN(
        error, WG_BAD_INPUT,
        is_file ? "\"%s\" is not a font that can be read; give a .ttf or .otf file"
                : "the font \"%s\" is not installed; fc-list : family shows those that are",
        wg_excerpt(font).text);
}

void wg_typesetter_free(wg_typesetter *typesetter)
{
    if (!typesetter)
        return;
    for (int rtl = 0; rtl < 2; rtl++) {
        for (int bold = 0; bold < 2; bold++)
            g_hash_table_destroy(typesetter->shaped[rtl][bold]);
        g_object_unref(typesetter->contexts[rtl]);
    }
    g_object_unref(typesetter->font_map);
    g_ptr_array_free(typesetter->font_lists, TRUE);
    g_string_free(typesetter->key, TRUE);
    g_hash_table_destroy(typesetter->images);
    g_free(typesetter->family);
    g_free(typesetter);
}

static const char *key_of(wg_typesetter *typesetter, const char *fonts, const char *text)
{
    guint index;
    if (!g_ptr_array_find_with_equal_func(typesetter->font_lists, fonts, g_str_equal, &index)) {
        index = typesetter->font_lists->len;
        g_ptr_array_add(typesetter->font_lists, g_strdup(fonts));
    }
    g_string_append_unichar(g_string_truncate(typesetter->key, 0), index + 1);
    return g_string_append(typesetter->key, text)->str;
}

/* Pango takes an emoji to a coloured font, unless a selector after it asks for plain text. */
static void set_in_black(PangoLayout *layout, const char *text)
{
    enum { AS_TEXT = 0xFE0E, AS_EMOJI = 0xFE0F, JOINER = 0x200D };
    GString *plain = g_string_new("");
    bool is_emoji = false;
    for (wg_span rest = wg_span_of(text); rest.size;) {
        UChar32 c = (UChar32)wg_span_next(&rest);
        if (c == AS_TEXT || c == AS_EMOJI ||
            (is_emoji && (c == JOINER || u_hasBinaryProperty(c, UCHAR_EMOJI_MODIFIER))))
            continue;
        is_emoji = u_hasBinaryProperty(c, UCHAR_EMOJI_PRESENTATION);
        g_string_append_unichar(plain, (gunichar)c);
        if (is_emoji)
            g_string_append_unichar(plain, AS_TEXT);
    }
    pango_layout_set_text(layout, plain->str, -1);
    g_string_free(plain, TRUE);
}

const wg_shaped *wg_shape_text(wg_typesetter *typesetter, const char *fonts, bool bold, bool rtl,
                               const char *text)
{
    const char *key = key_of(typesetter, fonts, text);
    wg_shaped *shaped = g_hash_table_lookup(typesetter->shaped[rtl][bold], key);
    if (shaped)
        return shaped;
    shaped = g_new(wg_shaped, 1);
    shaped->layout = pango_layout_new(typesetter->contexts[rtl]);
    PangoFontDescription *font = pango_font_description_new();
    wg_span families = wg_span_of(fonts);
    if (wg_span_skip(&families, WG_IN_ITALICS))
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
    pango_font_description_set_family_static(font, families.text);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, WG_SHAPING_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(shaped->layout, font);
    pango_font_description_free(font);
    pango_layout_set_auto_dir(shaped->layout, FALSE);
    set_in_black(shaped->layout, text);
    shaped->line = pango_layout_get_line_readonly(shaped->layout, 0);
    shaped->width = 0;
    for (const GSList *run = shaped->line->runs; run; run = run->next)
        shaped->width += pango_glyph_string_get_width(((PangoGlyphItem *)run->data)->glyphs);
    shaped->width /= WG_SHAPING_SIZE * PANGO_SCALE;
    g_hash_table_insert(typesetter->shaped[rtl][bold], g_strdup(key), shaped);
    return shaped;
}

/* The first character that no font has, or only one of pictures, which need transparency; 0 if
 * none. */
static uint32_t first_missing(const wg_shaped *shaped)
{
    const char *text = pango_layout_get_text(shaped->layout);
    for (const GSList *run = shaped->line->runs; run; run = run->next) {
        const PangoGlyphItem *item = run->data;
        PangoFont *font = item->item->analysis.font;
        bool is_colour =
            font && hb_ot_color_has_png(hb_font_get_face(pango_font_get_hb_font(font)));
        for (int i = 0; i < item->glyphs->num_glyphs; i++) {
            PangoGlyph glyph = item->glyphs->glyphs[i].glyph;
            if (glyph != PANGO_GLYPH_EMPTY && glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                return glyph & ~(PangoGlyph)PANGO_GLYPH_UNKNOWN_FLAG;
            if (is_colour || !font)
                return wg_utf8_first(text + item->item->offset);
        }
    }
    return 0;
}

static const char *package_for(uint32_t c)
{
    if (wg_script_of(c) >= WG_HANGUL || (c >= 0x2E80 && c <= 0x33FF) ||
        (c >= 0xFF00 && c <= 0xFFEF))
        return "fonts-noto-cjk";
    return (c >= 0x2190 && c <= 0x2BFF) || c >> 12 == 0x1F ? "fonts-symbola" : "fonts-noto-core";
}

wg_status wg_typesetter_measure(void *context, const char *fonts, bool bold, const char *text,
                                double *width, wg_error *error)
{
    const wg_shaped *shaped = wg_shape_text(context, fonts, bold, false, text);
    uint32_t missing = first_missing(shaped);
    *width = shaped->width;
    if (!missing)
        return WG_OK;
    char letter[5] = "";
    wg_utf8_encode(missing, letter);
    return WG_COMPLAIN(
        error, WG_BAD_INPUT,
        "no installed font can print \"%s\" (U+%04X) in \"%s\"; install the package %s, or name "
        "a font that has it with --font",
        letter, (unsigned)missing, wg_excerpt(text).text, package_for(missing));
}
