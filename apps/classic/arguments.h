/* The few arguments of the classic programs. */
#ifndef WG_CLASSIC_ARGUMENTS_H
#define WG_CLASSIC_ARGUMENTS_H

#include "host/host.h"

typedef struct classic_program {
    const char *name;
    const char *help;
    const char *file_flag; /* what goes before its file, or NULL if that stands alone */
} classic_program;

typedef struct classic_arguments {
    const char *file, *seed; /* NULL if not given */
    bool answered;           /* --help or --version was all that the user wanted */
} classic_arguments;

wg_status classic_parse(const classic_program *program, char **argv, classic_arguments *arguments,
                        wg_error *error);

#endif
