#include "words/data.h"

#include "util/error.h"

const char *wg_data(const char *folder, const char *name)
{
    for (const wg_data_file *file = wg_data_files; file->name; file++) {
        wg_span path = wg_span_of(file->name);
        if (wg_span_skip(&path, folder) && wg_span_skip(&path, name) &&
            wg_span_equals(path, wg_span_of(".txt")))
            return file->text;
    }
    return NULL;
}

const char *wg_data_of_language(const char *folder, const char *tag)
{
    const char *own = wg_data(folder, tag);
    return own ? own : wg_data(folder, wg_excerpt_bytes(tag, strcspn(tag, "-")).text);
}

bool wg_is_english(wg_span word)
{
    char line[WG_LONGEST_IN_DICTIONARY + 3] = "\n";
    if (!word.size || word.size > WG_LONGEST_IN_DICTIONARY)
        return false;
    for (size_t i = 0; i < word.size; i++)
        line[i + 1] = wg_ascii_lower(word.text[i]);
    line[word.size + 1] = '\n';
    return strstr(wg_data("", "dictionary"), line);
}

void wg_tally_english(wg_span word, int *english, int *tried)
{
    if (wg_span_has(word, "'’-."))
        return;
    bool is_short = word.size > 2 && word.size <= WG_LONGEST_IN_DICTIONARY;
    *tried += is_short || !wg_is_ascii(word.text, word.size);
    *english += is_short && wg_is_english(word);
}
