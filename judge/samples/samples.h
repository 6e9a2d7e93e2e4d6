// Runs a program once on each of a problem's tests, and on the earlier findings.
#ifndef JUDGE_SAMPLES_SAMPLES_H
#define JUDGE_SAMPLES_SAMPLES_H

#include "judge/stress/job.h"

typedef struct {
    char *name;
    bool was_run;
    bool is_checked; // Otherwise it has no answer, and only had to end well.
    verdict verdict;
    bool may_be_illegal;
    double cpu_seconds;
    int64_t peak_bytes;
} sample_outcome;

// Starts as `{0}`.
typedef struct {
    sample_outcome *outcomes;
    size_t count;
    size_t shown;        // The first that failed; or else the first unchecked; or else the count.
    stress_result first; // The failure of that one, not yet explained.
    tl_text output;      // Or what it printed.
} samples_result;

// What has to be prepared. Findings and newly added tests are in doubt.
int samples_needs(const problem_model *problem, bool has_cases_in_doubt);

// It is an error if an added test is illegal, or a reference gives another answer.
bool samples_check_added(const problem_model *problem, tl_error *error);

// `findings` has the paths of their inputs. The tests come in the order of their names, and then
// the findings, smallest first. After two time-outs the rest are left.
bool samples_run(const problem_model *problem, const program *tested, const string_list *findings,
                 int jobs, samples_result *result, tl_error *error);

// With the experiments that take a moment.
bool samples_explain(const problem_model *problem, const program *tested, samples_result *result,
                     tl_error *error);

void samples_result_free(samples_result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(samples_result, samples_result_free)

#endif
