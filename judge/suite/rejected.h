// Programs that a suite has to catch: finds a case for each, and says how each fares in the end.
#ifndef JUDGE_SUITE_REJECTED_H
#define JUDGE_SUITE_REJECTED_H

#include "judge/suite/judging.h"

typedef struct {
    const char *path;
    program built;
    judgement outcome; // With an error if it could not be built at all. Its detail is in English.
    uint64_t cases_searched;
    bool ran_out_of_time; // In that search.
} rejected_program;

// Starts as `{0}`, and is then given its paths.
struct rejected_list {
    string_list paths;
    rejected_program *items;
};

// With one request for each path.
void rejected_build(rejected_list *list, const program_request *requests);

// Searches for a case that it fails, and failing that tries those `at_hand`. Returns whether it has
// written one, shrunk, to `found`.
bool rejected_find_case(rejected_program *entry, const problem_model *problem,
                        const suite_recipe *recipe, const test_cases *at_hand, test_case *found,
                        tl_error *error);

// As `judge` would. An error is one of the problem's files or of the machine.
bool rejected_judge(rejected_list *list, const test_suite *suite, tl_error *error);

void rejected_free(rejected_list *list);

#endif
