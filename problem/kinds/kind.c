#include "problem/kinds/kind.h"

bool problem_settle_kind(problem_model *problem, program_kind given, char *const *tested,
                         tl_error *error) {
    (void)tested;
    problem->kind = given;
    problem_add_option(problem, "--input-file", given.input_file);
    problem_add_option(problem, "--output-file", given.output_file);
    problem_add_option(problem, "--function", given.function);
    problem_add_option(problem, "--grader", given.grader);
    return error->kind == TL_NO_ERROR;
}
