/* The terminal game's save. */
#include "fuzz.h"

#include "host/save.h"

void fuzz(const char *bytes, size_t size, wg_options *options)
{
    wg_save save = {0};
    if (accepted(wg_save_parse(&save, bytes, size, &error))) {
        int64_t seconds;
        wg_best best;
        const char *game = wg_save_game(&save, &seconds);
        REQUIRE(seconds >= 0 && seconds <= INT32_MAX);
        if (game)
            exercise_game(game, options);
        wg_save_offer_best(&save, "scramble 4 par 6", (wg_best){50, 8});
        REQUIRE(wg_save_best(&save, "scramble 4 par 6", &best));
        REQUIRE(best.moves >= 0 && best.moves <= 8 && best.seconds >= 0);
        MUST(wg_save_write(&save, NULL, 0, &error));
    }
    wg_save_close(&save);
}
