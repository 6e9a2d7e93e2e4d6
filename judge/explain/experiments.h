// The experiments behind an explanation. Each writes its own kinds of observation, or nothing.
#ifndef JUDGE_EXPLAIN_EXPERIMENTS_H
#define JUDGE_EXPLAIN_EXPERIMENTS_H

#include "base/translation.h"
#include "judge/explain/explanation.h"
#include "judge/trial/quoting.h"

// Another build of the tested program. Starts as `{0}`.
typedef struct {
    program built;
    char *flags;
} program_variant;

// By the request, and with any `more_flags` after its own. False if it fails or is called off.
bool variant_build(program_variant *self, const explain_job *job, program_request request,
                   const char *more_flags);
void variant_free(program_variant *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(program_variant, variant_free)

// The failing case again in a fresh process, with another build of the program.
trial trial_of_variant(const explain_job *job, const program *variant, double cut_off);

// Whether a run has a sure result, and another than the failing one.
bool ends_otherwise(const explain_job *job, const trial *again);

// From the failing run alone.
void read_exception(const explain_job *job, explanation *why);
void check_layout(const explain_job *job, explanation *why);

// With runs of the program as it is.
void check_exit_status(const explain_job *job, program_tester *tester, explanation *why);
void try_again(const explain_job *job, survey *runs, explanation *why);
void try_tests_alone(const explain_job *job, survey *runs, explanation *why);
void look_for_pattern(const explain_job *job, survey *runs, explanation *why);

// With runs of their own. If one cannot be made, nothing is observed.
void watch_files(const explain_job *job, explanation *why);
void try_sanitizers(const explain_job *job, explanation *why);
void ask_for_warnings(const explain_job *job, explanation *why);
void find_hot_spot(const explain_job *job, explanation *why);
void try_time_out_under_pypy(const explain_job *job, explanation *why);

// After a pass whose slowest case took `worst_seconds`.
void try_near_miss_under_pypy(const problem_model *problem, const program *tested,
                              const test_case *slowest, double worst_seconds, double seconds,
                              explanation *why);

#endif
