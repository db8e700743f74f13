/* What the fuzz targets share. Each feeds one parser, and aborts if a promise is broken: whatever
 * is accepted can be written, read back and used, and whatever is refused gets a printable cause.
 */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdlib.h>
#include <string.h>
#include <wordgrid/wordgrid.h>

/* Each target defines this. A NUL follows the bytes, and the options are fresh. */
void fuzz(const char *bytes, size_t size, wg_options *options);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(claim) ((claim) ? (void)0 : fuzz_fail(#claim, __FILE__, __LINE__))
#define MUST(call) REQUIRE((call) == WG_OK)
_Noreturn void fuzz_fail(const char *claim, const char *file, int line);

extern wg_error error;

/* Whether a call succeeded. If not, its message must be fit for a terminal. */
bool accepted(wg_status status);

/* These empty the buffer once they have checked it. */
void require_json(wg_buffer *out);
void require_printable(wg_buffer *out);

void exercise_lists(const wg_list *first, wg_options *options);

/* Takes a puzzle through JSON, a code and a page. */
void exercise_puzzle(const wg_puzzle *puzzle, wg_options *options);

/* Prints lists, or else a saved puzzle, as SVG and HTML. A book gets its cover too. */
void exercise_edition(const wg_list *lists, const wg_puzzle *puzzle, wg_options *options);

/* Restores a game if the code is sound, plays on, and saves it. */
void exercise_game(const char *code, wg_options *options);

/* A zip archive, or the XML of those parts, of which NULL is the last. */
void exercise_office(const char *bytes, size_t size, const char *const *parts, wg_options *options);

#endif
