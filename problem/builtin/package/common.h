// What the programs of an exported package share.
#ifndef PROBLEM_BUILTIN_PACKAGE_COMMON_H
#define PROBLEM_BUILTIN_PACKAGE_COMMON_H

#include "problem/builtin/package/choice.h"
#include "tiltlab/problem.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_ACCEPTED = 42, EXIT_REJECTED = 43 };

extern const tl_problem PROBLEM;

static inline tl_text read_stream(FILE *stream) {
    tl_text text = {0};
    char block[1 << 16];
    for (size_t count; (count = fread(block, 1, sizeof block, stream)) > 0;)
        tl_text_append(&text, block, count);
    return text;
}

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
