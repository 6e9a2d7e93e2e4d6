// Why a program fails, as far as experiments on it can tell. Every sentence is true of what was
// run.
#ifndef JUDGE_EXPLAIN_EXPLANATION_H
#define JUDGE_EXPLAIN_EXPLANATION_H

#include "judge/hints/diagnose.h"

// In the order in which they are shown: the most telling first.
typedef enum {
    OBSERVED_UNSTABLE,
    OBSERVED_EXTRA_OUTPUT,
    OBSERVED_FILE,
    OBSERVED_EXCEPTION,
    OBSERVED_EXIT_STATUS,
    OBSERVED_SANITIZER,
    OBSERVED_WARNING,
    OBSERVED_HOT_SPOT,
    OBSERVED_LAYOUT,
    OBSERVED_SMALL_DIFFERENCES,
    OBSERVED_STATE_BETWEEN_TESTS,
    OBSERVED_ROWS_FOR_COLUMNS,
    OBSERVED_ONLY_WHEN,
    OBSERVED_SAME_OUTPUT,
    OBSERVED_PYPY,
    OBSERVATION_KINDS
} observation_kind;

typedef struct {
    tl_text text; // Safe to print. Empty if nothing was observed.
    int line;     // In the user's source, or 0.
} observation;

// Starts as `{0}`. Threads may share it as long as each writes other kinds.
typedef struct {
    observation observed[OBSERVATION_KINDS];
    diagnosis hint;
    bool ran_out_of_time; // The clock cut an experiment short, so another run may observe more.
} explanation;

typedef struct {
    const problem_model *problem;
    const program *tested;
    const failure *found;
    trial_manner manner; // For more runs like the failing one. Giving up calls off the whole job.
    int jobs;
    double seconds; // What the counts of runs are sized for.
    // NULL, or whether a case may be used for a pattern, whose bounds tell something of it.
    bool (*allows)(const void *filter, const test_case *item);
    const void *filter;
} explain_job;

// Fails only if tiltlab or the machine does.
bool explain_failure(const explain_job *job, explanation *why, tl_error *error);
// Only what needs no other case: the line of a crash or of a hang, and slips of form.
bool explain_quickly(const explain_job *job, explanation *why, tl_error *error);

const char *observation_name(observation_kind kind);

static inline bool explanation_has(const explanation *why, observation_kind kind) {
    return why->observed[kind].text.length > 0;
}

// That of the first observation which has one, or 0.
int explanation_line(const explanation *why);

void explanation_free(explanation *why);

#endif
