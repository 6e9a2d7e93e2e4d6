// What the commands over compiled-in solvers share: their findings as results, files and text.
#ifndef CLI_FINDINGS_SOLVER_FINDINGS_H
#define CLI_FINDINGS_SOLVER_FINDINGS_H

#include "cli/findings/findings.h"
#include "fuzz/finding.h"
#include "fuzz/outside/outside.h"

// Solvers that are compared with each other. Starts with the first four.
typedef struct {
    const output_options *output;
    const builtin_problem *builtin;
    const char *inject;       // NULL, or the name of the fault that is among them.
    const string_list *added; // The files of --add-solver.
    outside_solvers outside;
    solver_list solvers;
} solver_run;

// Builds the files, and lists the solvers that apply and the fault. False after an error, or after
// showing why a file is of no use; the command then returns solver_run_status.
bool solver_run_open(solver_run *run, const char *command, tl_error *error);
int solver_run_status(const solver_run *run);

// For the name of a result's file: the fault, or else the first added solver. May be NULL.
const char *solver_run_label(const solver_run *run);

// Refuses --add-solver where there are no solvers to add to.
bool require_no_added_solvers(const string_list *added, tl_error *error);

void solver_run_close(solver_run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(solver_run, solver_run_close)

// A new result with the keys that every search among solvers has.
json_object *solver_result_of(const solver_run *run, const char *name, uint64_t seed,
                              uint64_t cases, double seconds);

// Those that took part; one that declined every case is left out, with a note.
void put_solver_names(json_object *result, const solver_list *solvers);
void put_outside_names(json_object *result, const solver_list *solvers);

// Adds the story of the right play on a case, if that is legal.
void put_story_of(json_object *result, const char *key, const tl_problem *problem, tl_span text);

// The words of a command that runs the same solvers on a case, up to the case's path.
string_list repeat_command(const solver_run *run, const char *command);

// Adds the keys of a finding, if there is one, and saves its files.
void record_solver_finding(const solver_run *run, const solver_finding *finding,
                           json_object *result, tl_error *error);
void print_solver_finding(const json_object *result);

#endif
