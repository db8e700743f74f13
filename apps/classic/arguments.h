/* The few arguments of the classic programs. */
#ifndef WG_CLASSIC_ARGUMENTS_H
#define WG_CLASSIC_ARGUMENTS_H

#include "host/host.h"

typedef struct classic_arguments {
    const char *file, *seed; /* NULL if not given */
    bool answered;           /* --help or --version was all that the user wanted */
} classic_arguments;

typedef struct classic_program {
    const char *name;
    const char *help;
    const char *file_flag; /* what goes before its file, or NULL if that stands alone */
} classic_program;

typedef wg_status classic_run(const classic_arguments *arguments, wg_error *error);

/* Parses the arguments, runs the program with them, and returns its exit code. */
int classic_main(const classic_program *program, classic_run *run, char **argv);

#endif
