// tiltlab verify
#include "cli/options/problem.h"
#include "system/files.h"
#include "system/workers.h"

static int run(void *options, tl_error *error) {
    problem_arguments *given = options;
    const problem_model *problem = open_problem(given, error);
    if (problem && problem_is_interactive(problem))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "an interactive problem has no output to verify; give `tiltlab stress` the "
                       "program and --case");
    if (!problem ||
        !prepare_problem(given, NEEDS_VALIDATION | NEEDS_ANSWERS, workers_available(), error))
        return ALL_IS_WELL;
    problem_context context = problem_context_open(problem);
    g_auto(test_case) item = {0};
    g_auto(tl_text) output = {0};
    work_outcome outcome = WORK_BROKEN;
    if (problem_load(&context, given->files.items[0], &item) &&
        file_read(given->files.items[1], &output, &context.error) &&
        problem_insist_on_answer(&context, &item) && problem_require_sound_judging(&context, &item))
        outcome = problem_check(&context, &item, tl_text_span(&output), OUTPUT_SAVED);
    if (outcome == WORK_DONE)
        printf("%sright%s\n", colour(GOOD), colour(PLAIN));
    else if (outcome == WORK_REJECTED)
        printf("%swrong: %s%s\n", colour(BAD), colour(PLAIN), tl_text_string(&context.why));
    problem_context_close(&context, error);
    return outcome == WORK_DONE ? ALL_IS_WELL : A_FINDING;
}

const command verify_command = {
    .name = "verify",
    .arguments = "PROBLEM INPUT OUTPUT",
    .summary = N_("Say whether an output is right for an input"),
    .details =
        N_("Compares as `stress` does, and judges a route by replaying it. Either file may be - "
           "for standard input."),
    .example = "tiltlab verify 15644 board.txt output.txt",
    .options = PROBLEM_OPTIONS,
    .options_size = sizeof(problem_arguments),
    .least_files = 2,
    .most_files = 2,
    .run = run,
};
