/* Markdown, parsed by md4c. */
#include "core/host.h"

#include <md4c-html.h>

static void append(const MD_CHAR *text, MD_SIZE size, void *html)
{
    wg_buffer_append(html, text, size);
}

void wg_host_markdown(wg_span text, wg_buffer *html)
{
    html->failed |= md_html(text.text, (MD_SIZE)text.size, append, html, MD_FLAG_TABLES, 0) != 0;
}
