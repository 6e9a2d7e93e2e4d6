// What the files of the guided search share.
#ifndef JUDGE_GUIDED_STATE_H
#define JUDGE_GUIDED_STATE_H

#include "base/random.h"
#include "judge/guided/best_cases.h"
#include "judge/guided/feedback.h"
#include "judge/guided/guided.h"

#include <pthread.h>
#include <stdatomic.h>

// Threads share it.
typedef struct {
    const stress_job *job;
    const program *tested;
    const char *corpus;
    bool only_merges;
    string_list merged;   // Paths of entries.
    string_list literals; // Of the program's source.
    counting_program counting;
    double deadline, patience;
    uint64_t fixed_in_opening; // That many of the fixed cases have been counted already.
    _Atomic uint64_t next_worker, next_seed, next_draw, cases_begun, refused_entries;
    atomic_bool counts, quick_misled, is_over;

    pthread_mutex_t lock; // For the rest.
    uint64_t untraced;
    memo seen;
    feedback known;
    leads promising;
    reach reached;
    search_result *result;
    guided_result *learnt;
    tl_error *error;
} guided_state;

// For one thread.
typedef struct {
    guided_state *shared;
    program_tester plain, counting;
    dice random;
    test_case item;
    tl_text entry; // Of `item`, or empty.
    enum { CASE_IS_NEW, CASE_IS_STORED, CASE_WAS_COUNTED } standing;
    errand errand;
    coverage counted;
    uint32_t variation;
    double began, spent_on_large;
} guided_worker;

// examine.c
bool guided_is_over(guided_state *shared);
bool guided_has_seen(guided_state *shared, const test_case *item);
// Whether the case in hand has been examined before, and need not be run.
bool guided_is_repeat(guided_worker *self);
// Judges the case in hand, and sets the counters for what it did. A finding ends the search.
void guided_examine(guided_worker *self, uint8_t *counters);

// propose.c. Makes the next case and its entry the ones in hand. False once the search is over.
bool guided_propose(guided_worker *self, entry_mutation how);

#endif
