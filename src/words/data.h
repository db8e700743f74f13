/* The files of data/, which the build compiles in. */
#ifndef WG_WORDS_DATA_H
#define WG_WORDS_DATA_H

typedef struct wg_data_file {
    const char *name; /* "dictionary.txt", "blocked/en.txt"; NULL ends the table */
    const char *text;
} wg_data_file;

extern const wg_data_file wg_data_files[];

/* The text of folder/name.txt, or NULL. */
const char *wg_data(const char *folder, const char *name);

#endif
