// What the threads of a guided search share, and what each does: propose a case, and examine it.
#ifndef JUDGE_GUIDED_WORKER_H
#define JUDGE_GUIDED_WORKER_H

#include "base/random.h"
#include "judge/guided/best_cases.h"
#include "judge/guided/feedback.h"
#include "judge/guided/result.h"
#include "judge/stress/job.h"
#include "system/pool.h"

// Threads share it.
typedef struct {
    const stress_job *job;
    const program *tested;
    const char *corpus;
    bool only_merges;
    string_list merged;   // Paths of entries.
    string_list literals; // Of the program's source.
    counting_program counting;
    double patience;
    worker_pool pool;          // Its items are the cases that count. A finding ends it at 0.
    uint64_t fixed_in_opening; // That many of the fixed cases have been counted already.
    _Atomic uint64_t next_seed, next_draw, refused_entries;
    atomic_bool counts;

    // The rest is under the pool's lock.
    uint64_t untraced;
    memo seen;
    feedback known;
    best_cases best;
    reach reached;
    search_result *result;
    guided_result *learnt;
} guided_state;

// For one thread.
typedef struct {
    guided_state *shared;
    pool_worker *worker;
    program_tester plain, counting;
    dice random;
    test_case item;
    tl_text entry; // Of `item`, or empty.
    case_origin origin;
    case_change change;
    coverage counted;
    uint32_t variation;
    double began, spent_on_large;
} guided_worker;

// The case and its entry become the ones in hand. False once the search is over.
bool guided_propose(guided_worker *self, entry_mutation how);

bool guided_has_seen(guided_state *shared, const test_case *item);
// Whether the case in hand has been examined before, and need not be run.
bool guided_is_repeat(guided_worker *self);
// Judges the case in hand, and sets the counters for what it did. A finding ends the search.
void guided_examine(guided_worker *self, uint8_t *counters);

#endif
