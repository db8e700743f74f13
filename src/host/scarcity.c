#include "host/scarcity.h"

#include "host/host.h"
#include "host/output.h"

#include <glib.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { THREAD_STACK = 1 << 20, ROOM_FOR_FONTS = 48 << 20 };

/* GLib would abort after an error. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize count,
                                  gpointer context)
{
    if (!(level & G_LOG_LEVEL_ERROR))
        return g_log_writer_default(level, fields, count, context);
    wg_output_abandon();
    for (const GLogField *field = fields; field < fields + count; field++)
        if (strcmp(field->key, "MESSAGE") == 0)
            wg_note("out of memory or threads while setting type (%s)", (const char *)field->value);
    _exit(2);
}

/* Pango starts a thread for each search for a font. Each would reserve 8 MiB for its stack, and 64
 * for a heap of its own. */
static void be_frugal(void)
{
    pthread_attr_t attributes;
    mallopt(M_ARENA_MAX, 1);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
}

wg_status wg_prepare_for_glib(wg_error *error)
{
    static bool is_prepared;
    struct rlimit cap;
    if (!is_prepared)
        g_log_set_writer_func(write_log, NULL, NULL);
    is_prepared = true;
    if (getrlimit(RLIMIT_AS, &cap) != 0 || cap.rlim_cur == RLIM_INFINITY)
        return WG_OK;
    be_frugal();
    void *room = mmap(NULL, ROOM_FOR_FONTS, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED)
        return WG_FAIL(error, WG_NO_MEMORY,
                       "there is too little memory for the fonts; raise ulimit -v");
    munmap(room, ROOM_FOR_FONTS);
    return WG_OK;
}
