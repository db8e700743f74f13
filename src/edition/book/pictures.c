#include "edition/book/pictures.h"

static bool is_among(wg_artwork *const *all, size_t count, const wg_artwork *art)
{
    for (size_t i = 0; i < count; i++)
        if (all[i] && all[i]->image.uri == art->image.uri)
            return true;
    return false;
}

void wg_gather_pictures(wg_document *document, wg_entries entries, size_t turn, wg_artwork **all,
                        size_t count)
{
    enum { MOST_TRIED = 60 };
    static const char *const stock[] = {"butterfly", "rocket",  "sunflower", "turtle",   "kite",
                                        "owl",       "rainbow", "fish",      "balloon",  "snail",
                                        "cupcake",   "dog",     "castle",    "elephant", "tulip",
                                        "train",     "whale",   "crown",     "rabbit"};
    size_t found = 0, step = WG_MAX(entries.count / count, 1);
    for (size_t tried = 0; tried < MOST_TRIED && found < count && entries.count; tried++) {
        const wg_facts *facts = &entries.at[tried * step % entries.count].facts;
        size_t word = tried * step / entries.count;
        wg_artwork *art =
            facts->words && word < facts->words->count
                ? wg_art_of_word(document, facts->language, &facts->words->words[word])
                : NULL;
        if (art && !is_among(all, found, art))
            all[found++] = art;
    }
    for (size_t i = turn * count; found < count; i++) {
        wg_artwork *art =
            wg_art_of_word(document, "en", &(wg_word){.text = stock[i % WG_COUNT(stock)]});
        if (!art || !is_among(all, found, art))
            all[found++] = art;
    }
}

void wg_choose_pictures(wg_document *document, wg_entry *entry)
{
    wg_content *content = &entry->content;
    content->pictures[0] = wg_art_named(document, entry->facts.title);
    content->picture_count = content->pictures[0] != NULL;
    if (content->picture_count || !document->style->is_for_children || content->items.has_pictures)
        return;
    bool would_tell = entry->listing.form == WG_LIST_CLUES ||
                      entry->listing.form == WG_LIST_ANAGRAMS; /* the answers */
    content->picture_count = WG_MOST_IN_FRIEZE;
    wg_gather_pictures(document, (wg_entries){entry, !would_tell}, entry->place, content->pictures,
                       content->picture_count);
}

void wg_put_frieze(wg_flow *flow, wg_entries entries)
{
    const double share = 0.09;
    wg_document *document = flow->document;
    wg_artwork *all[WG_MOST_IN_FRIEZE];
    if (!document->style->is_for_children)
        return;
    double height = share * document->paper.y;
    wg_flow foot = *flow;
    foot.y = flow->bottom - height;
    flow->bottom = foot.y - document->scale.small;
    wg_gather_pictures(document, entries, wg_page_count(document), all, WG_COUNT(all));
    wg_put_row_of_art(&foot, all, WG_COUNT(all), height);
}
