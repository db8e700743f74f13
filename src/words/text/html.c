#include "words/text/html.h"

#include "util/error.h"

#include <stdlib.h>

#define WITHIN_LINES "a b i u s em strong span font code del sub sup small mark img input ruby"
#define BETWEEN_LINES                                                                              \
    "br hr p div pre blockquote ul ol li dl dt dd table thead tbody tr th td h1 h2 h3 h4 h5 h6 "   \
    "details summary center"

bool wg_is_among(wg_span name, const char *names)
{
    for (wg_span rest = wg_span_of(names); rest.size;)
        if (wg_span_equals(wg_span_cut(&rest, " "), name))
            return true;
    return false;
}

static wg_markup skip_entity(wg_span *text)
{
    enum { LONGEST = 10, LAST_OF_PLANES = 0x3FFFF };
    static const struct {
        const char *name;
        uint32_t character;
    } entities[] = {{"&nbsp;", ' '}, {"&amp;", '&'},  {"&lt;", '<'},
                    {"&gt;", '>'},   {"&quot;", '"'}, {"&apos;", '\''}};
    for (size_t i = 0; i < WG_COUNT(entities); i++)
        if (wg_span_skip(text, entities[i].name))
            return (wg_markup){true, .character = entities[i].character};
    wg_span rest = *text;
    int base = wg_span_skip(&rest, "&#x") ? 16 : wg_span_skip(&rest, "&#") ? 10 : 0;
    const char *end = base ? memchr(rest.text, ';', WG_MIN(rest.size, LONGEST)) : NULL;
    unsigned long c = end ? strtoul(rest.text, NULL, base) : 0;
    if (c < ' ' || (c >= 0x7F && c < 0xA0) || c >> 11 == 0xD800 >> 11 || c > LAST_OF_PLANES)
        return (wg_markup){0};
    *text = wg_span_between(end + 1, wg_span_end(*text));
    return (wg_markup){true, .character = c == 0xA0 ? ' ' : (uint32_t)c};
}

wg_markup wg_skip_markup(wg_span *text)
{
    enum { LONGEST_TAG = 600 };
    wg_span rest = *text;
    if (wg_span_first(rest) == '&')
        return skip_entity(text);
    char closer = (char)(wg_span_skip(&rest, "[sound:") ? ']'
                         : wg_span_skip(&rest, "<")     ? '>'
                                                        : '\0');
    const char *end = closer ? memchr(rest.text, closer, WG_MIN(rest.size, LONGEST_TAG)) : NULL;
    if (!end)
        return (wg_markup){0};
    wg_markup found = {true, .is_end = wg_span_skip(&rest, "/")};
    found.tag = wg_span_cut(&rest, " \n/>]");
    found.character = wg_is_among(found.tag, BETWEEN_LINES) ? ' ' : 0;
    if (closer == '>' && !found.character && !wg_is_among(found.tag, WITHIN_LINES " !--"))
        return (wg_markup){0};
    *text = wg_span_between(end + 1, wg_span_end(*text));
    return found;
}

bool wg_has_markup(wg_span text)
{
    static const char *const signs[] = {"</b>",  "</i>",        "</u>",    "</p>",   "</a>",
                                        "</em>", "</strong>",   "</span>", "</div>", "</font>",
                                        "<br",   "<img src=\"", "&nbsp;",  "[sound:"};
    for (size_t i = 0; i < WG_COUNT(signs); i++)
        if (wg_span_find(text, wg_span_of(signs[i])))
            return true;
    return !wg_span_has(text, "<") &&
           (wg_span_find(text, wg_span_of("&amp;")) || wg_span_find(text, wg_span_of("&#39;")));
}
