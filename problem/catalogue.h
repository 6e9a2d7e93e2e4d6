// What a built-in problem knows beyond cases and answers: the usual mistakes, plays, and solvers.
#ifndef PROBLEM_CATALOGUE_H
#define PROBLEM_CATALOGUE_H

#include "problem/context.h"
#include "runner/process/verdict.h"
#include "tiltlab/story.h"

typedef struct problem_fault {
    const char *name, *summary, *advice;
    bool is_distinctive; // Its wrong outputs are so peculiar that matching a few of them identifies
                         // it.
    int ways;            // In which it can be made, such as in only some directions. At least 1.
    const char *const *way_words; // NULL, or for each way NULL or words that follow the summary.
    // Where the fault misreads the input: appends the input as a program with it would want it.
    void (*rewrite)(tl_span input, tl_text *out);
    const struct problem_fault *twin; // NULL, or another whose outputs are always the same.
} problem_fault;

typedef struct {
    size_t fault;
    int way;
} fault_choice;

// One fault, or two in one program.
typedef struct {
    size_t count;
    fault_choice choices[2];
} fault_combination;

typedef struct {
    // Appends a sentence or two on what makes an answered case hard work.
    void (*describe_effort)(problem_context *context, const test_case *item, tl_text *out);
    // Tells the right play, or with a wrong `output`, the route that is written in it.
    work_outcome (*explain)(problem_context *context, const test_case *item, const tl_span *output,
                            tl_story *story);
    // Tells a play that comes to the result of a wrong `output` by the faults, and the rule that it
    // breaks. SKIPPED: there is none, or the output has a route of its own for `explain` to tell.
    work_outcome (*explain_output)(problem_context *context, const test_case *item, tl_span output,
                                   const fault_combination *combination, tl_story *story);
    // REJECTED: this one errs on the case.
    work_outcome (*try_fault)(problem_context *context, size_t fault, const test_case *item);
    bool (*fault_combination_errs)(problem_context *context, const fault_combination *combination,
                                   const test_case *item);
    // Whether a program with the faults could have failed on the case in just this way.
    bool (*fault_combination_explains)(problem_context *context,
                                       const fault_combination *combination, const test_case *item,
                                       verdict ending, tl_span output);
    // The CPU time that one takes for a case, on average over these.
    work_outcome (*time_solver)(problem_context *context, size_t solver, const test_cases *cases,
                                double *seconds);
    // Everything in a Kattis package but the cases.
    bool (*write_package)(const problem_model *problem, bool legacy, uint64_t seed,
                          const char *folder, tl_error *error);
} fault_catalogue;

#endif
