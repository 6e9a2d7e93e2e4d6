// Tells candidates apart by the branches that they take in a problem's references.
#ifndef JUDGE_SUITE_BRANCHES_H
#define JUDGE_SUITE_BRANCHES_H

#include "judge/suite/select.h"

// Makes a target of every edge that one of the `cases` takes, and a feature of how often it
// is taken. A reference whose edges cannot be counted adds none. False if the time ran out.
bool branches_add_targets(candidate_list *candidates, const test_cases *cases,
                          const suite_recipe *recipe);

#endif
