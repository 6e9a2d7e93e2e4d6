#include "judge/review.h"

#include <math.h>

bool review_failure(const test_suite *suite, const program *tested, const judgement *judged,
                    int jobs, stress_result *result, tl_error *error) {
    task_cases cases = {0};
    task_cases_add(&cases, judged->failed_case);
    // Behind a debug line, which fails every case, another of them may show a real mistake.
    for (size_t i = 0; i < suite->cases.count && judged->verdict == WRONG_ANSWER; i++)
        if (&suite->cases.items[i] != judged->failed_case)
            task_cases_add(&cases, &suite->cases.items[i]);
    stress_job job = {.problem = suite->problem,
                      .seed = judged->variation,
                      .files = (char *[]){NULL},
                      .cases = &cases,
                      .shrinks_files = true,
                      .budget = {UINT64_MAX, INFINITY, jobs}};
    bool ran = stress_run(&job, tested, result, error);
    task_cases_free(&cases);
    return ran;
}
