// Cross-checks solvers on generated cases.
#ifndef FUZZ_CHECK_H
#define FUZZ_CHECK_H

#include "fuzz/finding.h"
#include "fuzz/generate.h"
#include "system/budget.h"

typedef struct {
    uint64_t cases;
    double seconds; // Without the shrinking.
    solver_finding finding;
} check_result;

// Stops at the disputed case with the lowest number, whatever the number of threads.
bool check_generated(const case_plan *plan, const solver_list *solvers, const search_budget *budget,
                     check_result *result, tl_error *error);

// Checks the cases in files instead, one in each.
bool check_files(const builtin_problem *builtin, const solver_list *solvers, char *const *paths,
                 check_result *result, tl_error *error);

#endif
