#include "judge/survey/pace.h"

enum { CASES_A_SECOND_OF_A_COMMAND = 300 };

static double seconds_a_case(const language *row) {
    return 1.0 / (row ? row->typical_cases_a_second : CASES_A_SECOND_OF_A_COMMAND);
}

// A generator is taken to be as fast as the reference. A built-in problem's work is negligible.
uint64_t usual_runs(const problem_model *problem, const program *tested, double seconds) {
    double each = seconds_a_case(tested->language);
    if (problem->programs[ROLE_REFERENCE].count)
        each += 2 * seconds_a_case(language_find(NULL, *problem->programs[ROLE_REFERENCE].items,
                                                 &(tl_error){0}));
    return 1 + (uint64_t)MIN(seconds / each, UINT32_MAX);
}
