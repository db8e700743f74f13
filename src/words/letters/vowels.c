#include "words/letters/vowels.h"

#include "util/utf8.h"

static const char vowels[] = "AEIOUÀÁÂÃÄÅÆĀĂĄÈÉÊËĒĖĘĚÌÍÎÏĪĮİÒÓÔÕÖØŌŐŒÙÚÛÜŪŮŰŲƠƯ"
                             "ẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊĨỌỎỐỒỔỖỘỚỜỞỠỢỤỦŨỨỪỬỮỰ"
                             "ΑΕΗΙΟΥΩΆΈΉΊΌΎΏΪΫАЕЁИОУЫЭЮЯІЇЄԱԵԷԸԻՈՕაეიოუ";

/* The languages in which Y is always one. */
static const char with_y[] = "cs cy da fi fr nb pl sv vi";

/* A cell of several letters, such as IJ or IGH, is none. */
bool wg_is_vowel(const wg_list *list, wg_cell cell)
{
    if (cell < WG_FIRST_LETTER)
        return false;
    wg_span rest = wg_span_of(list->alphabet.letters[cell].text);
    uint32_t letter = wg_span_next(&rest);
    return !rest.size &&
           (wg_utf8_contains(vowels, letter) ||
            (wg_utf8_contains("YÝŶŸỲỴỶỸ", letter) && strstr(with_y, list->language->tag)));
}
