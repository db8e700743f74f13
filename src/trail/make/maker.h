/* From a list and options to numbered trails. These are members of the kind. */
#ifndef WG_TRAIL_MAKE_MAKER_H
#define WG_TRAIL_MAKE_MAKER_H

#include "trail/route.h"

wg_status wg_trail_prepare(const wg_list *list, const wg_options *options, void **maker,
                           wg_report *report);
wg_status wg_trail_make(const void *maker, uint64_t number, wg_variant variant, void **trail,
                        wg_report *report);
void wg_trail_free_maker(void *maker);
bool wg_trail_has_plenty(const void *maker);

#endif
