// Runs a program on many cases, in rounds. Cases are chosen, and their trials handed over, in the
// order of their numbers, so the result is the same on any number of threads and at any speed.
#ifndef JUDGE_SURVEY_SURVEY_H
#define JUDGE_SURVEY_SURVEY_H

#include "judge/trial/trial.h"
#include "system/memo.h"

// The clock stops a piece of work only once it has taken this many times its planned time.
static const double GUARD_FACTOR = 2.5;

// How many small cases two idle cores usually make, answer and run in this time. At least 1.
// No clock is asked, so that a busy machine makes the same runs as an idle one.
uint64_t usual_runs(const problem_model *problem, const program *tested, double seconds);

enum { CASE_KINDS = 64 };

typedef struct {
    uint64_t number;
    program_tester *tester; // Of the thread that has it in hand.
    test_case item;
    uint64_t kinds; // Bit i says that it is of kind i. Starts as 1.
    trial result;
} surveyed_case;

typedef struct {
    uint64_t draws; // The most cases to make.
    // Makes and answers the item, on any thread. REJECTED: there are no more.
    work_outcome (*draw)(void *shared, surveyed_case *next);
    // Gets each case that has a verdict, one at a time. False ends the round.
    bool (*take)(void *shared, const surveyed_case *done);
    void *shared;
    // A case is run if it is new, and one of its kinds is still wanted. The round ends once none
    // is. If none is wanted from the start, every case is run, and even a repeated one.
    int wanted[CASE_KINDS];
} survey_round;

typedef struct {
    trial_manner manner; // Its `give_up_at` calls the survey off. May be changed between rounds,
    uint64_t runs_left;  // and so may these. A time-out counts for the runs that fit into it.
    _Atomic double deadline;
    bool ran_out_of_time; // At any point since it was opened.

    int jobs;
    program_tester *testers; // One for each job. The caller may use the first between rounds.
    uint64_t next_number;
    memo seen;
} survey;

survey survey_open(const problem_model *problem, const program *tested, trial_manner manner,
                   int jobs);

// Starts from case 0 again, with the runs that usually fit into the time.
void survey_begin(survey *self, double seconds);

// A case on which the problem's own files fail is passed over. Returns whether another round may
// follow.
bool survey_run(survey *self, survey_round round);

// False once it is called off or past its deadline, or if tiltlab or the machine has failed.
bool survey_may_go_on(survey *self);

// By Ctrl-C, or by its `give_up_at`.
bool is_called_off(const trial_manner *manner);

// Hands such a failure to `error`. Returns whether there was none.
bool survey_close(survey *self, tl_error *error);

#endif
