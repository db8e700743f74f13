/* Makes a word search, and prints it with its key. */
#include <stdio.h>
#include <string.h>
#include <wordgrid/wordgrid.h>

static wg_status print(void *file, const void *bytes, size_t size, wg_error *error)
{
    (void)error;
    fwrite(bytes, 1, size, file);
    return WG_OK;
}

int main(void)
{
    const char *words = "otter, heron, polar bear, émeu";
    wg_options *options = wg_options_new(wg_icu());
    wg_error error = {.message = "out of memory"};
    wg_list *list = NULL;
    wg_edition *edition = NULL;
    bool failed = !options || wg_options_set(options, "level", "easy", &error) ||
                  wg_list_read(options, "my list", words, strlen(words), &list, &error) ||
                  wg_edition_new(options, &edition, &error) ||
                  wg_edition_add_lists(edition, list, &error) ||
                  wg_edition_write(edition, print, stdout, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    wg_edition_free(edition);
    wg_list_free(list);
    wg_options_free(options);
    return failed;
}
