// Runs a program on many small cases, and notes for each what it is like and whether it failed.
#ifndef JUDGE_EXPLAIN_SURVEY_H
#define JUDGE_EXPLAIN_SURVEY_H

#include "judge/explain/explanation.h"
#include "judge/explain/measures.h"
#include "judge/explain/misses.h"
#include "system/memo.h"

typedef struct {
    case_measures measures;
    bool failed;
    uint64_t output, answer; // Signatures.
    miss how;
} surveyed_case;

// Starts as `{0}`. It holds no case twice, and only those that passed or failed outright.
typedef struct {
    surveyed_case *items;
    size_t count, failures;
    uint64_t next_draw;
    memo seen;
} survey;

typedef struct {
    double seconds;
    // Whether to run a case. It must not go by anything but the measures. NULL: all.
    bool (*wants)(void *context, const case_measures *measures);
    bool (*has_enough)(void *context, const survey *so_far);
    void *context;
} survey_round;

// Adds to the survey. The round's two functions are called by one thread at a time.
void survey_take(const explain_job *job, program_tester *tester, const survey_round *round,
                 survey *result);
void survey_free(survey *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(survey, survey_free)

#endif
