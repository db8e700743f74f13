/* A folder of the user's pictures, each named as its word. */
#ifndef WG_HOST_PRINT_ALBUM_H
#define WG_HOST_PRINT_ALBUM_H

#include "core/options.h"

/* Sets the option own-pictures to lines of name=path. A file is read only if a word has its name.
 */
wg_status wg_use_pictures_in(wg_options *options, const char *folder, wg_error *error);

/* Whether a file's name is that of a PNG or a JPEG, and could name a picture. */
bool wg_is_picture_name(const char *name);

/* The value of the option art, as it is gathered. */
typedef struct wg_art {
    wg_buffer lines;
    wg_status (*will_read)(void *context, const char *path); /* which may forbid it */
    void *context;
} wg_art;

/* Adds those that some Markdown shows, from beside its file, just as they are. */
wg_status wg_add_art_of_pages(wg_art *art, const char *markdown, const char *path, wg_error *error);

/* Adds all those of a folder, made as small as a chapter's page needs. */
wg_status wg_add_art_in(wg_art *art, const char *folder, wg_error *error);

#endif
