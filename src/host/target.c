#include "host/target.h"

#include "util/number.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* An absolute name replaces the folder. */
static bool join(char path[PATH_MAX], const char *folder, const char *name)
{
    errno = ENAMETOOLONG;
    return snprintf(path, PATH_MAX, "%s%s%s", *name == '/' ? "" : folder, *name == '/' ? "" : "/",
                    name) < PATH_MAX;
}

/* It cuts the path short at its last slash. */
static bool split(char *path, char folder[PATH_MAX], const char **name)
{
    char *slash = strrchr(path, '/');
    *name = slash + 1;
    *slash = '\0';
    return realpath(slash == path ? "/" : path, folder) != NULL;
}

bool wg_find_target(const char *path, wg_target *target)
{
    enum { MOST_LINKS = 40 };
    char next[PATH_MAX], folder[PATH_MAX], link[PATH_MAX], descriptors[PATH_MAX];
    bool is_stdout = !path || strcmp(path, "-") == 0;
    *target = (wg_target){.descriptor = is_stdout ? STDOUT_FILENO : -1};
    if (is_stdout || !join(next, ".", path))
        return is_stdout;
    const char *own = realpath("/dev/fd", descriptors) ? descriptors : "/dev/fd", *name;
    for (int links = 0; links < MOST_LINKS; links++) {
        uint64_t number;
        if (!split(next, folder, &name) || !join(target->path, folder, name))
            return false;
        if (strcmp(folder, own) == 0 && wg_parse_number(name, &number) && number <= INT_MAX) {
            target->descriptor = (int)number;
            return true;
        }
        ssize_t size = readlink(target->path, link, sizeof link - 1);
        if (size < 0) {
            target->exists = stat(target->path, &target->file) == 0;
            return target->exists || errno == ENOENT;
        }
        link[size] = '\0';
        if (!join(next, folder, link))
            return false;
    }
    errno = ELOOP;
    return false;
}
