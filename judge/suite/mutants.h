// Makes small mutants of a problem's reference, and finds the cases that catch each.
#ifndef JUDGE_SUITE_MUTANTS_H
#define JUDGE_SUITE_MUTANTS_H

#include "judge/suite/select.h"

// Makes targets of the mutants that some case catches, and fills in the report but for `caught`.
// The candidates are `cases`, and have no edges yet.
void mutants_add_targets(candidate_list *candidates, const test_cases *cases,
                         const suite_recipe *recipe, mutant_report *report);

#endif
