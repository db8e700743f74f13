/* What a path that is to be written really stands for. */
#ifndef WG_HOST_TARGET_H
#define WG_HOST_TARGET_H

#include "util/base.h"

#include <limits.h>
#include <sys/stat.h>

typedef struct wg_target {
    int descriptor;      /* if it names one that is open, as /dev/stdout does; or -1 */
    char path[PATH_MAX]; /* or else where its links end, in full. There may be no file there yet. */
    bool exists;
    struct stat file;
} wg_target;

/* NULL and "-" are stdout. On false, errno has the cause. */
bool wg_find_target(const char *path, wg_target *target);

/* Whether it is written in place, as a device or a pipe is, and not replaced. */
static inline bool wg_is_stream(const wg_target *target)
{
    return target->descriptor >= 0 || (target->exists && !S_ISREG(target->file.st_mode));
}

#endif
