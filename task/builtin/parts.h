// What the files of the built-in adapter share.
#ifndef TASK_BUILTIN_PARTS_H
#define TASK_BUILTIN_PARTS_H

#include "fuzz/cases.h"
#include "fuzz/catalogue.h"
#include "task/builtin/builtin.h"

typedef struct {
    case_plan plan;
    solver_list solvers, faults;
    case_list known; // The hard cases, and then the records.
    case_list fixed; // The opening, and then the rest of those.
    task_trait traits[MOST_TRAITS];
    const char **way_words; // Of all the faults in turn.
    string_list phrases;    // Owns them.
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
builtin_context *builtin_take_case(task_context *context, const task_case *item);

// Writes a case as text, and makes it the one in hand.
void builtin_give_case(builtin_context *own, const void *input, const char *name, task_case *out);

bool builtin_is_narrowed(const case_plan *plan);

task_outcome builtin_generate(task_context *context, case_draw draw, task_case *out);
void builtin_list_traits(const case_study *study, task *problem);
void builtin_list_faults(task *problem);
uint64_t builtin_traits(task_context *context, const task_case *item);
void builtin_describe_effort(task_context *context, const task_case *item, tl_text *out);
task_outcome builtin_separate(task_context *context, const task_case *whole, task_cases *parts);
task_outcome builtin_split(task_context *context, const task_case *item, size_t part,
                           task_case *out);
bool builtin_shape(task_context *context, const task_case *item, grid_shape *shape);
task_outcome builtin_square(task_context *context, const task_case *item, task_case *out);
task_outcome builtin_climb(task_context *context, const task_case *item, size_t rung,
                           task_case *out);
bool builtin_write_entry(task_context *context, const task_case *item, tl_text *entry);
task_outcome builtin_read_entry(task_context *context, tl_span entry, task_case *out);
task_outcome builtin_mutate_entry(task_context *context, const entry_mutation *how, tl_text *entry,
                                  task_case *out);
task_outcome builtin_try_fault(task_context *context, size_t fault, const task_case *item);
mistake_set builtin_mistakes(const builtin_context *own, const fault_blend *blend);
bool builtin_blend_errs(task_context *context, const fault_blend *blend, const task_case *item);
bool builtin_blend_explains(task_context *context, const fault_blend *blend, const task_case *item,
                            verdict ending, tl_span output);
task_outcome builtin_explain(task_context *context, const task_case *item, const tl_span *output,
                             tl_story *story);
task_outcome builtin_explain_output(task_context *context, const task_case *item, tl_span output,
                                    const fault_blend *blend, tl_story *story);
task_outcome builtin_time_solver(task_context *context, size_t solver, const task_cases *cases,
                                 double *seconds);
bool builtin_write_package(const task *adapted, bool legacy, uint64_t seed, const char *folder,
                           tl_error *error);

#endif
