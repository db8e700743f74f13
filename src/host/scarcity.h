/* Running under a cap on memory or threads, which the font libraries don't allow for. */
#ifndef WG_HOST_SCARCITY_H
#define WG_HOST_SCARCITY_H

#include "core/base.h"

/* Call it before using GLib or pango. It fails if there is too little memory to start them. If they
 * run out later, the program ends with a message and exit code 2, and leaves no unfinished file. */
wg_status wg_prepare_for_glib(wg_error *error);

#endif
