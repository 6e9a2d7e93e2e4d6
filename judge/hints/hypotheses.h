// Guesses at which faults a program has, weighed against its runs.
#ifndef JUDGE_HINTS_HYPOTHESES_H
#define JUDGE_HINTS_HYPOTHESES_H

#include "judge/trial/trial.h"

typedef struct {
    test_case item;
    verdict verdict;
    tl_text output;
} known_run;

// Starts as `{0}`.
typedef struct {
    known_run *items; // The first is the finding.
    size_t count, failures;
} known_runs;

void known_runs_add(known_runs *known, const test_case *item, const trial *result);
void known_runs_free(known_runs *known);

// A fault combination that has explained every failure so far.
typedef struct {
    fault_combination faults;
    size_t false_alarms; // Runs that the program passed, though the faults would err.
} hypothesis;

// Starts as `{0}`.
typedef struct {
    hypothesis *items;
    size_t count;
    size_t weighed; // How many of the runs.
} hypotheses;

// Every way of every fault that has a model to go by, alone or beside a second fault.
hypotheses hypotheses_single(const problem_model *problem);
hypotheses hypotheses_paired(const problem_model *problem);

// Takes in the new runs, and leaves those that still fit, the best first. Returns false if the
// deadline came first.
bool hypotheses_weigh(hypotheses *list, problem_context *context, const known_runs *known,
                      double deadline);

// Bit 0: the first errs on the case. Bit i: number i errs and the first does not, or the reverse.
uint64_t hypotheses_told_apart(const hypothesis *compared, size_t count, problem_context *context,
                               const test_case *item);

// Whether the evidence sets the hypothesis apart from chance and from the trivial explanations.
bool hypothesis_is_established(const hypothesis *held, problem_context *context,
                               const known_runs *known);

// The same for a misreading of the input, whose rewrite has made the program pass all these runs.
bool misreading_is_established(const known_runs *known);

// Plainer ones have less: one fault before two, and way 0 before another.
int fault_combination_complexity(const fault_combination *faults);

#endif
