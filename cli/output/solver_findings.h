// What the commands over compiled-in solvers share: their findings as results, files and text.
#ifndef CLI_OUTPUT_SOLVER_FINDINGS_H
#define CLI_OUTPUT_SOLVER_FINDINGS_H

#include "cli/output/findings.h"
#include "fuzz/finding.h"

// Solvers that are compared with each other. Starts with the first three.
typedef struct {
    const output_options *output;
    const builtin_problem *builtin;
    const char *inject; // NULL, or the name of the fault that is among them.
    solver_list solvers;
} solver_run;

// Lists the solvers that apply, and the fault.
bool solver_run_open(solver_run *run, tl_error *error);
void solver_run_close(solver_run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(solver_run, solver_run_close)

// A new result with the keys that every search among solvers has.
json_object *solver_result_of(const solver_run *run, const char *name, uint64_t seed,
                              uint64_t cases, double seconds);
void put_solver_names(json_object *result, const solver_list *solvers);

// Adds the story of the right play on a case, if that is legal.
void put_story_of(json_object *result, const char *key, const tl_problem *problem, tl_span text);

// Adds the keys of a finding, if there is one, and saves its files.
void record_solver_finding(const solver_run *run, const solver_finding *finding,
                           json_object *result, tl_error *error);
void print_solver_finding(const json_object *result);

#endif
