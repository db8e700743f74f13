/* Notices for a program to read. The command line and the WebAssembly module write them alike. */
#ifndef WG_HOST_NOTICE_H
#define WG_HOST_NOTICE_H

#include "util/json.h"

#include <wordgrid/notices.h>

/* Writes the members of a notice's object, all but its `message`. */
void wg_put_notice(wg_json *json, const wg_notice *notice);

/* Tells of a failure that has come with no notice. */
void wg_tell_failure(const wg_error *error, wg_status status, wg_listener *listener, void *context);

#endif
