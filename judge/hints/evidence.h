// What a program did on a number of probes, and how well a combination of faults accounts for that.
#ifndef JUDGE_HINTS_EVIDENCE_H
#define JUDGE_HINTS_EVIDENCE_H

#include "judge/trial/trial.h"

typedef struct {
    test_case item;
    verdict verdict;
    tl_text output;
    bool passes_rewritten; // Fed as the suspected misreading would want it.
} probe;

// Starts as `{0}`.
typedef struct {
    probe *probes; // The first is the finding.
    size_t count, failures;
} evidence;

void evidence_add(evidence *known, const test_case *item, const trial *result,
                  bool passes_rewritten);
void evidence_free(evidence *known);

// A combination that has explained every failure so far.
typedef struct {
    fault_combination combination;
    size_t misses; // Probes that the program passed, though the combination errs.
} suspect;

// Starts as `{0}`.
typedef struct {
    suspect *items;
    size_t count;
    size_t weighed; // How many of the probes.
} suspects;

// Every way of every fault that has a model to go by, alone or beside a second fault.
suspects suspects_single(const problem_model *problem);
suspects suspects_paired(const problem_model *problem);

// Takes in the new probes, and leaves those who still fit, the best first. Returns false if the
// deadline came first.
bool suspects_weigh(suspects *list, problem_context *context, const evidence *known,
                    double deadline);

// Whether the evidence sets the suspect apart from chance and from the trivial explanations.
bool suspect_is_convicted(const suspect *accused, problem_context *context, const evidence *known);

// The same for a rewrite of the input.
bool rewrite_is_convicted(const evidence *known);

// Plainer combinations have less: one fault before two, and way 0 before another.
int combination_intricacy(const fault_combination *combination);

#endif
