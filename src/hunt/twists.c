#include "hunt/twists.h"

#include "util/buffer.h"
#include "words/letters/vowels.h"

const wg_twist wg_twists[] = {
    {WG_VOWELS_MISSING, "missing", "vowels", "label.missing", "label.how-to-missing"},
    {WG_OWN_LETTERS_ONLY, "filler", "own", "label.own-letters", "label.how-to-own"},
    {WG_ONE_SPANS, "span", "yes", "label.span", NULL},
    {0},
};

unsigned wg_twists_for(const wg_options *options)
{
    return (options->missing == WG_MISSING_VOWELS ? WG_VOWELS_MISSING : 0U) |
           (options->filler == WG_FILLER_OWN ? WG_OWN_LETTERS_ONLY : 0U);
}

bool wg_is_missing(const wg_hunt *hunt, wg_cell cell)
{
    return hunt->twists & WG_VOWELS_MISSING && wg_is_vowel(hunt->list, cell);
}

void wg_tell_twists(const wg_hunt *hunt, const char *language, wg_buffer *out)
{
    for (const wg_twist *twist = wg_twists; twist->name; twist++)
        if (hunt->twists & twist->bit)
            wg_buffer_format(out, "%s ", wg_wording(language, twist->label));
    if (hunt->list->unlisted)
        wg_buffer_format(out, "%s ",
                         wg_say_in(language, "label.bonus number=%zu", hunt->list->unlisted).text);
}
