// The list of problems, and the solvers and faults that each one has on this machine.
#ifndef FUZZ_CATALOGUE_H
#define FUZZ_CATALOGUE_H

#include "fuzz/lab.h"

extern const puzzle PUZZLES[]; // Ends with an empty entry.

enum { MOST_SOLVERS = 48 };

typedef struct {
    size_t count;
    const tl_solver *solvers[MOST_SOLVERS];
} solver_list;

// By number or by name. Each of these suggests the nearest name when there is no such thing.
const puzzle *puzzle_find(const char *name, tl_error *error);
const case_family *family_find(const puzzle *subject, const char *name, tl_error *error);
const tl_solver *solver_find(const puzzle *subject, const char *name, tl_error *error);
const tl_solver *fault_find(const puzzle *subject, const char *name, tl_error *error);

// The built-in solvers and any registered from outside: all of them, or those that apply.
solver_list solvers_known(const puzzle *subject);
solver_list solvers_fit(const puzzle *subject);

// Whether a solver of a related problem may be asked this one: not if it is unfit, or was
// registered from outside for other problems only.
bool solver_answers(const tl_solver *solver, const tl_problem *problem);

// The faults that apply. Each is the first member of a known_fault.
solver_list faults_fit(const puzzle *subject);

// The solvers to cross-check: those that apply, and the named fault if that is not NULL.
bool solvers_with_fault(const puzzle *subject, const char *fault, solver_list *list,
                        tl_error *error);

#endif
