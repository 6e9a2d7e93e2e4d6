// What the programs of a built-in problem's package share.
#ifndef PROBLEM_BUILTIN_PACKAGE_COMMON_H
#define PROBLEM_BUILTIN_PACKAGE_COMMON_H

#include "problem/builtin/package/choice.h"
#include "problem/builtin/package/stream.h"
#include "tiltlab/problem.h"

#include <stdlib.h>

extern const tl_problem PROBLEM;

static inline int answer_standard_input(const tl_solver *solver) {
    tl_error error = {0};
    void *input = tl_case_new(&PROBLEM);
    if (!PROBLEM.read(tl_scanner_of_file(0, "input", &error), input)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    tl_call call = tl_call_open(&PROBLEM, solver);
    tl_answer answer;
    tl_text output = {0};
    tl_solve(&call, input, &answer);
    tl_answer_write(&PROBLEM, &answer, &output);
    return fputs(tl_text_string(&output), stdout) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

#endif
