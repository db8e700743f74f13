/* wordgrid book */
#include "cli/cli.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Of the file that is being read, among its folder or the arguments. */
typedef struct place {
    const char *const *paths;
    size_t count, index;
} place;

typedef struct book {
    cli *cli;
    wg_buffer title, path, file;
    bool has_lists;
    place among;
    size_t bad_files;
} book;

static wg_status title_from_name(book *self)
{
    cli *run = self->cli;
    self->title.size = 0;
    WG_TRY(wg_write_file_title(self->among.paths, self->among.count, self->among.index,
                               &self->title, run->error));
    return wg_options_set(run->options, "fallback-title", self->title.data, run->error);
}

static wg_status read_file(book *self, const char *path)
{
    cli *run = self->cli;
    wg_list *first;
    self->file.size = 0;
    if (path) {
        WG_TRY(wg_file_read(path, &self->file, run->error));
        if (wg_is_saved_puzzle(self->file.data, self->file.size))
            return cli_add_saved(run, wg_file_name(path), &self->file);
        WG_TRY(title_from_name(self));
    }
    self->has_lists = true;
    WG_TRY(cli_parse_lists(run, path, &self->file, &first));
    return cli_add_lists(run, first);
}

/* It goes on past a bad file, so that all such are named in one run. */
static wg_status add_file(book *self, const char *path)
{
    if (path)
        WG_TRY(cli_protect(self->cli, path));
    wg_status status = read_file(self, path);
    if (status != WG_BAD_INPUT || !path)
        return status;
    cli_tell_failure(self->cli->voice, status, self->cli->error);
    self->bad_files++;
    return WG_OK;
}

/* Leaves out hidden files, and what Office and Windows leave behind. */
static int could_be_list(const struct dirent *entry)
{
    const char *name = entry->d_name;
    return name[0] != '.' && strncmp(name, "~$", 2) != 0 && name[strlen(name) - 1] != '~' &&
           !wg_equals_ignoring_case(name, "Thumbs.db") &&
           !wg_equals_ignoring_case(name, "desktop.ini");
}

static bool is_folder(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

/* The book may be written among its lists, and so be there on the next run. */
static bool is_earlier_book(const book *self, const char *path)
{
    char start[sizeof "%PDF"] = "";
    FILE *file = cli_is_output(self->cli, path) ? fopen(path, "rb") : NULL;
    bool is_pdf = file && fgets(start, sizeof start, file) && strcmp(start, "%PDF") == 0;
    if (file)
        fclose(file);
    return is_pdf;
}

static wg_status add_entry(book *self, const char *folder, const char *name)
{
    self->path.size = 0;
    wg_buffer_format(&self->path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                     name);
    WG_TRY(wg_buffer_finish(&self->path, self->cli->error));
    if (is_folder(self->path.data))
        cli_tell(self->cli, (wg_notice){.id = "left-out", .source = self->path.data},
                 "left out the folder %s; name it too to include it", self->path.data);
    else if (!is_earlier_book(self, self->path.data))
        return add_file(self, self->path.data);
    return WG_OK;
}

/* In natural order, so that 2 comes before 10. */
static wg_status add_folder(book *self, const char *folder)
{
    wg_error *error = self->cli->error;
    struct dirent **entries;
    int count = scandir(folder, &entries, could_be_list, versionsort);
    if (count < 0)
        return WG_COMPLAIN(error, WG_IO_ERROR, "can't read %s: %s", folder, strerror(errno));
    wg_status status =
        count ? WG_OK : WG_COMPLAIN(error, WG_BAD_INPUT, "the folder %s has no lists", folder);
    const char **names = calloc((size_t)count + 1, sizeof *names);
    status = names ? status : WG_OUT_OF_MEMORY(error);
    for (int i = 0; i < count && names; i++)
        names[i] = entries[i]->d_name;
    for (int i = 0; i < count && status == WG_OK; i++) {
        self->among = (place){names, (size_t)count, (size_t)i};
        status = add_entry(self, folder, entries[i]->d_name);
    }
    self->among = (place){0};
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    free(names);
    return status;
}

static wg_status add_assorted(book *self)
{
    cli *run = self->cli;
    uint64_t count = 0;
    wg_list *first;
    if (run->argument_count || cli_has_own_words(run))
        return WG_COMPLAIN(run->error, WG_BAD_INPUT,
                           "there are both --puzzles and other words; give one");
    WG_TRY(cli_number(run, "puzzles", WG_MAX_PRINTED, &count));
    WG_TRY(wg_list_of_assorted_topics(run->options, (size_t)count, &first, run->error));
    self->has_lists = true;
    return cli_add_lists(run, first);
}

static wg_status add_all(book *self)
{
    cli *run = self->cli;
    const char *title = cli_value(run, "title");
    WG_TRY(wg_options_set(run->options, "book", "yes", run->error));
    if (title) /* of the book: each list keeps its own */
        WG_TRY(wg_options_set(run->options, "book-title", title, run->error));
    if (cli_value(run, "trim") && cli_value(run, "paper"))
        return WG_COMPLAIN(run->error, WG_BAD_INPUT, "there are both --trim and --paper; give one");
    if (cli_value(run, "paper") && wg_equals_ignoring_case(cli_value(run, "paper"), "a4"))
        WG_TRY(wg_options_set(run->options, "trim", "8.27x11.69", run->error));
    if (cli_value(run, "puzzles") && !cli_value(run, "pick"))
        WG_TRY(wg_options_set(run->options, "pick", wg_option_named("pick")->start, run->error));
    WG_TRY(cli_prepare_searches(run));
    WG_TRY(cli_open_edition(run));
    if (cli_value(run, "puzzles"))
        return add_assorted(self);
    if (run->argument_count == 0)
        return add_file(self, NULL);
    for (size_t i = 0; i < run->argument_count; i++) {
        self->among = (place){(const char *const *)run->arguments, run->argument_count, i};
        WG_TRY((is_folder(run->arguments[i]) ? add_folder : add_file)(self, run->arguments[i]));
    }
    return self->bad_files ? WG_COMPLAIN(run->error, WG_BAD_INPUT,
                                         "no book was made, because of %zu bad file%s",
                                         self->bad_files, wg_plural(self->bad_files))
                           : WG_OK;
}

wg_status cli_book(cli *self)
{
    book state = {.cli = self};
    wg_status status = add_all(&state);
    self->has_fresh_seed &= state.has_lists; /* saved puzzles owe it nothing */
    wg_buffer_free(&state.title);
    wg_buffer_free(&state.path);
    wg_buffer_free(&state.file);
    return status == WG_OK ? cli_publish(self) : status;
}
