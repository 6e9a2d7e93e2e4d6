// tiltlab verify
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/results.h"
#include "fuzz/cases.h"
#include "system/files.h"

static int run(const options *given, tl_error *error) {
    const tl_problem *problem = given->subject->problem;
    void *input = tl_case_new(problem);
    tl_text output = {0}, why = {0};
    bool right = false;
    if (case_load(problem, given->files.items[0], input, error) &&
        file_read(given->files.items[1], &output, error)) {
        tl_answer expected;
        tl_solve_once(problem, input, &expected);
        right = tl_saved_output_agrees(problem, input, &expected, tl_text_span(&output), &why);
        printf("%s%s%s%s\n", colour(right ? GOOD : BAD), right ? "right" : "wrong: ", colour(PLAIN),
               tl_text_string(&why));
    }
    tl_text_free(&why);
    tl_text_free(&output);
    free(input);
    return right ? ALL_IS_WELL : A_FINDING;
}

const command verify_command = {
    .name = "verify",
    .arguments = "PROBLEM INPUT OUTPUT",
    .summary = "Say whether an output is right for an input",
    .details = "Compares token by token, and judges a route by replaying it. Either file may be - "
               "for standard input.",
    .example = "tiltlab verify 15644 board.txt output.txt",
    .option_names = "",
    .least_files = 2,
    .most_files = 2,
    .run = run,
};
