// What the files of the built-in adapter share.
#ifndef PROBLEM_BUILTIN_PARTS_H
#define PROBLEM_BUILTIN_PARTS_H

#include "fuzz/cases.h"
#include "fuzz/catalogue.h"
#include "fuzz/generate.h"
#include "problem/problem.h"

typedef struct {
    case_plan plan;
    solver_list solvers, faults;
    case_list known; // The hard cases, and then the records.
    case_list fixed; // The opening, and then the rest of those.
    problem_trait traits[MOST_TRAITS];
    const char **way_words; // Of all the faults in turn.
} builtin_state;

// The case in hand is kept in both forms, so that one question after another costs no parsing.
typedef struct {
    const builtin_state *shared;
    const builtin_problem *builtin;
    const tl_problem *problem;
    tl_call fastest, *fault_calls;
    void *input;
    tl_text text;
    tl_answer answer;
    bool solved;
} builtin_context;

// Makes a legal case the one in hand, and solves it if that has not been done.
builtin_context *builtin_take_case(problem_context *context, const test_case *item);

// Writes a case as text, and makes it the one in hand.
void builtin_give_case(builtin_context *own, const void *input, const char *name, test_case *out);

bool builtin_is_narrowed(const case_plan *plan);

work_outcome builtin_generate(problem_context *context, case_draw draw, test_case *out);
void builtin_list_traits(const case_traits *traits, problem_model *problem);
void builtin_list_faults(problem_model *problem);
uint64_t builtin_traits(problem_context *context, const test_case *item);
void builtin_describe_effort(problem_context *context, const test_case *item, tl_text *out);
work_outcome builtin_separate(problem_context *context, const test_case *whole, test_cases *parts);
work_outcome builtin_split(problem_context *context, const test_case *item, size_t part,
                           test_case *out);
bool builtin_shape(problem_context *context, const test_case *item, grid_shape *shape);
work_outcome builtin_square(problem_context *context, const test_case *item, test_case *out);
work_outcome builtin_grow(problem_context *context, const test_case *item, size_t step,
                          test_case *out);
bool builtin_write_entry(problem_context *context, const test_case *item, tl_text *entry);
work_outcome builtin_read_entry(problem_context *context, tl_span entry, test_case *out);
work_outcome builtin_mutate_entry(problem_context *context, const entry_mutation *how,
                                  tl_text *entry, test_case *out);
work_outcome builtin_try_fault(problem_context *context, size_t fault, const test_case *item);
mistake_set builtin_mistakes(const builtin_context *own, const fault_combination *combination);
bool builtin_combination_errs(problem_context *context, const fault_combination *combination,
                              const test_case *item);
bool builtin_combination_explains(problem_context *context, const fault_combination *combination,
                                  const test_case *item, verdict ending, tl_span output);
work_outcome builtin_explain(problem_context *context, const test_case *item, const tl_span *output,
                             tl_story *story);
work_outcome builtin_explain_output(problem_context *context, const test_case *item, tl_span output,
                                    const fault_combination *combination, tl_story *story);
work_outcome builtin_time_solver(problem_context *context, size_t solver, const test_cases *cases,
                                 double *seconds);
bool builtin_write_package(const problem_model *adapted, bool legacy, uint64_t seed,
                           const char *folder, tl_error *error);

#endif
