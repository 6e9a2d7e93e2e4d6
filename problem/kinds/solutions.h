// What the sources that solve a problem, and its tests, say of its being one of functions.
#ifndef PROBLEM_KINDS_SOLUTIONS_H
#define PROBLEM_KINDS_SOLUTIONS_H

#include "problem/problem.h"
#include "runner/functions/finding.h"

typedef enum {
    SOLUTION_UNCLEAR, // It is broken, or has neither a function nor anything to run.
    SOLUTION_PROGRAM,
    SOLUTION_WITH_TESTS, // A function, and code that runs but reads no input.
    SOLUTION_FUNCTION,
    SOLUTION_FORMS,
} solution_form;

typedef struct {
    const char *path;
    tl_text source;
    found_function found;
    solution_form form;
} solution_source;

// The first reference, and then those that are tested, with the sources in a class's folders.
typedef struct {
    string_list paths;
    char *unpacked; // NULL, or the scratch folder of zip files.
    solution_source *items;
    size_t count;
    const solution_source *reference, *only_tested; // Each may be NULL.
    const char *name; // Of the function, if the user or one of them gives it.
    size_t tested_by_form[SOLUTION_FORMS];
} solution_sources;

solution_sources solutions_read(const problem_model *problem, char *const *tested, bool opens_zips);
void solutions_free(solution_sources *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(solution_sources, solutions_free)

// Sets the problem's `parameters`, those of its `kind`, and how results are compared.
void problem_settle_parameters(problem_model *problem, const solution_sources *solutions);

#endif
