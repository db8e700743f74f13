#include "search/find/json_grid.h"

#include "core/buffer.h"
#include "words/reader/json.h"

/* The parser has limited the depth. */
static const wg_json_node *find_grid(const wg_json_node *node)
{
    const wg_json_node *found = wg_is_json_grid(node) ? node : NULL;
    for (const wg_json_node *part = node->first; part && !found; part = part->next)
        found = find_grid(part);
    return found;
}

static void write_rows(const wg_json_node *grid, wg_buffer *text)
{
    for (const wg_json_node *row = grid->first; row; row = row->next) {
        wg_buffer_append(text, row->text.text, row->text.size);
        for (const wg_json_node *cell = row->first; cell; cell = cell->next) {
            wg_buffer_append(text, cell->text.text, cell->text.size);
            wg_buffer_put(text, "\t");
        }
        wg_buffer_put(text, "\n");
    }
}

wg_status wg_json_grid_to_text(wg_span json, wg_buffer *text, size_t *line, wg_report *report)
{
    wg_pool pool = {0};
    wg_json_node *root;
    wg_status status = wg_parse_json_tree(json, &pool, &root, report);
    const wg_json_node *grid = status == WG_OK ? find_grid(root) : NULL;
    if (grid) {
        *line = grid->line;
        write_rows(grid, text);
        status = wg_buffer_finish(text, &report->error);
    } else if (status == WG_OK) {
        status = WG_REFUSE_IT(report, "no-grid", "has no grid: no array in it is rows of letters");
    }
    wg_pool_free(&pool);
    return status;
}
