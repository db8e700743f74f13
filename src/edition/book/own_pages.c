#include "edition/book/own_pages.h"

#include "edition/book/page.h"
#include "layout/prose.h"

static bool starts_page(const wg_prose_block *block)
{
    return block->type == WG_HEADING_BLOCK && block->rank == 1;
}

/* Whether it only parts two pages, if a picture stands next to it. */
static bool is_divider(const wg_prose_block *block)
{
    return block->type == WG_RULE_BLOCK || (starts_page(block) && !block->run_count);
}

/* If the blocks from there on are pictures that fill pages, it gives the block after them. */
static const wg_prose_block *end_of_plates(const wg_flow *flow, const wg_prose_block *at,
                                           const wg_prose_block *end)
{
    const wg_prose_block *first = at;
    while (at < end && at->type == WG_PICTURE_BLOCK && wg_art_of_block(flow, at))
        at++;
    return at > first && (at == end || starts_page(at) || is_divider(at)) ? at : NULL;
}

static void put_plate(wg_flow page, const wg_prose_block *block)
{
    wg_new_page(&page);
    wg_put_art(&page, wg_art_of_block(&page, block), (wg_point){0, page.y},
               (wg_point){page.width, wg_room(&page)});
}

void wg_put_own_pages(wg_document *document, const wg_entry *first, const char *markdown)
{
    wg_pool pool = {0};
    wg_prose prose = wg_read_prose(&pool, markdown);
    wg_flow bare = wg_flow_for(document, first), flow = {0};
    for (size_t i = 0; i < prose.count && document->status == WG_OK;) {
        const wg_prose_block *block = &prose.at[i], *start = block + is_divider(block),
                             *after = !flow.document || is_divider(block)
                                          ? end_of_plates(&bare, start, prose.at + prose.count)
                                          : NULL;
        if (after) {
            for (; start < after; start++)
                put_plate(bare, start);
            i = (size_t)(after - prose.at);
            flow.document = NULL;
            continue;
        }
        i++;
        if (!flow.document && block->type == WG_RULE_BLOCK)
            continue;
        if (starts_page(block) || !flow.document)
            flow = wg_start_section(document, first,
                                    starts_page(block) ? wg_text_of_block(document, block) : "");
        if (!starts_page(block))
            wg_put_block(&flow, block, wg_reading_type(document));
    }
    document->texts.failed |= pool.failed;
    wg_pool_free(&pool);
}
