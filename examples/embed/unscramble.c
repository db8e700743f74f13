/* Recovers the words of a scrambled board, and lists the moves. It compiles as C and as C++. */
#include <stdio.h>
#include <wordgrid/wordgrid.h>

int main(int argc, char **argv)
{
    wg_options *options = wg_options_new(wg_icu());
    wg_error error;
    wg_board *board = NULL;
    wg_dictionary *english = NULL;
    wg_solutions *solutions = NULL;
    if (!options)
        return 2;
    bool failed =
        wg_board_read(options, argc > 1 ? argv[1] : "reea_bat_bagle__", 0, &board, &error) ||
        wg_dictionary_new(options, NULL, &english, &error) ||
        wg_board_recover(board, english, options, &solutions, &error);
    size_t count = 0;
    const wg_move *moves = failed ? NULL : wg_solutions_moves(solutions, 0, &count);
    for (size_t i = 0; i < count; i++)
        printf("Turn %s %d by %d\n", moves[i].is_column ? "column" : "row", moves[i].line,
               moves[i].distance);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    wg_solutions_free(solutions);
    wg_dictionary_free(english);
    wg_board_free(board);
    wg_options_free(options);
    return failed;
}
