/* Each file is written under a temporary name beside its target, then renamed over it. */
#include "host/output.h"

#include "core/error.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct wg_draft {
    struct wg_draft *next;
    char *target;
    char temporary[];
} wg_draft;

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* What a signal has to clear away. A process writes one output at a time. */
static _Atomic(wg_draft *) unfinished;

static void remove_drafts_and_die(int signal_number)
{
    for (const wg_draft *draft = unfinished; draft; draft = draft->next)
        unlink(draft->temporary);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* A signal that the program handles or ignores is left to it. */
static void watch_signals(void)
{
    for (size_t i = 0; i < WG_COUNT(fatal_signals); i++) {
        struct sigaction action;
        if (sigaction(fatal_signals[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_handler = remove_drafts_and_die;
            sigaction(fatal_signals[i], &action, NULL);
        }
    }
    signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then an ordinary error */
}

static sigset_t hold_signals(void)
{
    sigset_t held, before;
    sigemptyset(&held);
    for (size_t i = 0; i < WG_COUNT(fatal_signals); i++)
        sigaddset(&held, fatal_signals[i]);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

wg_status wg_cannot_write(const char *name, wg_error *error)
{
    if (errno == EPIPE)
        return WG_FAIL(error, WG_IO_ERROR, "%s", "");
    return WG_FAIL(error, WG_IO_ERROR, "can't write %s: %s", name, strerror(errno));
}

static wg_status open_draft(wg_output *output, const char *path, const struct stat *old,
                            wg_error *error)
{
    static const char suffix[] = ".part-XXXXXX";
    char *target = old ? realpath(path, NULL) : strdup(path); /* write through a symbolic link */
    size_t size = target ? strlen(target) + sizeof suffix : 0;
    wg_draft *draft = target ? malloc(sizeof *draft + size) : NULL;
    if (!draft) {
        free(target);
        return wg_cannot_write(path, error);
    }
    *draft = (wg_draft){output->drafts, target};
    snprintf(draft->temporary, size, "%s%s", target, suffix);
    watch_signals();
    sigset_t before = hold_signals();
    output->descriptor = mkstemp(draft->temporary);
    wg_status status = output->descriptor < 0 ? wg_cannot_write(path, error) : WG_OK;
    if (status == WG_OK)
        unfinished = output->drafts = draft;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (status != WG_OK) {
        free(target);
        free(draft);
        return status;
    }
    mode_t mask = umask(0);
    umask(mask);
    fchmod(output->descriptor, old ? old->st_mode & 0777 : 0666 & ~mask);
    output->name = target;
    return WG_OK;
}

static wg_status close_current(wg_output *output, wg_error *error)
{
    int descriptor = output->descriptor;
    output->descriptor = 0;
    return descriptor > STDERR_FILENO && close(descriptor) != 0
               ? wg_cannot_write(output->name, error)
               : WG_OK;
}

wg_status wg_output_open(wg_output *output, const char *path, wg_error *error)
{
    WG_TRY(close_current(output, error));
    if (!path || strcmp(path, "-") == 0) {
        output->descriptor = STDOUT_FILENO;
        output->name = "the output";
        return WG_OK;
    }
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists || S_ISREG(old.st_mode))
        return open_draft(output, path, exists ? &old : NULL, error);
    output->descriptor = open(path, O_WRONLY); /* a device or a pipe can't be replaced */
    output->name = path;
    return output->descriptor < 0 ? wg_cannot_write(path, error) : WG_OK;
}

wg_status wg_output_write(wg_output *output, const void *bytes, size_t size, wg_error *error)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(output->descriptor, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return wg_cannot_write(output->name, error);
        done += written < 0 ? 0 : (size_t)written;
    }
    return WG_OK;
}

wg_status wg_output_finish(wg_output *output, wg_status status, wg_error *error)
{
    wg_status closed = close_current(output, status == WG_OK ? error : NULL);
    if (status == WG_OK)
        status = closed;
    sigset_t before = hold_signals();
    unfinished = NULL;
    for (wg_draft *draft = output->drafts, *next; draft; draft = next) {
        if (status == WG_OK && rename(draft->temporary, draft->target) != 0)
            status = wg_cannot_write(draft->target, error);
        if (status != WG_OK)
            unlink(draft->temporary);
        next = draft->next;
        free(draft->target);
        free(draft);
    }
    *output = (wg_output){0};
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return status;
}
