/* Makes a word search, and prints it with its key. */
#include <stdio.h>
#include <string.h>
#include <wordgrid/wordgrid.h>

int main(void)
{
    const char *words = "otter, heron, polar bear, émeu";
    wg_options *options = wg_options_new(wg_icu());
    wg_error error = {.message = "out of memory"};
    wg_list *list = NULL;
    wg_maker *maker = NULL;
    wg_search *puzzle = NULL;
    wg_buffer text = {0};
    bool failed = !options || wg_options_set(options, "level", "easy", &error) ||
                  wg_list_read(options, "my list", words, strlen(words), &list, &error) ||
                  wg_maker_new(list, options, &maker, &error) ||
                  wg_maker_make(maker, 1, &puzzle, &error) ||
                  wg_search_write(puzzle, options, &text, &error);
    fprintf(failed ? stderr : stdout, "%s\n", failed ? error.message : text.data);
    wg_buffer_free(&text);
    wg_search_free(puzzle);
    wg_maker_free(maker);
    wg_list_free(list);
    wg_options_free(options);
    return failed;
}
