// What the libFuzzer targets share. They are told their problem through the environment:
// TILTLAB_PROBLEM (13460 if unset) and TILTLAB_INJECT; and likewise their budget, since libFuzzer
// runs every seed whatever its -runs says, and knows only whole seconds.
#ifndef FUZZ_TARGETS_TARGET_H
#define FUZZ_TARGETS_TARGET_H

#include "fuzz/catalogue.h"
#include "system/clock.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Starts the line that a target prints before it aborts over a disagreement.
// Not translated: tiltlab looks for it.
#define DISPUTE_MARK "tiltlab dispute: "

// These start the lines with its counts of runs, once its budget is spent.
#define RUNS_MARK "stat::runs: "
#define LEGAL_RUNS_MARK "stat::legal_cases: "
#define RUNS_VARIABLE "TILTLAB_RUNS"
#define DEADLINE_VARIABLE "TILTLAB_DEADLINE" // On clock_seconds.

// A folder with the built files of outside solvers, numbered from 0.
#define FILES_VARIABLE "TILTLAB_FILES"
#define FILE_PATTERN "%s/solver-%d.so"
#define THOROUGH_VARIABLE "TILTLAB_THOROUGH" // Every property is checked on every case.
#define SOLVER_VARIABLE                                                                            \
    "TILTLAB_SOLVER" // The same, and of the outside solvers only this one of the list runs.

enum { LONGEST_MUTATION = 4096 };

// Starts as `{0}`.
typedef struct {
    unsigned long long runs, legal_runs, most_runs;
    double deadline;
    bool is_spent;
    int log; // A descriptor in place of standard error, if not 0.
} target_budget;

// Counts a run, unless the budget is spent. Then libFuzzer is asked to stop at its next chance.
static inline bool target_may_run(target_budget *budget) {
    const char *runs = budget->runs ? NULL : getenv(RUNS_VARIABLE);
    const char *deadline = runs ? getenv(DEADLINE_VARIABLE) : NULL;
    if (deadline) {
        budget->most_runs = strtoull(runs, NULL, 10);
        budget->deadline = strtod(deadline, NULL);
    } else if (budget->most_runs && !budget->is_spent &&
               (budget->runs == budget->most_runs || clock_seconds() > budget->deadline)) {
        budget->is_spent = true;
        dprintf(budget->log ? budget->log : STDERR_FILENO,
                RUNS_MARK "%llu\n" LEGAL_RUNS_MARK "%llu\n", budget->runs, budget->legal_runs);
        raise(SIGUSR1);
    }
    budget->runs += !budget->is_spent;
    return !budget->is_spent;
}

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline _Noreturn void target_give_up(const tl_error *error) {
    fprintf(stderr, "%s\n", error->message);
    exit(2);
}

static inline const builtin_problem *target_builtin(void) {
    const char *name = getenv("TILTLAB_PROBLEM");
    tl_error error = {0};
    const builtin_problem *builtin = builtin_find(name ? name : "13460", &error);
    if (!builtin)
        target_give_up(&error);
    return builtin;
}

#endif
