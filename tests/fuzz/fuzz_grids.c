/* Other people's grids, with their words after a blank line. */
#include "fuzz.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    wg_findings *findings;
    wg_buffer out = {0};
    MUST(wg_options_set(options, "no-block", size % 16 ? "yes" : "no", &error));
    if (!accepted(wg_find_in_text(options, "grid", bytes, size, NULL, &findings, &error)))
        return;
    MUST(wg_findings_write(findings, options, &out, &error));
    MUST(wg_findings_write_faults(findings, options, &out, &error));
    require_printable(&out);
    MUST(wg_options_set(options, "format", "json", &error));
    MUST(wg_findings_write(findings, options, &out, &error));
    require_json(&out);
    MUST(wg_findings_write_faults(findings, options, &out, &error));
    require_json(&out);
    wg_findings_free(findings);
}
