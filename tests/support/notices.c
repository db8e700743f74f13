#include "support/notices.h"

#define KEEP(field, text) snprintf(field, sizeof(field), "%s", text)

static void keep(void *context, const wg_notice *notice)
{
    heard *notices = context;
    assert_true(notices->count < COUNT(notices->at));
    kept_notice *kept = &notices->at[notices->count++];
    *kept = (kept_notice){
        .severity = notice->severity, .line = notice->line, .fix_count = notice->fix_count};
    KEEP(kept->id, notice->id);
    KEEP(kept->text, notice->text);
    KEEP(kept->advice, notice->advice);
    KEEP(kept->message, notice->message);
    KEEP(kept->source, notice->source);
    KEEP(kept->option, notice->option);
    for (size_t i = 0; i < notice->fix_count; i++) {
        KEEP(kept->fixes[i].label, notice->fixes[i].label);
        KEEP(kept->fixes[i].option, notice->fixes[i].option);
        KEEP(kept->fixes[i].value, notice->fixes[i].value);
    }
}

wg_options *options_heard_by(heard *notices, const char *settings)
{
    wg_options *options = options_of(settings);
    notices->count = 0;
    wg_options_listen(options, keep, notices);
    return options;
}

const kept_notice *notice_of(const heard *notices, const char *id)
{
    const kept_notice *found = NULL;
    for (size_t i = 0; i < notices->count; i++)
        if (strcmp(notices->at[i].id, id) == 0) {
            assert_null(found);
            found = &notices->at[i];
        }
    if (!found)
        fail_msg("no notice is %s; the first is: %s", id,
                 notices->count ? notices->at[0].message : "none");
    return found;
}
