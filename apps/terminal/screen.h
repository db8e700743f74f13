/* The terminal: taking it over, reading from it, drawing on it, and giving it back. */
#ifndef WG_TERMINAL_SCREEN_H
#define WG_TERMINAL_SCREEN_H

#include "host/host.h"

/* Each is told apart by more than its colour. They combine with |. */
enum { PLAIN = 0, STRONG = 1, FAINT = 2, RIGHT = 4, MARKED = 8, ACCENT = 16 };

typedef enum event_type { TICK, KEY, ARROW, PRESS, DRAG, RELEASE, STOP } event_type;

enum { ESCAPE = 27, ENTER = '\n', ERASE = 127, PAGE_UP = 0x110000, PAGE_DOWN };

typedef struct event {
    event_type type;
    int key;         /* also of an ARROW, if it was a letter */
    int down, right; /* an arrow's step, or the mouse's row and column */
    bool shifted;
} event;

wg_status screen_open(wg_error *error);

/* Restores the terminal. If a signal stopped the game, it then takes effect. */
void screen_close(void);

/* Shows what has been drawn, and waits up to a quarter of a second. */
event screen_next_event(void);

void screen_clear(void);
int screen_rows(void);
int screen_columns(void);

/* Draws text, cut to `width` columns and to the screen. Returns the columns that it took. */
int screen_put(int row, int col, int width, int style, const char *format, ...) WG_PRINTF(5, 6);

/* Wraps text into at most `rows` lines, and returns how many it needs. With 0 rows, only counts. */
int screen_wrap(int row, int col, int width, int rows, int style, const char *text);

int screen_width_of(const char *text);

/* The part of a grid that is on the screen. */
typedef struct viewport {
    int top, left; /* on the screen, of the first cell shown */
    int row_step, col_step;
    int first_row, first_col, rows, cols;
} viewport;

/* Fits as much of a grid as it can into an area, keeping a cell in view. */
void viewport_fit(viewport *view, int grid_rows, int grid_cols, int height, int width, int row,
                  int col);

/* The cell under the mouse, which may be outside the view. Returns whether it is inside. */
bool viewport_cell_at(const viewport *view, event mouse, int *row, int *col);

#endif
