/* Which topics suit a book depends on its style. */
#include "core/options.h"
#include "layout/style.h"
#include "words/topics/lists.h"

#include <wordgrid/topics.h>

wg_status wg_list_of_assorted_topics(const wg_options *options, size_t count, wg_list **list,
                                     wg_error *error)
{
    bool of_pictures = options->pictures || wg_style_at((size_t)options->style)->is_for_children;
    return wg_list_assorted(options, of_pictures, count, list, error);
}
