/* wordgrid book */
#include "cli/cli.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct book {
    cli *cli;
    wg_buffer title, path, file;
    bool has_lists;
    bool are_names_numbered; /* those of the folder or the arguments being read */
    size_t bad_files;
} book;

static const char *base_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static bool opens_with_number(const char *path)
{
    return wg_is_digit(*base_name(path));
}

/* "03_sea-life.txt" gives "Sea life". "101 Dalmatians.txt" keeps its number, unless most of the
 * files have one. */
static wg_status title_from_name(book *self, const char *path)
{
    const char *name = base_name(path), *dot = strrchr(name, '.');
    size_t size = dot ? (size_t)(dot - name) : strlen(name), digits = strspn(name, "0123456789");
    size_t gap = strspn(name + digits, *name == '0' || self->are_names_numbered ? "-_ .)" : "-_");
    size_t skipped = digits && gap && digits + gap < size ? digits + gap : 0;
    self->title.size = 0;
    for (size_t i = skipped; i < size; i++) {
        char byte = (char)(name[i] == '-' || name[i] == '_' ? ' ' : name[i]);
        wg_buffer_repeat(&self->title, (char)(i == skipped ? wg_ascii_upper(byte) : byte), 1);
    }
    cli *run = self->cli;
    WG_TRY(wg_buffer_finish(&self->title, run->error));
    wg_utf8_make_printable(self->title.data);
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
        WG_TRY(title_from_name(self, path));
    }
    self->has_lists = true;
    WG_TRY(cli_parse_lists(run, path, &self->file, &first));
    return cli_add_lists(run, first);
}

/* It goes on past a bad file, so that all such are named in one run. */
static wg_status add_file(book *self, const char *path)
{
    wg_status status = read_file(self, path);
    if (status != WG_BAD_INPUT || !path)
        return status;
    wg_note("%s", self->cli->error->message);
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

static wg_status add_entry(book *self, const char *folder, const char *name)
{
    self->path.size = 0;
    wg_buffer_format(&self->path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                     name);
    WG_TRY(wg_buffer_finish(&self->path, self->cli->error));
    if (is_folder(self->path.data))
        wg_note("left out the folder %s; name it too to include it", self->path.data);
    else if (!cli_is_output(self->cli, self->path.data))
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
        return WG_FAIL(error, WG_IO_ERROR, "can't read %s: %s", folder, strerror(errno));
    wg_status status =
        count ? WG_OK : WG_FAIL(error, WG_BAD_INPUT, "the folder %s has no lists", folder);
    int numbered = 0;
    for (int i = 0; i < count; i++)
        numbered += opens_with_number(entries[i]->d_name);
    bool before = self->are_names_numbered;
    self->are_names_numbered = numbered > 1 && 2 * numbered > count;
    for (int i = 0; i < count; i++) {
        if (status == WG_OK)
            status = add_entry(self, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    self->are_names_numbered = before;
    return status;
}

static wg_status add_all(book *self)
{
    cli *run = self->cli;
    const char *title = cli_value(run, "title");
    WG_TRY(wg_options_set(run->options, "book", "yes", run->error));
    if (title) /* of the book: each list keeps its own */
        WG_TRY(wg_options_set(run->options, "book-title", title, run->error));
    if (cli_value(run, "trim") && cli_value(run, "paper"))
        return WG_FAIL(run->error, WG_BAD_INPUT, "there are both --trim and --paper; give one");
    if (cli_value(run, "paper") && wg_equals_ignoring_case(cli_value(run, "paper"), "a4"))
        WG_TRY(wg_options_set(run->options, "trim", "8.27x11.69", run->error));
    WG_TRY(cli_prepare_searches(run));
    WG_TRY(cli_open_edition(run));
    if (run->argument_count == 0)
        return add_file(self, NULL);
    size_t numbered = 0;
    for (size_t i = 0; i < run->argument_count; i++)
        numbered += opens_with_number(run->arguments[i]);
    self->are_names_numbered = numbered > 1 && 2 * numbered > run->argument_count;
    for (size_t i = 0; i < run->argument_count; i++)
        WG_TRY((is_folder(run->arguments[i]) ? add_folder : add_file)(self, run->arguments[i]));
    return self->bad_files
               ? WG_FAIL(run->error, WG_BAD_INPUT, "no book was made, because of %zu bad file%s",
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
