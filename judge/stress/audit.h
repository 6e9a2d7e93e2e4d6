// Checks a problem's own programs: that its references agree, and that its known wrong ones fail.
// Drawing the cases for that also shows whether they are legal.
#ifndef JUDGE_STRESS_AUDIT_H
#define JUDGE_STRESS_AUDIT_H

#include "judge/stress/stress.h"

typedef struct {
    const char *path;
    bool is_reference; // Or else it is known to be wrong.
    bool was_tested;
    verdict verdict;
    tl_text detail; // Of its failure, or why it was not tested.
    stress_result outcome;
} audited_program;

// Starts as `{0}`.
typedef struct {
    audited_program *programs; // As far as the audit got.
    size_t count;
    tl_error fault;                   // Of the problem's files: the audit ended there.
    const test_case *culprit;         // The case on which that showed, or NULL.
    const audited_program *dissenter; // The first reference that fails against the first of all.
} audit_result;

// The references share the job's time, and each known wrong program may take all of it. After an
// interrupt it succeeds only with a dissenter.
bool audit_run(const stress_job *job, audit_result *result, tl_error *error);
void audit_result_free(audit_result *result);

// Whether the program is not what its name says.
bool audited_is_amiss(const audited_program *entry);

#endif
