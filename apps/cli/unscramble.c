/* wordgrid unscramble */
#include "cli/cli.h"

#include "host/batch.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct question {
    const char *board, *goal; /* the goal may be NULL */
    size_t line;
    wg_status status;
    char *complaint; /* if the status is not WG_OK */
    char id[sizeof(((wg_error *)NULL)->id)];
} question;

typedef struct quiz {
    cli *cli;
    int size; /* 0 if not given */
    wg_dictionary *dictionary;
    wg_buffer input, questions;
} quiz;

static question *questions_of(const quiz *self)
{
    return (void *)self->questions.data;
}

/* Shows how a goal was read, unless it was typed cell for cell. */
static wg_status draw_unless_typed(const wg_board *goal, const char *typed, wg_buffer *out,
                                   wg_error *error)
{
    wg_buffer cells = {0};
    wg_status status = wg_board_write(goal, &cells, error);
    for (const char *cell = wg_buffer_text(&cells);
         *typed && (*typed == '_' ? ' ' : *typed) == *cell; cell++)
        typed++;
    wg_buffer_free(&cells);
    if (status != WG_OK || !*typed)
        return status;
    wg_buffer_put(out, "\nThe goal was read as:\n");
    return wg_board_draw(goal, out, error);
}

static wg_status solve(const quiz *self, const question *asked, wg_buffer *out, wg_error *error)
{
    const wg_options *options = self->cli->options;
    wg_board *board, *goal;
    wg_solutions *solutions = NULL;
    wg_status status =
        wg_board_interpret(options, asked->board, asked->goal, self->size, &board, &goal, error);
    if (status == WG_OK)
        status = goal ? wg_board_solve(board, goal, options, &solutions, error)
                      : wg_board_recover(board, self->dictionary, options, &solutions, error);
    if (status == WG_OK)
        status = wg_solutions_write(solutions, options, out, error);
    if (status == WG_OK && goal && !asked->line && cli_format_is(self->cli, "text"))
        status = draw_unless_typed(goal, asked->goal, out, error);
    wg_solutions_free(solutions);
    wg_board_free(goal);
    wg_board_free(board);
    return status;
}

/* A board that fails still gets its line of output, so that answers line up with questions. */
static wg_status answer(void *context, uint64_t index, wg_buffer *out, wg_error *error)
{
    const quiz *self = context;
    question *asked = &questions_of(self)[index];
    bool is_json = cli_format_is(self->cli, "json");
    asked->status = solve(self, asked, out, error);
    if (asked->status == WG_NO_MEMORY || (asked->status == WG_BAD_INPUT && !asked->line))
        return asked->status;
    if (asked->status != WG_OK && !(asked->complaint = strdup(error->message)))
        return WG_OUT_OF_MEMORY(error);
    if (asked->status != WG_OK)
        memcpy(asked->id, error->id, sizeof asked->id);
    if (asked->status != WG_OK && is_json) {
        bool is_proved = asked->status == WG_NO_RESULT && strcmp(error->option, "effort") != 0;
        bool is_text =
            wg_utf8_valid_prefix(asked->board, strlen(asked->board)) == strlen(asked->board);
        wg_json json = {.out = out};
        wg_json_object(&json, NULL);
        wg_json_string(&json, "board", is_text ? asked->board : "");
        wg_json_flag(&json, "complete", is_proved);
        wg_json_array(&json, "solutions");
        wg_json_end(&json);
        wg_json_string(&json, "error", error->message);
        wg_json_end(&json);
    } else if (asked->line && !is_json) {
        wg_buffer_put(out, asked->status == WG_OK ? "\n" : "No solution.\n\n");
    }
    return wg_buffer_finish(out, error);
}

static wg_status emit(void *context, const void *bytes, size_t size, wg_error *error)
{
    return cli_emit(((quiz *)context)->cli, bytes, size, error);
}

