/* Markdown, parsed by cmark-gfm. */
#include "core/host.h"
#include "util/buffer.h"

#include <cmark-gfm-core-extensions.h>
#include <pthread.h>
#include <stdlib.h>

/* "Unsafe" keeps the file's own HTML, which is only stripped and never shown. */
void wg_host_markdown(wg_span text, wg_buffer *html)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, cmark_gfm_core_extensions_ensure_registered);
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_UNSAFE);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, text.text, text.size);
    cmark_node *document = cmark_parser_finish(parser);
    char *rendered = cmark_render_html(document, CMARK_OPT_UNSAFE, NULL);
    wg_buffer_put(html, rendered);
    free(rendered);
    cmark_node_free(document);
    cmark_parser_free(parser);
}
