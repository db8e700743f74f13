/* The reader's state, and turning its entries into the words of a list. */
#ifndef WG_WORDS_READER_ENTRIES_H
#define WG_WORDS_READER_ENTRIES_H

#include "core/options.h"
#include "words/list.h"
#include "words/reader/table.h"

typedef struct wg_reader {
    wg_pool pool;
    const wg_options *options;
    wg_report *report; /* whose source is the file's name */
    wg_audience audience;
    wg_table_hints hints;
    wg_folder folder;
    wg_list *first, *list; /* all the lists, and the one being read */
    wg_map seen;           /* its words, by their cells */
    size_t entries;        /* in the whole file */
    bool only_counts;      /* the entries, and keeps none */
    size_t repeats;
    uint64_t last_note; /* a hash of its text */
    wg_buffer notes, merged, text, clue, scratch;
} wg_reader;

/* Tells the user of a guess about a line. `note` has its id, its line and its ways out. */
void wg_reader_note(wg_reader *reader, wg_report *note, const char *format, ...) WG_PRINTF(3, 4);

/* Describes a fault at a line, and evaluates to its status. */
#define WG_READER_REFUSE(reader, id, at, ...)                                                      \
    ((reader)->report->line = (at), WG_REFUSE((reader)->report, id, WG_BAD_INPUT, __VA_ARGS__))

/* Adds the way of setting the option read to `mode`. `when` follows the flag. */
void wg_offer_reading(wg_report *report, int mode, const char *when);

wg_status wg_reader_start_list(wg_reader *reader, wg_error *error);
void wg_reader_set_title(wg_reader *reader, wg_field title);
wg_status wg_reader_add(wg_reader *reader, size_t line, wg_field word, wg_field clue,
                        wg_error *error);

/* Reads the rows of one list; in section.c. */
wg_status wg_read_section(wg_reader *reader, wg_rows rows, wg_error *error);

#endif
