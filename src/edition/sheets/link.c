#include "edition/sheets/link.h"

#include "util/buffer.h"
#include "words/text/tidy.h"

/* In points. A phone's camera needs modules of about 0.4 mm, and gains little from over 0.6. */
#define LEAST_MODULE 1.15
#define AMPLE_MODULE 1.7
#define USUAL_SIDE 100.0
enum { CLEAR_MODULES = 4 }; /* round a code */

const char *wg_link_to(wg_document *document, const wg_entry *entry)
{
    const char *tidy = wg_tidy_line(&document->texts, document->options->qr);
    wg_span address = wg_span_of(tidy ? tidy : "");
    wg_buffer code = {0};
    wg_report report = {0};
    wg_document_fail(document, wg_puzzle_write_code(&entry->puzzle, &code, &report.error), &report);
    const char *link = wg_format(document, "%s#%s", wg_keep(document, wg_span_cut(&address, "#")),
                                 wg_buffer_text(&code));
    wg_buffer_free(&code);
    return link;
}

void wg_fill_qr(wg_document *document, wg_entry *entry)
{
    const wg_options *options = document->options;
    unsigned char modules[WG_MAX_QR_SIDE * WG_MAX_QR_SIDE];
    if (!options->qr || !options->encode_qr || document->status != WG_OK)
        return;
    int side = options->encode_qr(wg_link_to(document, entry), modules);
    entry->qr = (wg_qr){wg_pool_copy(&document->texts, modules, (size_t)side * (size_t)side), side};
    if (side)
        return;
    wg_report report = {0};
    (void)WG_FAIL_OPTION(&report.error, WG_NO_RESULT, "qr", "too-long.qr");
    if (options->size.width)
        wg_report_fix(&report, "size", "auto", "way.size-for-page");
    else
        wg_report_way(&report, "way.fewer-words");
    wg_document_fail(document, WG_NO_RESULT, &report);
}

wg_flow wg_put_qr(wg_flow *flow, const wg_entry *entry)
{
    const double margin = CLEAR_MODULES * AMPLE_MODULE;
    wg_qr qr = entry->qr;
    if (!flow->document->options->qr)
        return *flow;
    double side = qr.side
                      ? WG_MAX(qr.side * LEAST_MODULE, WG_MIN(qr.side * AMPLE_MODULE, USUAL_SIDE))
                      : USUAL_SIDE;
    wg_flow beside = wg_strip_of(flow, 0, flow->width - side - 2 * margin);
    if (qr.side)
        wg_put(flow, (wg_mark){WG_QR, flow->width - side, flow->y, side, side, .qr = qr});
    flow->y += side + margin;
    return beside;
}