static wg_status gather_questions(quiz *self)
{
    cli *run = self->cli;
    question next = {.board = run->arguments[0], .goal = cli_value(run, "goal")};
    if (strcmp(next.board, "-") != 0) {
        wg_buffer_append(&self->questions, &next, sizeof next);
        return wg_buffer_finish(&self->questions, run->error);
    }
    WG_TRY(wg_file_read("-", &self->input, run->error));
    if (strlen(self->input.data) < self->input.size)
        return WG_COMPLAIN(run->error, WG_BAD_INPUT,
                           "standard input is not UTF-8 text; give a board a line");
    for (char *rest = self->input.data, *line; (line = strsep(&rest, "\n"));) {
        next.line++;
        next.board = strsep(&line, "\t");
        next.goal = line && line[strspn(line, "\r")] ? line : cli_value(run, "goal");
        if (next.board[strspn(next.board, " \r")])
            wg_buffer_append(&self->questions, &next, sizeof next);
        if (self->questions.size > WG_MAX_WORDS * sizeof next)
            return WG_COMPLAIN(run->error, WG_BAD_INPUT,
                               "more than the limit of 200,000 boards; split the input");
    }
    WG_TRY(wg_buffer_finish(&self->questions, run->error));
    return self->questions.size
               ? WG_OK
               : WG_COMPLAIN(run->error, WG_BAD_INPUT, "standard input has no board");
}

/* Tells of each board that failed, and returns the worst status. */
static wg_status complain(const quiz *self, size_t count)
{
    const question *all = questions_of(self);
    wg_error *error = self->cli->error;
    wg_status worst = WG_OK;
    size_t failed = 0;
    for (const question *asked = all; asked < all + count; asked++) {
        if (asked->status == WG_OK)
            continue;
        wg_error_complain(error, asked->status, "%s", asked->complaint);
        memcpy(error->id, asked->id, sizeof error->id);
        if (!asked->line)
            return asked->status;
        wg_error_prefix(error, "line %zu: ", asked->line);
        cli_tell_failure(self->cli->voice, asked->status, error);
        failed++;
        worst = WG_MAX(worst, asked->status);
    }
    return failed ? WG_COMPLAIN(error, worst, "%zu of %zu boards not solved", failed, count)
                  : WG_OK;
}

static wg_status read_dictionary(cli *run, wg_dictionary **dictionary)
{
    const char *file = cli_value(run, "dict"), *language = cli_value(run, "language");
    wg_list *words = NULL;
    if (!file && language && strncasecmp(language, "en", 2) != 0)
        return WG_COMPLAIN(run->error, WG_BAD_INPUT,
                           "--language is for the words of --dict; give that too");
    WG_TRY(wg_options_set(run->options, "repeats", "keep", run->error));
    if (file)
        WG_TRY(cli_read_lists(run, file, &words));
    wg_status status = wg_dictionary_new(run->options, words, dictionary, run->error);
    wg_list_free(words);
    return status;
}

static wg_status run_quiz(quiz *self)
{
    cli *run = self->cli;
    uint64_t size = 0;
    wg_batch batch = {.what = "boards", .uses_stdout = !cli_value(run, "output")};
    WG_TRY(cli_choose_format(run));
    WG_TRY(cli_number(run, "size", WG_MAX_BOARD, &size));
    WG_TRY(cli_jobs(run, &batch.jobs));
    self->size = (int)size;
    WG_TRY(gather_questions(self));
    wg_work work = {self->questions.size / sizeof(question), self, answer, emit};
    for (size_t i = 0; i < work.count && !self->dictionary; i++)
        if (!questions_of(self)[i].goal)
            WG_TRY(read_dictionary(run, &self->dictionary));
    if (work.count > 1) /* several threads would fail at once */
        wg_options_listen(run->options, NULL, NULL);
    WG_TRY(cli_finish_output(run, wg_batch_run(&batch, &work, run->error)));
    return complain(self, (size_t)work.count);
}

wg_status cli_unscramble(cli *self)
{
    quiz state = {.cli = self};
    wg_status status = run_quiz(&state);
    for (size_t i = 0; i < state.questions.size / sizeof(question); i++)
        free(questions_of(&state)[i].complaint);
    wg_dictionary_free(state.dictionary);
    wg_buffer_free(&state.input);
    wg_buffer_free(&state.questions);
    return status;
}
