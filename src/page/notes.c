/* What the user should know of a layout before printing it. */
#include "core/error.h"
#include "page/parts.h"

static const char *run_on_note(wg_pages *pages)
{
    size_t count = 0;
    const wg_entry *first = NULL;
    for (size_t i = 0; i < pages->entry_count; i++)
        if (pages->entries[i].runs_on && count++ == 0)
            first = &pages->entries[i];
    if (!first)
        return "";
    const char *subject =
        count > 1 ? wg_format(pages, "%zu puzzles run on to another page, the first being", count)
                  : "one page is not enough for";
    return wg_format(pages, "%s \"%s\"; use fewer words, or a smaller --size%s\n", subject,
                     wg_excerpt(wg_title_for(pages, first)).text,
                     pages->options->book ? ", or a larger --trim" : "");
}

static const char *missing_clue_note(wg_pages *pages)
{
    if (pages->options->list != WG_LIST_CLUES || pages->options->key == WG_KEY_ONLY)
        return "";
    const char *first = NULL;
    for (size_t i = 0; i < pages->entry_count; i++) {
        const wg_list *list = pages->entries[i].search ? pages->entries[i].search->list : NULL;
        for (size_t word = 0; list && word < list->count; word++) {
            const char *text = list->words[word].text;
            if (list->words[word].clue)
                continue;
            if (first && strcmp(first, text) != 0)
                return wg_format(pages,
                                 "\"%s\" and others have no clue, so the words themselves are "
                                 "printed; add clues, as in word: clue\n",
                                 wg_excerpt(first).text);
            first = text;
        }
    }
    return first ? wg_format(pages,
                             "\"%s\" has no clue, so the word itself is printed; add one, as in "
                             "word: clue\n",
                             wg_excerpt(first).text)
                 : "";
}

void wg_take_notes(wg_pages *pages)
{
    pages->notes = wg_format(pages, "%s%s", missing_clue_note(pages), run_on_note(pages));
}

const char *wg_pages_notes(const wg_pages *pages)
{
    return pages->notes ? pages->notes : "";
}
