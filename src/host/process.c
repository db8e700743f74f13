/* What the programs ask of their surroundings: messages, exit codes, clocks, locale and seeds. */
#include "host/host.h"

#include "host/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

bool wg_wants_colour(FILE *stream)
{
    const char *terminal = getenv("TERM"), *refusal = getenv("NO_COLOR");
    return isatty(fileno(stream)) && terminal && strcmp(terminal, "dumb") != 0 &&
           !(refusal && *refusal);
}

static void tell(const char *format, const char *line)
{
    if (*line)
        fprintf(stderr, format, program_invocation_short_name, line);
}

void wg_note(const char *format, ...)
{
    char note[1200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    wg_utf8_make_printable(note);
    tell("%s: %s\n", note);
}

void wg_print_notice(void *context, const wg_notice *notice)
{
    (void)context;
    if (strcmp(notice->id, "repeat") == 0) /* a line of the list under the note before it */
        fprintf(stderr, "  %s\n", notice->message);
    else if (notice->severity != WG_ERROR)
        wg_note("%s%s", notice->severity == WG_WARNING ? "warning: " : "", notice->message);
}

void wg_print_error(const wg_error *error)
{
    tell(wg_wants_colour(stderr) ? "\33[1;31m%s:\33[m %s\n" : "%s: %s\n", error->message);
}

wg_status wg_flush_results(wg_status status, wg_error *error)
{
    return (fflush(stdout) != 0 || ferror(stdout)) && status == WG_OK
               ? wg_cannot_write("the output", error)
               : status;
}

int wg_finish(wg_status status, wg_error *error)
{
    status = wg_flush_results(status, error);
    if (status != WG_OK)
        wg_print_error(error);
    return wg_exit_code(status);
}

int64_t wg_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

const char *wg_locale_for(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"}, *locale = NULL;
    for (size_t i = 0; i < WG_COUNT(variables) && !(locale && *locale); i++)
        locale = getenv(variables[i]);
    return locale ? locale : "";
}

wg_short_text wg_days_ago(int days)
{
    enum { NOON = 12 }; /* which summer time never takes to another day */
    wg_short_text date = {""};
    time_t now = time(NULL);
    struct tm parts;
    if (!localtime_r(&now, &parts))
        return date;
    parts.tm_mday -= days;
    parts.tm_hour = NOON;
    mktime(&parts);
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
    return date;
}

wg_status wg_seed_afresh(wg_options *options, unsigned long *seed, wg_error *error)
{
    uint32_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        return WG_COMPLAIN(error, WG_IO_ERROR, "can't get a random seed: %s; use --seed",
                           strerror(errno));
    *seed = bits;
    return wg_options_set(options, "seed", wg_number_text(bits).text, error);
}
