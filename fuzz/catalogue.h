// The list of problems, and the solvers and faults that each one has on this machine.
#ifndef FUZZ_CATALOGUE_H
#define FUZZ_CATALOGUE_H

#include "fuzz/lab.h"
#include "tiltlab/extend.h"

extern const builtin_problem BUILTINS[]; // Ends with an empty entry.

// Starts as `{0}`. The lists that functions here return end with solvers_free.
typedef struct {
    size_t count;
    const tl_solver **solvers;
} solver_list;

void solvers_add(solver_list *list, const tl_solver *solver);
void solvers_free(solver_list *list);

// Puts a list in the place of `tl_extra_solvers`, before any thread starts.
void catalogue_set_outside(const tl_registration *entries);

// By number or by name. Each of these suggests the nearest name when there is no such thing.
const builtin_problem *builtin_find(const char *name, tl_error *error);
const case_family *family_find(const builtin_problem *builtin, const char *name, tl_error *error);
const tl_solver *solver_find(const builtin_problem *builtin, const char *name, tl_error *error);
const tl_solver *fault_find(const builtin_problem *builtin, const char *name, tl_error *error);

// By its Korean title, however that is spaced or composed; NULL if none has it.
const builtin_problem *builtin_titled(const char *title);

// The built-in solvers and any registered from outside: all of them, or those that apply.
solver_list solvers_known(const builtin_problem *builtin);
solver_list solvers_fit(const builtin_problem *builtin);

// Whether a solver of a related problem may be asked this one: not if it is unfit, or was
// registered from outside for other problems only.
bool solver_answers(const tl_solver *solver, const tl_problem *problem);

// The faults that apply. Each is the first member of a known_fault.
solver_list faults_fit(const builtin_problem *builtin);

// The solvers to cross-check: those that apply, and the named fault if that is not NULL.
bool solvers_with_fault(const builtin_problem *builtin, const char *fault, solver_list *list,
                        tl_error *error);

#endif
